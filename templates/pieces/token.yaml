# A small counter. With none of `picture`, `number` and `title` it is a plain coloured one.
fields:
  picture: {}
  number: {}
  title: {}
  colour: {default: main}
  shape: {default: round, choices: [round, square]}
  size: {default: 25mm}
size: "{{ card.size }}"
shape: "{{ 'circle' if card.shape == 'round' else 'rect' }}"
with:
  side: "{{ card.size | height }}"
  # The largest square that stays clear of the cut, and of the rim.
  inset: "{{ side * 0.147 + 2.15 if card.shape == 'round' else 3.4 }}"
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - {shape: "{{ 'circle' if card.shape == 'round' else 'rect' }}", fill: "{{ card.colour }}-tint", radius: theme, box: {inset: 2.2mm}}
  - box: {inset: "{{ inset }}"}
    valign: middle
    stack:
      - when: "{{ 'picture' in card }}"
        grow: yes
        group:
          - {group: [], box: {height: "{{ side / 4 }}"}}
          - {art: "{{ card.picture }}"}
      - {when: "{{ 'number' in card }}", text: "{{ card.number }}", style: numeral, size: "{{ side * (0.55 if 'picture' in card or 'title' in card else 1.2) }}", align: centre}
      - {when: "{{ 'title' in card }}", text: "{{ card.title }}", style: heading, size: "{{ 8 + side * (0.04 if 'picture' in card or 'number' in card else 0.3) }}", align: centre}
