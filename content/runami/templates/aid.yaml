# It is taller when it has extra rules to explain.
size: "95mm x {{ 175 if numbers.wrong_answer_minutes or numbers.walks or numbers.final_run_minutes else 150 }}mm"
layers:
  - {shape: rect, fill: main-tint, box: {top: 0mm, height: 13mm}}
  - {text: "{{ words.aid.title }}", box: {top: 3mm, start: 5mm, end: 5mm, height: 9mm}, style: heading, size: 17pt, colour: main, valign: middle}
  - box: {top: 15.5mm, start: 5mm, end: 5mm, bottom: 4mm}
    gap: 1.1mm
    valign: spread
    stack:
      - repeat: "{{ words.aid.turn }}"
        group:
          - box: {start: 0mm, top: 0mm, width: 5mm, height: 5mm}
            group:
              - {shape: circle, fill: main}
              - {text: "{{ loop.index }}", style: numeral, size: 10pt, colour: paper, align: centre, valign: middle}
          - {text: "{{ item }}", box: {start: 7mm, top: 0.3mm}, size: 9.5pt}
      - {shape: line, stroke: rule, box: {height: 0mm}}
      - repeat: "{{ words.aid.pieces }}"
        group:
          - {when: "{{ item.key != 'building' }}", piece: "{{ item.value.piece }}", box: &small {start: 0mm, width: 9mm, height: 9mm}}
          # A whole building, with its name, would be too small to see.
          - {when: "{{ item.key == 'building' }}", art: "{{ components.buildings.rows[0].picture }}", box: *small}
          - {text: "{{ item.value.text }}", box: {start: 12mm}, valign: middle}
      - text: "{{ words.aid.crossing }}"
      - {text: "{{ words.extra.wrong_answer }}", when: "{{ numbers.wrong_answer_minutes }}"}
      - {text: "{{ words.extra.walks }}", when: "{{ numbers.walks }}"}
      - {text: "{{ words.extra.final_run }}", when: "{{ numbers.final_run_minutes }}"}
      - group:
          - {shape: rect, fill: accent-tint, radius: theme}
          - {text: "{{ words.aid.winner }}", box: {inset: 1.8mm}, align: centre}
