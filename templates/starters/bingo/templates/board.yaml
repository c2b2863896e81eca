# A bingo board. The rules give it its `number`, `side`, `cells` and `captions`.
fields:
  number: {}
  side: {}
  cells: {list: yes}
  captions: {}
  colour: {default: main}
size: "128mm x {{ 180 - logos_height }}mm"   # two fit on a sheet
logos: yes
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - box: {start: 5mm, end: 5mm, top: 4mm, height: 15mm}
    gap: 3mm
    row:
      - {text: "{{ kit.title }}", box: {start: 1mm}, style: display, size: 28pt, colour: "on-{{ card.colour }}", valign: middle}
      - box: {width: 32mm, top: 2mm, bottom: 2mm}
        group:
          - {shape: rect, fill: paper, radius: 5.5mm}
          - {text: "{{ words.board }}", with: {number: "{{ card.number }}"}, box: {inset: 1mm}, style: heading, size: 15pt, align: centre, valign: middle}
  - box: {inset: 4mm, top: 20mm, bottom: 14mm}
    columns: "{{ card.side }}"
    rows: "{{ card.side }}"
    grid:
      - with: {square: "{{ card.cells[cell.index - 1] }}"}
        box: {inset: 0.7mm}
        group:
          - {shape: rect, fill: paper, stroke: ink, radius: theme}
          - box: {inset: 1.5mm}
            gap: 1mm
            valign: middle
            stack:
              - {when: "{{ 'picture' in square }}", art: "{{ square.picture }}", grow: yes}
              - when: "{{ card.captions or 'picture' not in square }}"
                text: "{{ square.title }}"
                style: heading
                size: "{{ (44 if 'picture' in square else 56) / card.side + 0.5 }}pt"
                align: centre
  - {text: "{{ words.win[numbers.win] }}", box: {start: 5mm, end: 5mm, bottom: 4mm, height: 9mm}, style: strong, size: 10pt, colour: "on-{{ card.colour }}", align: centre, valign: middle}
