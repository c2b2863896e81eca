# It covers its price on the Camp board.
size: 58mm x 30mm
layers:
  - {shape: rect, fill: sand}
  - box: {start: 3mm, width: 29.4mm, height: 23.6mm}
    group:
      - {art: "art/ship/{{ card.id }}.svg", fit: cover}
      - {shape: rect, stroke: ink}
  - {text: "{{ card.name }}", box: {inset: 3mm, start: 33.5mm}, style: heading, size: 14pt, align: centre, valign: middle}
