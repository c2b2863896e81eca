# A piece of a map that players lay out. A hexagon stands on a point, and `size` is its height.
fields:
  picture: {}
  number: {}
  title: {}
  colour: {default: green}
  shape: {default: square, choices: [square, hex]}
  size: {default: 50mm}
size: "{{ card.size }}"
shape: "{{ 'hex' if card.shape == 'hex' else 'rect' }}"
with:
  side: "{{ card.size | height }}"
  hex: "{{ card.shape == 'hex' }}"
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - shape: "{{ 'hex' if hex else 'rect' }}"
    fill: "{{ card.colour }}-tint"
    radius: theme
    box: {inset: 2.2mm, top: "{{ 2.54 if hex else 2.2 }}", bottom: "{{ 2.54 if hex else 2.2 }}"}
  - with: {clear: "{{ side * 0.15 + 3.5 if hex else 4 }}"}
    box: {inset: "{{ side * 0.17 if hex and side > 24 else 4 }}", top: "{{ clear }}", bottom: "{{ clear }}"}
    gap: 0.5mm
    valign: middle
    stack:
      - when: "{{ 'picture' in card }}"
        grow: yes
        group:
          - {group: [], box: {height: "{{ side / 4 }}"}}
          - {art: "{{ card.picture }}"}
      - {when: "{{ 'number' in card }}", text: "{{ card.number }}", style: numeral, size: "{{ side * (0.32 if 'picture' in card else 0.8) }}", align: centre}
      - {when: "{{ 'title' in card }}", text: "{{ card.title }}", style: heading, size: "{{ 8 + side * 0.08 }}", align: centre}
