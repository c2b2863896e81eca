size: 18mm
layers:
  - {shape: rect, fill: "{{ card.id }}"}
  - {art: "art/icons/{{ card.id }}.svg", box: {inset: 3mm}}
