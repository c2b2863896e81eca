size: 60mm x 76mm
layers:
  - {shape: rect, fill: sand}
  - {text: "{{ card.name }}", box: {top: 3mm, start: 3mm, end: 3mm, height: 9mm}, style: heading, size: 17pt, align: centre, valign: middle}
  - box: {top: 12mm, width: 49mm, height: 40mm}
    group:
      - art: "art/ship/{{ card.id }}.svg"
      - {shape: rect, stroke: ink}
  - box: {inset: 3mm, top: 54mm}
    group:
      - {shape: rect, fill: paper, radius: theme}
      - box: {inset: 1mm}
        valign: middle
        stack:
          - {text: "{{ card.price | phrase(words.goods, '  ') }}", style: numeral, size: 17pt, align: centre}
          - when: "{{ 'easy' in card and card.easy != card.price }}"
            text: "{{ words.camp.easy }} {{ card.easy | phrase(words.goods, ' ') }}"
            style: strong
            size: 10pt
            colour: main
            align: centre
