size: 60mm x 76mm
layers:
  - {shape: rect, fill: sand}
  - {text: "{{ card.name }}", box: {top: 3mm, start: 3mm, end: 3mm, height: 9mm}, style: heading, size: 17pt, align: centre, valign: middle}
  - box: {top: 13mm, width: 54mm, height: 44mm}
    group:
      - art: "art/ship/{{ card.id }}.svg"
      - {shape: rect, stroke: ink}
  - box: {inset: 3mm, top: 59.5mm}
    group:
      - {shape: rect, fill: paper, radius: theme}
      - {text: "{{ card.price | phrase(words.goods, '  ') }}", box: {inset: 1mm}, style: numeral, size: 17pt, align: centre, valign: middle}
