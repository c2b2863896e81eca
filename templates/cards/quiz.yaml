# A question that one player reads to another. The answer is in words, in the same place on every
# card: a mark beside the right option would show through thin paper.
# A kit may supply words.topics, words.levels and art/topics/<topic>.svg; rewards need
# words.quiz.reward.
size: poker
layers:
  - {shape: rect, box: {top: 0mm, height: 13.5mm}, fill: main-tint}
  - with: {pictured: "{{ card.topic in words.topics }}"}
    group:
      - when: "{{ pictured }}"
        art: "art/topics/{{ card.topic }}.svg"
        box: {start: 3.5mm, top: 3mm, width: 9.2mm, height: 9.2mm}
      - box: {start: "{{ 14.5 if pictured else 3.5 }}mm", end: 3.5mm}
        group:
          - text: "{{ words.topics[card.topic] if pictured else card.topic or kit.title }}"
            box: {top: 3mm, height: 5.8mm}
            style: heading
            colour: main
            valign: middle
          - text: "{{ words.levels[card.level] if card.level in words.levels else card.level }}{{ ' · ' if card.level }}{{ card.id }}"
            box: {top: 8.2mm, height: 5mm}
            style: small

  - box: {start: 3.5mm, end: 3.5mm, top: 15.5mm, bottom: "{{ 12.5 if card.reward else 3.5 }}mm"}
    gap: 1mm
    fit: {min: 8pt}
    stack:
      - {text: "{{ card.text }}", style: strong, size: 11.5pt, box: {bottom: 0.8mm}}
      - repeat: "{{ card.options }}"
        group:
          - box: {start: 0mm, width: 5mm, height: 5mm}
            group:
              - {shape: circle, fill: main}
              - {text: "{{ words.quiz.letters[loop.index] }}", style: heading, size: 10pt, colour: paper, align: centre, valign: middle}
          - {text: "{{ item }}", box: {start: 6.8mm}, size: 10.5pt, valign: middle}
      - group: []
      - group:
          - {shape: rect, fill: good-tint, radius: theme, box: {start: -0.5mm, end: -0.5mm}}
          - text: "{{ words.quiz.answer }}"
            with: {letters: "{{ card.answers | phrase(words.quiz.letters, ', ') }}"}
            box: {inset: 1.3mm}
            size: 9.5pt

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
