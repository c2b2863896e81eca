# Its places are for diagrams: a hex is camp, A1, B1 or C1; then come -centre, -number, -n, -ne...
size: 190mm x 250mm
tiled: yes
logos: yes
layers:
  - {text: "{{ words.map.title }}", box: {top: 4mm, start: 5mm, end: 5mm, height: 13mm}, style: display, colour: main, valign: middle}
  - box: {top: 19mm, left: 4mm, right: 4mm, height: 166mm}
    place: island
    rings: 3
    hexgrid:
      - with:
          ring: "{{ ['centre', 'inner', 'middle', 'outer'][cell.ring] }}"
          name: "{{ ['camp', 'A', 'B', 'C'][cell.ring] }}{{ cell.index if cell.ring }}"
        group:
          - {shape: hex, fill: "{{ ring }}", stroke: ink, place: "{{ name }}"}
          - {when: "{{ not cell.ring }}", art: art/icons/camp.svg, box: {width: 16mm}}
          - when: "{{ cell.ring }}"
            group:
              - {text: "{{ numbers.map[ring][cell.index - 1] }}", box: {left: 2mm}, style: numeral, size: 30pt, align: centre, valign: middle}
              - {art: "art/rings/{{ ring }}.svg", box: {left: 2mm, width: 3.6mm}}
          - {group: [], place: "{{ name }}-centre", box: {width: 8mm, height: 8mm}}
          - {group: [], place: "{{ name }}-number", box: {right: 0.7mm, width: 7.5mm, height: 7.5mm}}
          - repeat: "{{ cell.corners }}"
            box: {left: "{{ item.x }}%", top: "{{ item.y }}%", width: 0mm, height: 0mm}
            group:
              - {group: [], place: "{{ name }}-{{ item.name }}", box: {width: 8mm, height: 8mm}}
  - box: {top: 190mm, start: 5mm, end: 5mm, height: 17mm}
    gap: 3mm
    row:
      - repeat: "{{ words.map.rings }}"
        group:
          - {shape: rect, fill: "{{ item.key }}", stroke: ink, radius: theme}
          - {art: "art/rings/{{ item.key }}.svg", box: {start: 4mm, width: 6mm}}
          - {text: "{{ item.value }}", box: {start: 13mm, end: 2mm}, style: heading, size: 15pt, valign: middle}
  - box: {top: 211mm, start: 5mm, end: 5mm, bottom: 5mm}
    gap: 2.5mm
    valign: middle
    stack:
      - repeat: "{{ words.map.steps }}"
        group:
          - box: {start: 0mm, top: 0mm, width: 6mm, height: 6mm}
            group:
              - {shape: circle, fill: main}
              - {text: "{{ loop.index }}", style: numeral, size: 12pt, colour: paper, align: centre, valign: middle}
          - {text: "{{ item }}", box: {start: 9mm, top: 0.3mm}, size: 12pt}
