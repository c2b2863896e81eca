# The hexes come from numbers.island and numbers.map. The places are named as on the set-up map.
size: "190mm x {{ (numbers.days + 5) // 6 * 26 + 204 }}mm"
tiled: yes
logos: yes
cut: no
with:
  reach: "{{ 3 if 'outer' in numbers.island else 2 }}"
layers:
  - {shape: rect, fill: accent-tint}
  - {art: art/sea.svg, fit: stretch, box: {top: 0mm, height: 190mm}}
  - box: {top: 12mm, left: 9.5mm, right: 9.5mm, height: 166mm}
    place: island
    group:
      - rings: "{{ reach }}"
        hexgrid:
          - with:
              ring: "{{ ['centre', 'inner', 'middle', 'outer'][cell.ring] }}"
              name: "{{ ['camp', 'A', 'B', 'C'][cell.ring] }}{{ cell.index if cell.ring }}"
            group:
              - with: {gives: "{{ numbers.island[ring][cell.index - 1] if cell.ring else 'camp' }}"}
                group:
                  - art: "art/hexes/{{ 'field' if gives == 'potato' else 'pond' if gives == 'raw_fish' else 'forest' if gives == 'wood' else 'quarry' if gives == 'rock' else 'vines' if gives == 'vine' else gives }}.svg"
                    fit: stretch
                    clip: hex
                    place: "{{ name }}"
                  - repeat: "{{ [0, 60, 120] }}"
                    turn: "{{ item }}"
                    group:
                      - {shape: rect, fill: paper, box: {width: 2.2mm}}
                      - {shape: line, stroke: ink, thickness: 0.6mm, box: {width: 0mm}}
                  - {shape: circle, fill: paper, stroke: ink, thickness: 0.6mm, box: {width: 38%, height: 32.9%}, place: "{{ name }}-centre"}
                  - {art: "art/icons/{{ gives }}.svg", box: {width: 28%, height: 24%}}
              - when: "{{ cell.ring }}"
                box: {right: 7%, width: 22%, height: 23%}
                group:
                  - {shape: rect, fill: paper, stroke: ink, radius: theme}
                  - {text: "{{ numbers.map[ring][cell.index - 1] }}", style: numeral, size: 21pt, align: centre, valign: middle}
      # Sides and corners come last, because they lie on more than one hex.
      - {rings: "{{ reach }}", hexgrid: [{shape: hex, stroke: paper, thickness: 2.6mm}]}
      - {rings: "{{ reach }}", hexgrid: [{shape: hex, stroke: ink, thickness: 1.2mm}]}
      - rings: "{{ reach }}"
        hexgrid:
          - repeat: "{{ cell.corners }}"
            box: {left: "{{ item.x - 13 }}%", top: "{{ item.y - 11.26 }}%", width: 26%, height: 22.52%}
            shape: circle
            fill: paper
            stroke: ink
            thickness: 0.6mm
            place: "{{ ['camp', 'A', 'B', 'C'][cell.ring] }}{{ cell.index if cell.ring }}-{{ item.name }}"
  - {text: "{{ words.calendar.title }}", box: {top: 192mm, start: 5mm, end: 5mm, height: 8mm}, style: heading, size: 17pt, colour: main, valign: middle}
  - box: {top: 200mm, left: 4mm, right: 4mm, bottom: 4mm}
    columns: 6
    rows: "{{ (numbers.days + 5) // 6 }}"
    grid:
      - when: "{{ cell.index <= numbers.days }}"
        box: {inset: 0.6mm}
        group:
          - {shape: rect, fill: "{{ 'deadline' if cell.index == numbers.days else 'paper' }}", stroke: ink, radius: theme}
          - {text: "{{ cell.index }}", box: {top: 1.2mm, start: 2mm, height: 7mm}, style: numeral, size: 17pt}
          - when: "{{ cell.index == 1 or cell.index == numbers.days }}"
            group:
              - {art: "art/markers/{{ 'date' if cell.index == 1 else 'deadline' }}.svg", box: {top: 2mm, end: 4mm, width: 14mm, height: 14mm}}
              - {text: "{{ words.calendar.start if cell.index == 1 else words.light.last }}", box: {inset: 1mm, top: 16mm}, align: centre, valign: middle}
