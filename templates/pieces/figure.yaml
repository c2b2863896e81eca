# Folds into a tent: two faces that meet at the top, and two flaps glued together as its base.
fields:
  picture: {default: art/marks/person.svg}
  title: {}
  colour: {default: main}
  size: {default: 26mm x 34mm}   # of one face
with:
  width: "{{ card.size | width }}"
  face: "{{ card.size | height }}"
  flap: "{{ face * 0.45 if face > 30 else 13.5 }}"
  band: "{{ face * 0.22 }}"
size: "{{ width }}mm x {{ 2 * (face + flap) }}mm"
folds:
  - [[0, "{{ flap }}"], ["{{ width }}", "{{ flap }}"]]
  - [[0, "{{ flap + face }}"], ["{{ width }}", "{{ flap + face }}"]]
  - [[0, "{{ flap + 2 * face }}"], ["{{ width }}", "{{ flap + 2 * face }}"]]
layers:
  - {shape: rect, fill: "{{ card.colour }}-tint"}
  - repeat: "{{ [0, 180] }}"
    turn: "{{ item }}"
    group:
      - {shape: rect, fill: "{{ card.colour }}", box: {bottom: "{{ flap }}", height: "{{ band }}"}}
      - art: "{{ card.picture }}"
        colour: "{{ card.colour }}"
        box: {inset: 3mm, top: "{{ flap + face + 2 }}", bottom: "{{ flap + band + 0.5 }}"}
        valign: bottom
      - when: "{{ 'title' in card }}"
        text: "{{ card.title }}"
        box: {left: 3.2mm, right: 3.2mm, bottom: "{{ flap }}", height: "{{ band }}"}
        style: heading
        size: "{{ 8 + band / 2 }}"
        colour: "on-{{ card.colour }}"
        align: centre
        valign: middle
      - {text: "{{ words.glue }}", box: {left: 3.2mm, right: 3.2mm, bottom: 3mm, height: "{{ flap - 4 }}"}, align: centre, valign: middle}
portrait:
  size: 14mm x 20mm
  layers:
    - {shape: rect, fill: "{{ card.colour }}-tint", stroke: ink, radius: 1mm}
    - {shape: rect, fill: "{{ card.colour }}", stroke: ink, radius: 1mm, box: {bottom: 0mm, height: 4mm}}
    - {art: "{{ card.picture }}", colour: "{{ card.colour }}", box: {inset: 1.2mm, bottom: 4.5mm}, valign: bottom}
