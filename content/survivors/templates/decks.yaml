size: 190mm x 262mm
tiled: yes
layers:
  - {shape: rect, fill: accent-tint}
  - {text: "{{ words.board.supply }}", box: {top: 4mm, start: 5mm, end: 5mm, height: 8mm}, style: heading, size: 17pt, colour: main}
  - box: {top: 12mm, start: 3mm, end: 3mm, height: 40mm}
    gap: 0.8mm
    row:
      - repeat: "{{ components.resources.rows }}"
        group:
          - {shape: rect, fill: paper, stroke: quiet, radius: theme}
          - {art: "art/icons/{{ item.id }}.svg", box: {top: 8mm, height: 14mm}}
          - {text: "{{ item.name }}", box: {inset: 1.5mm, top: 25mm}, style: heading, align: centre, valign: middle}

  # Kindness is at the top, so that "up" and "down" mean what they say.
  - box: {top: 56mm, start: 5mm, width: 112mm, bottom: 4mm}
    gap: 1mm
    stack:
      - {text: "{{ words.board.god }}", style: heading, size: 17pt, colour: main}
      - {text: "{{ words.board.god_note }}", size: 10.5pt, box: {bottom: 1mm}}
      - repeat: "{{ ['kindness', 'will', 'wrath'] }}"
        grow: yes
        group:
          - {shape: rect, fill: "{{ item }}", stroke: ink, radius: theme}
          - {art: "art/moods/{{ item }}.svg", box: {start: 2mm, top: 3mm, width: 38mm, height: 28mm}}
          - box: {start: 10.5mm, bottom: 4mm, width: 21mm, height: 21mm}
            group:
              - {shape: circle, fill: paper, stroke: ink, place: "god-{{ item }}"}
              - {when: "{{ item == 'will' }}", text: "{{ words.board.start }}", box: {inset: 2mm}, align: centre, valign: middle}
          - box: {end: 3mm, width: 66mm, height: 48mm}
            group:
              - {shape: rect, fill: paper, stroke: quiet, radius: theme}
              - {text: "{{ icon[item] }} {{ words.decks[item] }}", box: {inset: 2mm}, style: heading, size: 20pt, align: centre, valign: middle}

  - box: {top: 56mm, end: 5mm, width: 58mm, bottom: 4mm}
    gap: 3mm
    stack:
      - {text: "{{ words.board.used }}", style: heading, size: 17pt, colour: main}
      - {text: "{{ words.board.used_note }}", size: 10.5pt}
      - repeat: "{{ ['land', 'road'] }}"
        grow: yes
        group:
          - {shape: rect, fill: "{{ item }}", stroke: ink, radius: theme}
          - box: {width: 48mm, height: 66mm}
            group:
              - {shape: rect, fill: paper, stroke: quiet, radius: theme}
              - {text: "{{ icon[item] }} {{ words.decks[item] }}", box: {inset: 2mm}, style: heading, size: 20pt, align: centre, valign: middle}
