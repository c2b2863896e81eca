# One question in a list that is read from the page: 12 fit on A4 or Letter.
# Longer texts get a larger `deck.card`, and so fewer rows on a page.
cut: no
with:
  tall: "{{ 0 if deck.card == 'large-print' else deck.card | height }}"
  height: "{{ 43 if tall < 100 else 52 if tall < 125 else 65 if tall < 135 else 86 }}"
size: "97mm x {{ height + (21 if card.picture_options else 0) }}mm"
scale: "{{ 2 if deck.card == 'large-print' else 1 }}"
layers:
  - {shape: rect, stroke: rule, thickness: 0.3mm, radius: theme, box: {inset: 0.7mm}}
  - box: {start: 3mm, end: 3mm, top: 2mm, bottom: 6mm}
    gap: 2mm
    row:
      - gap: 0.4mm
        fit: {min: 8pt}
        stack:
          - {text: "{{ card.text }}", style: strong, size: 10.5pt}
          - {when: "{{ (card.answers | length) > 1 }}", text: "{{ words.quiz.several }}", style: strong, size: 9pt, colour: main}
          - when: "{{ card.picture_options }}"
            gap: 2mm
            row:
              - repeat: "{{ card.picture_options }}"
                letter: "{{ item.number }}"
                style: strong
                lettered:
                  - stack:
                      - {art: "{{ item.picture }}", box: {height: 17mm}}
                      - {when: "{{ item.caption }}", text: "{{ item.caption }}", size: 9pt}
          - repeat: "{{ [] if card.picture_options else card.options }}"
            letter: "{{ loop.index }}"
            style: strong
            lettered: [{text: "{{ item }}", size: 10pt}]
          - group: []
          - when: "{{ deck.answers == 'face' }}"
            group:
              - {shape: rect, fill: good-tint, radius: 1mm, box: {start: -0.5mm, end: -0.5mm}}
              - text: "{{ words.quiz.answer }}{{ ' – ' if card.explanation }}{{ card.explanation }}"
                with: {answer: "{{ card.answers | phrase(words.quiz.letters, ', ') or card.rights | join(' / ') }}"}
                box: {inset: 0.6mm}
                size: 9pt
      - {when: "{{ card.picture }}", art: "{{ card.picture }}", box: {width: 26mm}}

  # The box is for a pencil tick, so that no question is asked twice.
  - {shape: rect, stroke: ink, thickness: 0.25mm, box: {start: 3mm, bottom: 2mm, width: 3.2mm, height: 3.2mm}}
  - when: "{{ card.reward }}"
    text: "{{ words.quiz.reward }}"
    box: {start: 8mm, width: 34mm, bottom: 1mm, height: 5.2mm}
    style: strong
    size: 10pt
    valign: middle
  - text: "{{ words.levels[card.level] if card.level in words.levels else card.level }}{{ ' · ' if card.level }}{{ card.edition }} · {{ card.id }}"
    box: {start: "{{ 43 if card.reward else 8 }}mm", end: 3mm, bottom: 1mm, height: 5.2mm}
    style: small
    align: end
    valign: middle

back:
  when: "{{ deck.answers == 'back' }}"
  layers:
    - {shape: rect, stroke: rule, thickness: 0.3mm, radius: theme, box: {inset: 0.7mm}}
    - box: {inset: 3mm, bottom: 6mm}
      gap: 1mm
      valign: middle
      stack:
        - {text: "{{ icon.right }} {{ card.answers | phrase(words.quiz.letters, ', ') }} {{ card.rights | join(' / ') }}", style: strong, size: 10.5pt}
        - {when: "{{ card.explanation }}", text: "{{ card.explanation }}", size: 10pt}
    - {text: "{{ card.id }}", box: {start: 3mm, end: 3mm, bottom: 1mm, height: 5.2mm}, style: small, align: end, valign: middle}
