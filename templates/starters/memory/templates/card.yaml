# A memory card. The rules say what it `shows`: both, picture or words.
fields:
  title: {required: yes}
  picture: {}
  shows: {}
  colour: {default: main}
  size: {default: 62mm}
size: "{{ card.size }}"
grows_from: 62mm
with:
  has_picture: "{{ 'picture' in card and card.shows != 'words' }}"
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - {shape: rect, fill: "{{ 'paper' if has_picture else 'accent-tint' }}", radius: 4mm, box: {inset: 3mm}}
  - box: {inset: 5.5mm}
    gap: 1.5mm
    valign: middle
    stack:
      - when: "{{ has_picture }}"
        grow: yes
        group:
          - {group: [], box: {height: 26mm}}
          - {art: "{{ card.picture }}"}
      - {when: "{{ card.shows != 'picture' }}", text: "{{ card.title }}", style: heading, size: "{{ 14 if has_picture else 22 }}pt", align: centre}

back:                         # the same on every card; printed with --layout duplex or --layout fold
  decorative: yes
  layers:
    - {shape: rect, fill: main}
    - {shape: rect, stroke: on-main, thickness: 0.6mm, radius: 4mm, box: {inset: 4mm}}
    - {shape: circle, fill: paper, box: {width: 32mm, height: 32mm}}
    - {art: library/question, box: {width: 24mm, height: 24mm}}
