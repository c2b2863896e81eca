# A card to sort. All have the same colour, and none shows its pile. The key uses its `number`.
fields:
  title: {required: yes}
  picture: {}
  number: {}
  size: {default: poker}
size: "{{ card.size }}"
grows_from: poker
layers:
  - {shape: rect, fill: main}
  - {shape: rect, fill: paper, radius: theme, box: {inset: 3.5mm}}
  - box: {inset: 5.5mm, top: "{{ 5.5 if 'picture' in card else 15 }}mm"}
    gap: 2.5mm
    valign: middle
    stack:
      - when: "{{ 'picture' in card }}"
        grow: yes
        group:
          - {group: [], box: {height: 34mm}}
          - {shape: rect, fill: main-tint, radius: theme}
          - {art: "{{ card.picture }}", box: {inset: 4mm, top: 8mm}}
      - {text: "{{ card.title }}", box: {bottom: 1mm}, style: heading, size: "{{ 15 if 'picture' in card else 20 }}pt", align: centre}
  - box: {top: 4.5mm, start: 4.5mm, width: 9mm, height: 9mm}
    group:
      - {shape: circle, fill: main}
      - {text: "{{ card.number }}", box: {inset: 1mm}, style: numeral, colour: on-main, align: centre, valign: middle}
