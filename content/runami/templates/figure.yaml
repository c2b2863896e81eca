# Folds into a tent: two faces that meet at the top, and two flaps glued together as its base.
size: 24mm x 104mm
folds:
  - [[0mm, 16mm], [24mm, 16mm]]
  - [[0mm, 52mm], [24mm, 52mm]]
  - [[0mm, 88mm], [24mm, 88mm]]
layers:
  - repeat: "{{ [0, 180] }}"
    turn: "{{ item }}"
    group:
      - {shape: rect, fill: "{{ card.surface }}-tint", box: {bottom: 0mm, height: 52mm}}
      - {shape: rect, fill: "{{ card.surface }}", box: {bottom: 0mm, height: 24mm}}
      - {art: "art/figures/{{ card.art }}.svg", box: {bottom: 23mm, width: 18mm, height: 26mm}, valign: bottom}
      - {text: "{{ words.sides[card.surface] }}", box: {bottom: 17mm, start: 3mm, end: 3mm, height: 6mm}, style: heading, align: centre, valign: middle}
      - {text: "{{ words.glue }}", box: {bottom: 3mm, start: 3mm, end: 3mm, height: 10mm}, align: centre, valign: middle}
portrait:
  size: 13mm x 18mm
  layers:
    - art: "art/figures/{{ card.art }}.svg"
