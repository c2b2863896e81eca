# One question of the before and after tests.
- {text: "{{ number }}.", style: table-head, colour: main, box: {top: 1mm, start: 0mm, width: "{{ 9 if print.roomy else 11 }}mm"}}
- box: {top: 1mm, start: "{{ 9 if print.roomy else 11 }}mm"}
  gap: 1mm
  stack:
    - {text: "{{ card.text }}", style: table-head}
    - {when: "{{ (card.answers | length) > 1 }}", text: "{{ words.quiz.several }}", style: caption}
    - {when: "{{ card.picture }}", art: "{{ card.picture }}", box: {height: 35mm, start: 0mm, width: 60mm}}
    - {when: "{{ not card.options }}", box: {height: 8mm}, group: [{shape: line, stroke: quiet, box: {bottom: 0mm, height: 0mm}}]}
    - when: "{{ card.picture_options }}"
      gap: 2mm
      stack:
        - repeat: "{{ card.picture_rows }}"
          with: {options: "{{ item }}"}
          gap: 3mm
          row:
            - repeat: "{{ options }}"
              letter: "{{ item.number }}"
              style: table-head
              lettered:
                - gap: 0.5mm
                  stack:
                    - {art: "{{ item.picture }}", box: {height: 21mm, start: 0mm, width: 28mm}}
                    - {when: "{{ item.caption }}", text: "{{ item.caption }}", style: table, size: 10.5pt}
    # Up to three options stand side by side, so that a test fits one sheet.
    - when: "{{ print.roomy and (card.options | length) <= 3 }}"
      gap: 3mm
      row: &options
        - repeat: "{{ [] if card.picture_options else card.options }}"
          letter: "{{ loop.index }}"
          style: table-head
          lettered: [{text: "{{ item }}", style: table, size: 10.5pt}]
    - when: "{{ not print.roomy or (card.options | length) > 3 }}"
      stack: *options
