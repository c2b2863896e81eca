# Folds into a tent: two faces that meet at the top, and two flaps glued together as its base.
size: 19mm x 72mm
folds:
  - [[0mm, 13mm], [19mm, 13mm]]
  - [[0mm, 36mm], [19mm, 36mm]]
  - [[0mm, 59mm], [19mm, 59mm]]
layers:
  - {shape: rect, fill: "{{ card.id }}"}
  - repeat: "{{ [0, 180] }}"
    turn: "{{ item }}"
    group:
      - {art: "art/markers/{{ card.id }}.svg", box: {bottom: 17mm, width: 13.2mm, height: 15mm}}
      - {text: "{{ words.glue }}", box: {bottom: 3mm, start: 3mm, end: 3mm, height: 8mm}, align: centre, valign: middle}
portrait:
  size: 19mm
  layers:
    - {shape: circle, fill: "{{ card.id }}", stroke: ink, box: {inset: 0.2mm}}
    - {art: "art/markers/{{ card.id }}.svg", box: {inset: 2mm}}
