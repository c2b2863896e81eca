# A question that one player reads to another. The answer is in the same place on every card:
# a mark beside the right option would show through thin paper.
# A kit may supply words.topics, words.levels and art/topics/<topic>.svg; rewards need
# words.quiz.reward.
size: "{{ 'poker' if deck.card == 'large-print' else deck.card }}"
scale: "{{ 2 if deck.card == 'large-print' else 1 }}"
# The named sizes are there to give long questions more room, so their type stays the same.
grows_from: "{{ deck.card if deck.card in ['tarot', 'index', 'jumbo'] else 'poker' }}"
layers:
  - when: "{{ card.topic }}"
    with: {pictured: "{{ card.topic in words.topics }}"}
    box: {top: 0mm, height: 12mm}
    group:
      - {shape: rect, fill: main-tint}
      - when: "{{ pictured }}"
        art: "art/topics/{{ card.topic }}.svg"
        box: {start: 3.5mm, top: 3mm, width: 8mm, height: 8mm}
      - text: "{{ words.topics[card.topic] if pictured else card.topic }}"
        box: {start: "{{ 13 if pictured else 3.5 }}mm", end: "{{ 15.5 if card.level in words.levels else 3.5 }}mm", top: 3mm, bottom: 0.4mm}
        style: heading
        size: 11.5pt
        colour: main
        valign: middle
      - when: "{{ card.level in words.levels }}"
        text: "{{ words.levels[card.level] }}"
        box: {end: 3.5mm, width: 12mm, top: 3mm, bottom: 0.4mm}
        style: small
        align: end
        valign: middle
  - {when: "{{ not card.topic }}", shape: rect, fill: main, box: {top: 0mm, height: 3.5mm}}

  # Bilingual cards are the larger ones, and their italics lean out of a line at both ends.
  - with: {side: "{{ 4 if deck.card in ['tarot', 'index', 'jumbo'] else 3.5 }}mm"}
    box: {start: "{{ side }}", end: "{{ side }}", top: "{{ 13.5 if card.topic else 5 }}mm", bottom: "{{ 11.5 if card.reward else 7.5 }}mm"}
    gap: 1mm
    stack:
      # Pictures as options get the room that smaller type leaves.
      - {text: "{{ card.text }}", style: strong, size: "{{ 10 if card.picture_options else 11.5 }}pt", box: {bottom: 0.8mm}}
      - {when: "{{ (card.answers | length) > 1 }}", text: "{{ words.quiz.several }}", style: strong, size: 9.5pt, colour: main}
      - when: "{{ card.picture }}"
        grow: yes
        group:
          - {group: [], box: {height: 22mm}}
          - art: "{{ card.picture }}"
      - repeat: "{{ card.picture_options }}"
        grow: yes
        letter: "{{ item.number }}"
        lettered:
          - {group: [], box: {height: 9mm}}
          - {art: "{{ item.picture }}", box: {start: 0mm, width: "{{ 40 if item.caption else 100 }}%"}}
          - {when: "{{ item.caption }}", text: "{{ item.caption }}", box: {start: 43%}, size: 9pt, valign: middle}
      - repeat: "{{ [] if card.picture_options else card.options }}"
        letter: "{{ loop.index }}"
        lettered: [{text: "{{ item }}", size: 10.5pt, valign: middle}]
      - {when: "{{ not card.picture and not card.picture_options }}", group: []}
      - when: "{{ deck.answers == 'face' }}"
        group:
          - {shape: rect, fill: good-tint, radius: theme, box: {start: -0.5mm, end: -0.5mm}}
          - text: "{{ words.quiz.answer }}{{ ' – ' if card.explanation }}{{ card.explanation }}"
            with: {answer: "{{ card.answers | phrase(words.quiz.letters, ', ') or card.rights | join(' / ') }}"}
            box: {inset: 1.3mm}
            size: "{{ 9 if card.picture_options else 9.5 }}pt"

  - {when: "{{ card.reward }}", shape: rect, fill: accent-tint, box: {bottom: 0mm, height: 10.3mm}}
  - when: "{{ card.reward }}"
    text: "{{ words.quiz.reward }}"
    box: {start: 3.5mm, width: 28mm, bottom: 2.6mm, height: 7mm}
    style: numeral
    valign: middle
  - with: {level: "{{ '' if card.topic and card.level in words.levels else card.level }}"}
    text: "{{ words.levels[level] if level in words.levels else level }}{{ ' · ' if level }}{{ card.edition }} · {{ card.id }}"
    box: {start: "{{ 30 if card.reward else 3.5 }}mm", end: 3.5mm, bottom: 3.1mm, height: "{{ 7.1 if card.reward else 4.3 }}mm"}
    style: small
    align: end
    valign: bottom

back:
  decorative: "{{ deck.answers != 'back' }}"
  layers:
    - {when: "{{ deck.answers != 'back' }}", art: art/card-back.svg, fit: cover}
    - when: "{{ deck.answers == 'back' }}"
      group:
        - {shape: rect, fill: good-tint}
        - box: {inset: 4mm, bottom: 8mm}
          gap: 2.5mm
          valign: middle
          stack:
            - {text: "{{ icon.right }} {{ card.answers | phrase(words.quiz.letters, ', ') }}", style: numeral, size: 20pt, align: centre}
            - when: "{{ not card.picture_options }}"
              text: "{{ card.rights | join('\\n') }}"
              style: strong
              size: 12pt
              align: centre
            - when: "{{ card.picture_options }}"
              gap: 2mm
              row:
                - repeat: "{{ card.right_pictures }}"
                  gap: 1mm
                  stack:
                    - {art: "{{ item.picture }}", box: {height: 20mm}}
                    - {when: "{{ item.caption }}", text: "{{ item.caption }}", style: strong, size: 12pt, align: centre}
            - {when: "{{ card.explanation }}", text: "{{ card.explanation }}", size: 10.5pt, align: centre}
        - {text: "{{ card.id }}", box: {start: 3.5mm, end: 3.5mm, bottom: 3.1mm, height: 4.6mm}, style: small, align: end, valign: bottom}
