# The hexes come from numbers.island and numbers.map. The places are named as on the set-up map.
size: "190mm x {{ (numbers.days + 5) // 6 * 26 + 204 }}mm"
tiled: yes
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
                  - {art: art/hex-points.svg, fit: stretch, clip: hex}
                  - {shape: circle, fill: paper, stroke: ink, box: {width: 40%, height: 34.64%}, place: "{{ name }}-centre"}
                  - {art: "art/icons/{{ gives }}.svg", box: {width: 29%, height: 25%}}
              - when: "{{ cell.ring }}"
                box: {right: 4%, width: 23%, height: 24%}
                group:
                  - {shape: rect, fill: paper, stroke: ink, radius: theme}
                  - {text: "{{ numbers.map[ring][cell.index - 1] }}", style: numeral, size: 21pt, align: centre, valign: middle}
      # The corners come last, because each lies on up to three hexes.
      - rings: "{{ reach }}"
        hexgrid:
          - repeat: "{{ cell.corners }}"
            box: {left: "{{ item.x - 15.5 }}%", top: "{{ item.y - 13.42 }}%", width: 31%, height: 26.84%}
            shape: circle
            fill: path
            stroke: ink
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
