size: 63.5mm x 44mm
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - {art: "art/bags/{{ card.id }}.svg", box: {start: 3mm, width: 26mm}}
  - box: {start: 30mm, end: 3.5mm, top: 3.5mm, bottom: 3.5mm}
    valign: middle
    gap: 1mm
    stack:
      - {text: "{{ card.name }}", style: heading, size: 16pt}
      - text: "{{ card.holds }}"
