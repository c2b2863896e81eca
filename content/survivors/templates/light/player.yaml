# Ten spaces to a row, for health and for each resource.
with:
  lines: "{{ numbers.tracks.player // 10 + 1 }}"
  health_lines: "{{ numbers.health // 10 + 1 }}"
size: "190mm x {{ (components.resources.rows | length) * (lines * 18 + 7) + health_lines * 18 + 89 }}mm"
tiled: yes
cut: no
layers:
  - {shape: rect, fill: "{{ card.id }}", box: {top: 0mm, height: 68mm}}
  - {art: "art/people/{{ card.id }}.svg", box: {top: 17mm, start: 4mm, width: 30mm, height: 47mm}}
  - {text: "{{ card.name }}", box: {top: 4mm, start: 5mm, width: 68mm, height: 12mm}, style: display, size: 26pt, valign: middle}
  - box: {top: 22mm, start: 36mm, width: 37mm, height: 38mm}
    valign: middle
    gap: 1.5mm
    stack:
      - {text: "{{ words.profession.doubles }}", size: 11pt}
      - box: {height: 18mm}
        gap: 2mm
        row:
          - {repeat: "{{ card.doubles }}", art: "art/resources/{{ item }}.svg", box: {width: 16mm}}
  - box: {top: 4mm, start: 76mm, end: 5mm, height: 60mm}
    group:
      - {shape: rect, fill: paper, radius: theme}
      - box: {inset: 3mm}
        gap: 0.8mm
        valign: spread
        stack:
          - repeat: "{{ [words.profession.turn[0], words.profession.turn[1], words.profession.turn[2], words.profession.turn[3], words.light.use] }}"
            group:
              - box: {start: 0mm, top: 0mm, width: 5mm, height: 5mm}
                group:
                  - {shape: circle, fill: main}
                  - {text: "{{ loop.index }}", style: numeral, size: 10pt, colour: paper, align: centre, valign: middle}
              - {text: "{{ item }}", box: {start: 7mm, top: 0.3mm}, size: 10.5pt}
  - box: {top: 69mm, start: 5mm, end: 5mm, bottom: 4mm}
    stack:
      - box: {height: "{{ health_lines * 18 + 7 }}mm"}
        group:
          - {text: "{{ words.profession.health }}", box: {top: 1.5mm, height: 5.5mm}, style: heading, valign: middle}
          - box: {top: 7mm}
            columns: 10
            rows: "{{ health_lines }}"
            grid:
              - when: "{{ cell.index <= numbers.health + 1 }}"
                group:
                  - {shape: rect, fill: danger-tint, stroke: ink}
                  - {when: "{{ cell.index > 1 }}", art: art/icons/heart.svg, box: {top: 1.2mm, right: 1.2mm, width: 5mm, height: 5mm}}
                  - {text: "{{ cell.index - 1 }}", box: {left: 2mm, bottom: 1mm, height: 9mm}, style: numeral, size: 20pt, valign: middle}
                  - {when: "{{ cell.index == numbers.health + 1 }}", shape: rect, stroke: ink, thickness: 1mm, box: {inset: 0.5mm}}
      - repeat: "{{ components.resources.rows }}"
        box: {height: "{{ lines * 18 + 7 }}mm"}
        group:
          - {text: "{{ words.names[item.id] }}", box: {top: 1.5mm, height: 5.5mm}, style: heading, valign: middle}
          - box: {top: 7mm}
            columns: 10
            rows: "{{ lines }}"
            grid:
              - when: "{{ cell.index <= numbers.tracks.player + 1 }}"
                group:
                  - {shape: rect, fill: "{{ item.id }}", stroke: ink}
                  - {art: "art/icons/{{ item.id }}.svg", box: {top: 1.6mm, right: 1.6mm, width: "{{ 9 if cell.index == 1 else 5 }}mm", height: "{{ 9 if cell.index == 1 else 5 }}mm"}}
                  - {text: "{{ cell.index - 1 }}", box: {left: 2mm, bottom: 1mm, height: 9mm}, style: numeral, size: 20pt, valign: middle}
                  - {when: "{{ cell.index - 1 == (numbers.start[item.id] if item.id in numbers.start else 0) }}", shape: rect, stroke: ink, thickness: 1mm, box: {inset: 0.5mm}}
      - {text: "{{ words.light.full }}", box: {top: 2.5mm}, style: strong, size: 11pt, align: centre}
