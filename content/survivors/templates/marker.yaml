# Folds into a tent: two faces that meet at the top, and two flaps glued together as its base.
size: 22mm x 72mm
folds:
  - [[0mm, 13mm], [22mm, 13mm]]
  - [[0mm, 36mm], [22mm, 36mm]]
  - [[0mm, 59mm], [22mm, 59mm]]
layers:
  - {shape: rect, fill: "{{ card.id }}"}
  - repeat: "{{ [0, 180] }}"
    turn: "{{ item }}"
    group:
      - box: {bottom: 14.5mm, start: 3mm, end: 3mm, height: 19.5mm}
        stack:
          - {art: "art/markers/{{ card.id }}.svg"}
          - {when: "{{ 'name' in card }}", text: "{{ card.name }}", style: heading, size: 10pt, align: centre}
      - {text: "{{ words.glue }}", box: {bottom: 3mm, start: 3mm, end: 3mm, height: 8mm}, align: centre, valign: middle}
portrait:
  size: 19mm
  layers:
    - {shape: circle, fill: "{{ card.id }}", stroke: ink, box: {inset: 0.2mm}}
    - {art: "art/markers/{{ card.id }}.svg", box: {inset: 2mm}}
