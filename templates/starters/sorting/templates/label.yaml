# The label of a pile, large enough to read across a room.
fields:
  title: {required: yes}
  picture: {}
  colour: {default: main}
  size: {default: 190mm x 126mm}
size: "{{ card.size }}"
grows_from: 190mm x 126mm
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - {shape: rect, fill: paper, radius: 6mm, box: {inset: 7mm}}
  - {art: "{{ card.picture }}", box: {top: 13mm, height: 56mm}}
  - {text: "{{ card.title }}", box: {inset: 12mm, top: 71mm, bottom: 10mm}, style: display, size: 96pt, align: centre, valign: middle}
