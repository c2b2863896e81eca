# One question of the before and after tests.
- {text: "{{ number }}.", style: table-head, size: 10pt, colour: main, box: {top: 0mm, start: 0mm, width: "{{ 7 if print.roomy else 11 }}mm"}}
- box: {top: 0mm, start: "{{ 7 if print.roomy else 11 }}mm"}
  stack:
    - {when: "{{ not (card.picture_options and print.roomy and (card.options | length) <= 3) }}", text: "{{ card.text }}", style: table-head, size: 10pt}
    - {when: "{{ (card.answers | length) > 1 }}", text: "{{ words.quiz.several }}", style: caption}
    - {when: "{{ card.picture }}", art: "{{ card.picture }}", box: {height: 35mm, start: 0mm, width: 60mm}}
    - when: "{{ not card.options }}"
      gap: 2mm
      row:
        - {box: {height: 7mm}, group: [{shape: line, stroke: quiet, thickness: 0.2mm, box: {bottom: 0mm, height: 0mm}}]}
        - {text: "{{ words.tests.tick }}", style: small, align: end, box: {top: 2.5mm, width: 38mm}}
        - {shape: rect, stroke: quiet, thickness: 0.3mm, box: {top: 2mm, width: 5mm, height: 5mm}}
    # Up to three options stand side by side, so that a test fits one sheet.
    - when: "{{ card.picture_options and print.roomy and (card.options | length) <= 3 }}"
      gap: 1.5mm
      row:
        - {text: "{{ card.text }}", style: table-head, size: 10pt, box: {width: 40mm}}
        - repeat: "{{ card.picture_options }}"
          group:
            - letter: "{{ item.number }}"
              style: table-head
              lettered: [{art: "{{ item.picture }}", box: {top: 0mm, height: 14mm, start: 0mm, width: 19mm}}]
            - {when: "{{ item.caption }}", text: "{{ item.caption }}", style: table, size: 8pt, box: {top: 14mm}}
        - box: {width: 20mm}
          group:
            - letter: "{{ card.dont_know }}"
              style: table-head
              lettered: [{text: "?", style: h1, colour: quiet}]
            - {text: "{{ words.tests.dont_know }}", style: table, size: 8pt, box: {top: 14mm}}
    - when: "{{ card.picture_options and not (print.roomy and (card.options | length) <= 3) }}"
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
                    - {when: "{{ item.caption }}", text: "{{ item.caption }}", style: table, size: 10pt}
        - &dont-know
          when: "{{ card.dont_know }}"
          letter: "{{ card.dont_know }}"
          style: table-head
          lettered: [{text: "{{ words.tests.dont_know }}", style: table, size: 10pt}]
    - when: "{{ card.options and not card.picture_options and print.roomy and (card.options | length) <= 3 }}"
      gap: 3mm
      row:
        - &options
          repeat: "{{ card.options }}"
          letter: "{{ loop.index }}"
          style: table-head
          lettered: [{text: "{{ item }}", style: table, size: 10pt}]
        - {box: {width: 27mm}, stack: [*dont-know]}
    # More options stand two in a row.
    - when: "{{ not card.picture_options and print.roomy and (card.options | length) > 3 }}"
      gap: 3mm
      row:
        - stack:
            - repeat: "{{ [1, 3] if (card.options | length) == 4 else [1, 3, 5] }}"
              with: {first: "{{ item }}"}
              gap: 3mm
              row:
                - repeat: "{{ [first, first + 1] if first < (card.options | length) else [first] }}"
                  letter: "{{ item }}"
                  style: table-head
                  lettered: [{text: "{{ card.options[item - 1] }}", style: table, size: 10pt}]
        - {box: {width: 27mm}, stack: [*dont-know], valign: bottom}
    - when: "{{ card.options and not card.picture_options and not print.roomy }}"
      stack: [*options, *dont-know]
    - {when: "{{ card.options and not card.dont_know }}", text: "{{ words.tests.dont_know }}", style: table, size: 10pt}
