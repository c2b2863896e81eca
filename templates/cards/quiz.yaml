# A question that one player reads to another, with the right answer marked for the reader.
# A kit supplies words.topics.<topic> and art/topics/<topic>.svg, and words.quiz.reward.
size: poker
layers:
  - {shape: rect, box: {top: 0mm, height: 13.5mm}, fill: main-tint}
  - when: "{{ card.topic }}"
    group:
      - art: "art/topics/{{ card.topic }}.svg"
        box: {start: 3.5mm, top: 3mm, width: 9.2mm, height: 9.2mm}
      - text: "{{ words.topics[card.topic] }}"
        box: {start: 14.5mm, end: 3.5mm, top: 3mm, height: 5.8mm}
        style: heading
        colour: main
        valign: middle
  - text: "{{ words.levels[card.level] if card.level }}{{ ' · ' if card.level }}{{ card.id }}"
    box: {start: 14.5mm, end: 3.5mm, top: 8.2mm, height: 5mm}
    style: small

  - box: {start: 3.5mm, end: 3.5mm, top: 15.5mm, bottom: 12mm}
    gap: 2mm
    fit: {min: 8pt}
    stack:
      - {text: "{{ card.text }}", style: strong, size: 11.5pt}
      - gap: 0.7mm
        stack:
          - repeat: "{{ card.options }}"
            as: option
            group:
              - {when: "{{ option.right }}", shape: rect, fill: good-tint, stroke: good, radius: theme}
              - box: {start: 0.9mm, width: 4.8mm, height: 4.8mm, top: 0.7mm, bottom: 0.7mm}
                group:
                  - {shape: circle, fill: "{{ 'good' if option.right else 'main-tint' }}"}
                  - text: "{{ words.quiz.letters[loop.index0] }}"
                    style: heading
                    size: 9.5pt
                    colour: "{{ 'paper' if option.right else 'ink' }}"
                    align: centre
                    valign: middle
              - text: "{{ option.text }}"
                box: {start: 7mm, end: "{{ 5 if option.right else 0 }}mm", top: 0.6mm, bottom: 0.6mm}
                size: 10.5pt
                valign: middle
              - when: "{{ option.right }}"
                art: art/icons/right.svg
                colour: good
                box: {end: 1mm, width: 3.8mm, height: 3.8mm}
      - {when: "{{ card.explanation }}", text: "{{ card.explanation }}", style: aside, size: 10pt}

  - when: "{{ card.reward }}"
    box: {bottom: 0mm, height: 11mm}
    group:
      - {shape: rect, fill: accent-tint}
      - text: "{{ words.quiz.reward }}"
        box: {start: 3.5mm, end: 3.5mm, top: 1mm, bottom: 3mm}
        style: numeral
        align: centre
        valign: middle
back:
  decorative: true
  layers:
    - {art: art/card-back.svg, fit: cover}
