size: 18mm
layers:
  - {shape: rect, fill: danger-tint}
  - {art: art/icons/heart.svg, box: {inset: 3mm}}
