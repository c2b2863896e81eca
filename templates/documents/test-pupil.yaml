# What a test asks about its pupil: a line to write on, or choices to circle.
- gap: 2mm
  stack:
    - gap: 4mm
      row:
        - repeat: "{{ [words.tests.groups.site, words.tests.groups.class, words.tests.pupil, words.tests.date] }}"
          group:
            - {text: "{{ item }}", style: caption, size: 9pt, box: {top: 0mm, bottom: 3mm}}
            - {shape: line, stroke: quiet, thickness: 0.2mm, box: {bottom: 0mm, height: 0mm}}
    - repeat: "{{ deck.groups }}"
      with: {groups: "{{ item }}"}
      gap: 4mm
      row:
        - repeat: "{{ groups }}"
          group:
            - text: "{{ item.label }}:\u2003{{ item.choices | join('\u2002/\u2002') }}"
              style: table
              size: 10pt
              box: {top: 0.5mm}
            - {when: "{{ not item.choices }}", shape: line, stroke: quiet, thickness: 0.2mm, box: {bottom: 0mm, height: 0mm}}
