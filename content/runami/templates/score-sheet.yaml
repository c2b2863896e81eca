size: 190mm x 256mm
cut: no
tiled: yes
layers:
  - {shape: rect, fill: main-tint, box: {top: 0mm, height: 13mm}}
  - {text: "{{ words.score.title }}", box: {top: 3mm, start: 5mm, end: 5mm, height: 9mm}, style: heading, size: 17pt, colour: main, valign: middle}

  - {text: "{{ words.score.how }}", box: {top: 15mm, start: 5mm, end: 5mm, height: 12mm}, size: 10.5pt, valign: middle}

  - repeat: "{{ ['dirt', 'asphalt'] }}"
    as: side
    box: {top: "{{ loop.index * 85 - 56 }}mm", start: 5mm, end: 5mm, height: 81mm}
    group:
      - {shape: rect, fill: "{{ side }}", stroke: ink, radius: theme, box: {top: 0mm, height: 10mm}}
      - {text: "{{ words.sides[side] }}", box: {top: 0mm, start: 3mm, width: 45mm, height: 10mm}, style: heading, size: 16pt, valign: middle}
      - {text: "{{ words.score.names }}", box: {top: 0mm, start: 52mm, end: 3mm, height: 10mm}, size: 10.5pt, valign: middle}
      - {text: "{{ words.score.people }}", box: {top: 11mm, height: 7mm}, style: heading, size: 12pt, valign: middle}
      - box: {top: 18mm, height: 20mm}
        columns: 13
        rows: 2
        grid:
          - {shape: rect, stroke: ink, fill: good-tint}
          - {text: "{{ cell.index * 50 }}", style: numeral, size: 13pt, align: centre, valign: middle}
      - {text: "{{ words.score.minutes }}", box: {top: 39mm, height: 7mm}, style: heading, size: 12pt, valign: middle}
      - box: {top: 46mm, height: 35mm}
        columns: 20
        rows: 4
        grid:
          - {shape: rect, stroke: ink, fill: "{{ 'accent-tint' if cell.index % 5 == 1 else 'none' }}"}
          - {text: "{{ cell.index - 1 }}", style: numeral, size: 12pt, align: centre, valign: middle}

  - when: "{{ numbers.safety_bonus }}"
    box: {top: 199mm, start: 5mm, end: 5mm, height: 10mm}
    group:
      - {shape: rect, fill: accent-tint, radius: theme}
      - {text: "{{ words.score.bonus }}", box: {start: 3mm, end: 3mm}, style: heading, size: 13pt, align: centre, valign: middle}

  - {text: "{{ words.score.table }}", box: {top: 211mm, start: 5mm, end: 5mm, height: 7mm}, style: heading, size: 14pt, colour: main}
  - box: {top: 219mm, start: 5mm, end: 5mm, height: 20mm}
    gap: 2.5mm
    row:
      - repeat: "{{ words.score.ranks }}"
        group:
          - {shape: rect, fill: "{{ 'good-tint' if loop.index == 1 else 'asphalt-tint' }}", radius: theme}
          - {text: "{{ loop.index }}", box: {start: 1mm, width: 8mm}, style: numeral, size: 24pt, colour: "{{ 'good' if loop.index == 1 else 'quiet' }}", align: centre, valign: middle}
          - {text: "{{ item }}", box: {start: 9.5mm, end: 1mm}, size: 9.5pt, valign: middle}
  - {text: "{{ words.score.ties }}", box: {top: 241mm, start: 5mm, end: 5mm, bottom: 3mm}, size: 9.5pt}
