# Squares are 28 mm. Row 1 is at the coast, so the place A1 is at the bottom left.
size: "{{ numbers.board.columns * 28 + 36 }}mm x {{ numbers.board.rows * 28 + 114 }}mm"
tiled: yes
logos: yes
fields:
  background: {}   # a map or photo, stretched to fill the grid
  # kitpress works these out from the numbers and the buildings. The rulebook uses the last five.
  water: {list: yes}
  bridges: {list: yes}
  sites: {list: yes}
  dropped: {}
  last_row: {}
  set_up: {list: yes}
  rescue: {list: yes}
  hop: {list: yes}
# The labels keep to one side of the middle, where two sheets are joined.
with:
  middle: "{{ numbers.board.columns * 14 + 18 }}"
  label: "{{ 84 if middle > 92 else middle - 8 }}"
layers:
  - {shape: rect, fill: town}
  - box: {top: 0mm, height: 52mm}
    group:
      - {art: art/board/safe-zone.svg, fit: cover, valign: bottom}
      - box: {top: 4mm, left: "{{ middle + 4 }}mm", width: "{{ label }}mm", height: 16mm}
        group:
          - {shape: rect, fill: good, stroke: ink, radius: 8mm}
          - {text: "{{ words.safe_zone }}", box: {start: 6mm, end: 6mm}, style: display, size: 28pt, colour: paper, align: centre, valign: middle}
  - box: {bottom: 0mm, height: 62mm}
    group:
      - {art: art/board/coast.svg, fit: cover, valign: top}
      - box: {top: 10mm, right: "{{ middle + 4 }}mm", width: "{{ label - 18 }}mm", height: 12mm}
        group:
          - {shape: rect, fill: paper, stroke: ink, radius: 6mm}
          - {text: "{{ words.coast }}", box: {start: 4mm, end: 4mm}, style: display, size: 19pt, align: centre, valign: middle}
      - {text: "{{ kit.title }}", box: {top: 43mm, right: "{{ middle + 4 }}mm", width: "{{ label - 22 }}mm", height: 16mm}, style: display, size: 40pt, colour: paper, align: centre, valign: middle}

  - repeat: "{{ numbers.board.rows }}"
    as: row
    box: {bottom: "{{ 34 + row * 28 }}mm", height: 28mm}
    group:
      - {art: "art/board/verge-{{ row % 6 }}.svg", box: {left: 3mm, width: 9mm}}
      - {art: "art/board/verge-{{ (row + 3) % 6 }}.svg", box: {right: 3mm, width: 9mm}}
      - {text: "{{ row }}", box: {left: 11.5mm, width: 6.5mm}, style: numeral, size: 13pt, align: centre, valign: middle}
      - {text: "{{ row }}", box: {right: 11.5mm, width: 6.5mm}, style: numeral, size: 13pt, align: centre, valign: middle}

  - box: &squares {left: 18mm, right: 18mm, top: 52mm, bottom: 62mm}
    with: &lettered
      letters: "{{ ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O', 'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z'] }}"
    columns: "{{ numbers.board.columns }}"
    rows: "{{ numbers.board.rows }}"
    grid:
      - shape: rect
        place: "{{ letters[cell.column - 1] }}{{ numbers.board.rows + 1 - cell.row }}"
        fill: "{{ 'town-alternate' if cell.row % 2 else 'town' }}"
        stroke: town-line
      - art: "art/board/ground-{{ (cell.column * cell.row + cell.index) % 6 }}.svg"
        when: "{{ not card.background }}"
  - {when: "{{ card.background }}", art: "{{ card.background }}", fit: stretch, box: *squares}

  - repeat: "{{ card.water }}"
    box: {slot: "{{ item.at }}"}
    turn: "{{ item.turn }}"
    art: "art/board/river-{{ item.shape }}.svg"
  - {repeat: "{{ card.water }}", box: {slot: "{{ item.at }}"}, art: art/board/ripples.svg}
  - {repeat: "{{ card.bridges }}", box: {slot: "{{ item.at }}"}, turn: "{{ item.turn }}", art: art/board/bridge.svg}

  # Dark lines with white edges show on any map.
  - when: "{{ card.background }}"
    box: *squares
    columns: "{{ numbers.board.columns }}"
    rows: "{{ numbers.board.rows }}"
    grid: [{shape: rect, stroke: paper, thickness: 1.6mm}]
  - when: "{{ card.background }}"
    box: *squares
    columns: "{{ numbers.board.columns }}"
    rows: "{{ numbers.board.rows }}"
    grid: [{shape: rect, stroke: ink, thickness: 0.5mm}]

  - repeat: "{{ card.sites }}"
    with: {building: "{{ components.buildings.row[item.id] }}"}
    box: {slot: "{{ item.at }}", inset: 1.2mm}
    group:
      - {shape: rect, fill: paper, stroke: ink, dash: 1.2mm, radius: 2mm}
      - box: {inset: 1.2mm}
        stack:
          - art: "{{ building.picture }}"
          - {text: "{{ building.name }}", style: heading, size: 9pt, align: centre}

  - repeat: "{{ numbers.board.columns }}"
    with: *lettered
    box: {left: "{{ item * 28 - 10 }}mm", width: 28mm}
    group:
      - {art: art/board/stairs.svg, box: {top: 39mm, height: 13mm}}
      - box: {bottom: 55mm, width: 6.6mm, height: 6.6mm}
        group:
          - {shape: circle, fill: paper, stroke: town-line}
          - {text: "{{ letters[item - 1] }}", style: numeral, size: 12pt, align: centre, valign: middle}

  # The coast and the safe zone are one space each. Pictures stand their figures here.
  - {group: [], place: safe zone, box: {top: 24mm, width: 56mm, height: 22mm}}
  - {group: [], place: coast, box: {left: 18mm, bottom: 34mm, width: 56mm, height: 22mm}}
