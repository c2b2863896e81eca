# A board to draw on. Its squares are white, so that pencil shows on a photocopy.
# Row 1 is at the coast, so the place A1 is at the bottom left.
cut: no
tiled: yes
with:
  side: "{{ 153 / numbers.board.columns if 153 / numbers.board.columns < 187 / numbers.board.rows else 187 / numbers.board.rows }}"
  wide: "{{ side * numbers.board.columns }}"
  tall: "{{ side * numbers.board.rows }}"
  letters: "{{ ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O', 'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z'] }}"
size: "195mm x {{ tall + 73 }}mm"
layers:
  - box: {top: 0mm, height: 34.5mm}
    group:
      - {art: art/board/safe-zone.svg, fit: cover, valign: bottom}
      - box: {left: 95mm, top: 2.5mm, width: 52mm, height: 10mm}
        group:
          - {shape: rect, fill: paper, stroke: ink, radius: 5mm}
          - {text: "{{ icon.safe }} {{ words.safe_zone }}", box: {start: 3mm, end: 3mm}, style: display, size: 17pt, align: centre, valign: middle}
  - repeat: "{{ numbers.board.columns }}"
    box: {left: "{{ 7 + (item - 1) * side }}mm", width: "{{ side }}mm", top: 24mm, height: 10.5mm}
    place: "{{ letters[item - 1] }} safe"
    group: [{art: art/board/stairs.svg, valign: bottom}]

  - box: {top: "{{ tall + 39.5 }}mm", height: 21mm}
    group:
      - {art: art/board/coast.svg, fit: cover, valign: bottom}
      - box: {right: 30mm, bottom: 1.5mm, width: 50mm, height: 9mm}
        group:
          - {shape: rect, fill: paper, stroke: ink, radius: 5mm}
          - {text: "{{ kit.title }} · {{ card.number }}", box: {start: 3mm, end: 3mm}, style: display, size: 17pt, colour: main, align: centre, valign: middle}

  - box: {left: 7mm, width: "{{ wide }}mm", top: 34.5mm, height: "{{ tall }}mm"}
    columns: "{{ numbers.board.columns }}"
    rows: "{{ numbers.board.rows }}"
    grid:
      - {shape: rect, stroke: quiet, thickness: 0.3mm, place: "{{ letters[cell.column - 1] }}{{ numbers.board.rows + 1 - cell.row }}"}
  - repeat: "{{ numbers.board.rows }}"
    text: "{{ item }}"
    box: {left: 2mm, width: 5mm, top: "{{ 34.5 + tall - item * side }}mm", height: "{{ side }}mm"}
    style: numeral
    size: 11pt
    align: centre
    valign: middle
  - repeat: "{{ numbers.board.columns }}"
    text: "{{ letters[item - 1] }}"
    box: {left: "{{ 7 + (item - 1) * side }}mm", width: "{{ side }}mm", top: "{{ tall + 34.5 }}mm", height: 5mm}
    style: numeral
    size: 11pt
    align: centre
    valign: middle

  - repeat: "{{ card.starts }}"
    box: {slot: "{{ item.key }}", inset: 3mm}
    art: "art/icons/{{ item.value }}.svg"
  - repeat: "{{ card.hazards or [] }}"
    box: {slot: "{{ item.key }}"}
    group:
      - {art: art/actions/hazard-frame.svg}
      - {art: "art/actions/{{ item.value }}.svg", box: {inset: 15%}}
  - repeat: "{{ card.buildings }}"
    box: {slot: "{{ item.key }}", inset: 0.7mm}
    group:
      - {art: "art/buildings/{{ item.value }}.svg", box: {top: 0mm, bottom: 5.2mm}, valign: bottom}
      - {text: "{{ icon.people }} {{ numbers.people[item.value] }}", box: {bottom: 0mm, height: 5mm}, style: numeral, size: 13pt, align: centre, valign: middle}

  # The wave comes nearer with each round. Below it, each player has a box for their people.
  - box: {right: 2.4mm, width: 30.6mm, top: 37mm, height: "{{ tall - 2.5 }}mm"}
    gap: 2mm
    stack:
      - {text: "{{ words.pencil.rounds }}", style: heading, size: 13pt, align: centre}
      - box: {height: "{{ (numbers.rounds // 3 + 1) * 10.2 }}mm"}
        columns: 3
        rows: "{{ numbers.rounds // 3 + 1 }}"
        grid:
          - when: "{{ cell.index <= numbers.rounds }}"
            box: {inset: 0.7mm}
            group:
              - {shape: circle, stroke: ink}
              - {text: "{{ cell.index }}", style: numeral, align: centre, valign: middle}
          - {when: "{{ cell.index == numbers.rounds + 1 }}", art: art/icons/wave.svg}
      - repeat: "{{ card.starts }}"
        grow: yes
        group:
          - {shape: rect, stroke: ink, radius: theme}
          - {art: "art/icons/{{ item.value }}.svg", box: {left: 1.5mm, top: 1.5mm, width: 7mm, height: 7mm}}
          - {shape: line, stroke: quiet, box: {left: 1.5mm, right: 1.5mm, bottom: 8.5mm, height: 0mm}}
          - {text: "{{ icon.people }} =", box: {start: 2mm, end: 2mm, bottom: 1mm, height: 7mm}, style: numeral, valign: middle}

  # The rules that are most often forgotten.
  - {text: "{{ words.pencil.move }}", box: {bottom: 2mm, height: 10.2mm, start: 2.5mm, width: 88mm}, size: 10pt, valign: middle}
  - {text: "{{ words.pencil.arrive }}", box: {bottom: 2mm, height: 10.2mm, end: 2.5mm, width: 88mm}, size: 10pt, valign: middle}
