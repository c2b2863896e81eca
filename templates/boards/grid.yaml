# Squares in columns and rows. Their places are named as in a spreadsheet: A1 is at the top left.
fields:
  columns: {default: 6, range: [2, 26], whole: yes}
  rows: {default: 7, range: [2, 40], whole: yes}
  size: {default: 27mm}   # of one square
  title: {}
  text: {}
  colour: {default: green}
  squares:
    each: {picture: {}, title: {}, colour: {}}
with:
  across: "{{ card.size | width }}"
  down: "{{ card.size | height }}"
  head: "{{ 34 if 'text' in card else 24 }}"
  letters: "{{ ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O', 'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z'] }}"
size: "{{ card.columns * across + 22 }}mm x {{ card.rows * down + head + 18 }}mm"
tiled: yes
logos: yes
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - box: {inset: 6mm, top: 4mm, bottom: "{{ card.rows * down + 18 }}"}
    valign: middle
    stack:
      - {text: "{{ card.title if 'title' in card else kit.title }}", style: display, colour: "on-{{ card.colour }}", align: centre}
      - {when: "{{ 'text' in card }}", text: "{{ card.text }}", style: strong, size: 12pt, colour: "on-{{ card.colour }}", align: centre}
  - box: {inset: 11mm, top: "{{ head + 7 }}"}
    columns: "{{ card.columns }}"
    rows: "{{ card.rows }}"
    grid:
      - shape: rect
        place: "{{ letters[cell.column - 1] }}{{ cell.row }}"
        fill: "{{ 'paper' if (cell.column + cell.row) % 2 else card.colour }}{{ '' if (cell.column + cell.row) % 2 else '-tint' }}"
        stroke: "{{ card.colour }}"
  - repeat: "{{ card.columns }}"
    text: "{{ letters[item - 1] }}"
    box: {left: "{{ 11 + (item - 1) * across }}", width: "{{ across }}", top: "{{ head }}", height: 7mm}
    style: numeral
    colour: "on-{{ card.colour }}"
    align: centre
    valign: middle
  - repeat: "{{ card.rows }}"
    text: "{{ item }}"
    box: {left: 3.5mm, width: 7mm, top: "{{ head + 7 + (item - 1) * down }}", height: "{{ down }}"}
    style: numeral
    colour: "on-{{ card.colour }}"
    align: centre
    valign: middle
  - repeat: "{{ card.squares or [] }}"
    with: {own: "{{ item.value }}", ground: "{{ item.value.colour or 'yellow' }}"}
    box: {slot: "{{ item.key }}", inset: 1mm}
    group:
      - {shape: rect, fill: "{{ ground }}-tint", stroke: "{{ ground }}", thickness: 1mm, radius: theme, box: {inset: 0.5mm}}
      - box: {inset: 2mm}
        valign: middle
        stack:
          - when: "{{ 'picture' in own }}"
            grow: yes
            group: [{group: [], box: {height: "{{ down / 4 }}"}}, {art: "{{ own.picture }}"}]
          - {when: "{{ 'title' in own }}", text: "{{ own.title }}", style: heading, size: 10pt, align: centre}
