# One question of the tally sheet. An open question has one box, for those who answer it right.
- gap: 2mm
  box: {top: -0.6mm, bottom: -0.6mm}  # closer than other blocks, so that both tests fit on Letter paper
  row:
    - {text: "{{ number }}.", style: table-head, box: {width: 11mm}}
    - repeat: "{{ (card.options | length) + 1 }}"
      group:
        - {shape: rect, stroke: quiet, thickness: 0.2mm}
        - text: "{{ icon.right if not card.options else words.quiz.letters[loop.index] if loop.index <= (card.options | length) else words.tests.dont_know }}"
          style: caption
          size: 9pt
          box: {top: 0.5mm, bottom: 0.5mm, start: 1.5mm}
