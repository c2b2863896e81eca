size: 190mm x 130mm
tiled: yes
layers:
  - {shape: rect, fill: main-tint, box: {top: 0mm, height: 13mm}}
  - {text: "{{ words.score.title }}", box: {top: 3mm, start: 5mm, end: 5mm, height: 9mm}, style: heading, size: 17pt, colour: main, valign: middle}

  - box: {top: 16mm, start: 5mm, end: 5mm, height: 64mm}
    stack:
      - box: {height: 12mm}
        row:
          - {group: [], box: {width: 60mm}}
          - repeat: 3
            as: game
            stack:
              - {text: "{{ words.score.game }}", style: heading, size: 11pt, align: centre, valign: middle, box: {height: 6mm}}
              - box: {height: 6mm}
                row:
                  - repeat: "{{ ['dirt', 'asphalt'] }}"
                    group:
                      - {shape: rect, fill: "{{ item }}", stroke: ink}
                      - {text: "{{ words.sides[item] }}", align: centre, valign: middle}
      - repeat: "{{ words.score.lines }}"
        as: line
        box: {height: 10.4mm}
        row:
          - box: {width: 60mm}
            group:
              - {shape: rect, stroke: ink}
              - {text: "{{ line.value }}", box: {start: 2mm, end: 1mm}, size: 9.5pt, valign: middle}
          - {repeat: 6, shape: rect, stroke: ink, fill: "{{ 'accent-tint' if line.key in ['people', 'total'] else 'none' }}"}

  - {text: "{{ words.score.table }}", box: {top: 84mm, start: 5mm, end: 5mm, height: 7mm}, style: heading, size: 14pt, colour: main}
  - box: {top: 92mm, start: 5mm, end: 5mm, height: 21mm}
    gap: 2.5mm
    row:
      - repeat: "{{ words.score.ranks }}"
        group:
          - {shape: rect, fill: "{{ 'good-tint' if loop.index == 1 else 'asphalt-tint' }}", radius: theme}
          - {text: "{{ loop.index }}", box: {start: 1mm, width: 8mm}, style: numeral, size: 24pt, colour: "{{ 'good' if loop.index == 1 else 'quiet' }}", align: centre, valign: middle}
          - {text: "{{ item }}", box: {start: 9.5mm, end: 1mm}, size: 9.5pt, valign: middle}
  - {text: "{{ words.score.ties }}", box: {top: 115mm, start: 5mm, end: 5mm, bottom: 3mm}, size: 9.5pt}
