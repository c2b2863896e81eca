# A page that a leader holds up. The group sees the front, and the leader reads the back.
# The options go down the page, so they are in the same order from both sides.
size: "{{ deck.page or '190mm x 260mm' }}"
grows_from: 135mm x 185mm
cut: no
layers:
  - box: {inset: 3mm, bottom: 8mm}
    gap: 3mm
    stack:
      - {text: "{{ card.text }}", style: strong, size: "{{ 17 if card.picture_options else 26 }}pt"}
      - {when: "{{ (card.answers | length) > 1 }}", text: "{{ words.quiz.several }}", style: strong, size: 15pt, colour: main}
      - when: "{{ card.picture }}"
        grow: yes
        group:
          - {group: [], box: {height: 40mm}}
          - art: "{{ card.picture }}"
      - repeat: "{{ card.picture_options }}"
        grow: yes
        group:
          # Taller than most captions, so that a longer one does not get a larger picture.
          - {group: [], box: {height: "{{ 17 if card.picture else 108 / (card.options | length) }}mm"}}
          - box: {start: 0mm, width: 17mm, height: 17mm}
            with: {number: "{{ item.number }}"}
            group: &letter
              - {shape: circle, fill: main}
              - {text: "{{ words.quiz.letters[number] }}", style: numeral, size: 34pt, colour: paper, align: centre, valign: middle}
          - {art: "{{ item.picture }}", box: {start: 20mm, end: "{{ 31 if item.caption else 0 }}%"}}
          - {when: "{{ item.caption }}", text: "{{ item.caption }}", box: {start: 71%}, size: 15pt, valign: middle}
      - repeat: "{{ [] if card.picture_options or card.picture else card.options }}"
        grow: yes
        group: &in-words
          - {shape: line, stroke: rule, box: {top: -1.5mm, height: 0mm}}
          - {box: {start: 0mm, width: 17mm, height: 17mm}, with: {number: "{{ loop.index }}"}, group: *letter}
          - {text: "{{ item }}", box: {start: 22mm}, size: 24pt, valign: middle}
      - {repeat: "{{ card.options if card.picture and not card.picture_options else [] }}", group: *in-words}
  - &id {text: "{{ card.edition }} · {{ card.id }}", box: {start: 3mm, end: 3mm, bottom: 2.5mm, height: 4.6mm}, style: small, align: end, valign: bottom}

# The answer has the same place on every page: a mark beside an option would show through the paper.
back:
  layers:
    - box: {inset: 4mm, bottom: 9mm}
      gap: 2.5mm
      stack:
        - {text: "{{ words.flipchart.read }}", style: heading, size: 13pt, colour: main}
        - {text: "{{ card.text }}", style: strong, size: 15pt}
        - {when: "{{ (card.answers | length) > 1 }}", text: "{{ words.quiz.several }}", style: strong, size: 12pt, colour: main}
        - {when: "{{ card.picture }}", art: "{{ card.picture }}", box: {height: 24mm}}
        - repeat: "{{ card.picture_options }}"
          letter: "{{ item.number }}"
          lettered:
            - {art: "{{ item.picture }}", box: {start: 0mm, width: 24mm, height: "{{ 18 if (card.options | length) < 5 else 11 }}mm"}}
            - {when: "{{ item.caption }}", text: "{{ item.caption }}", box: {start: 27mm}, size: 13pt, valign: middle}
        - repeat: "{{ [] if card.picture_options else card.options }}"
          letter: "{{ loop.index }}"
          lettered: [{text: "{{ item }}", size: 13pt, valign: middle}]
        - {text: "{{ words.flipchart.ask if card.options else words.flipchart.ask_open }}", style: heading, size: 13pt, colour: main, box: {top: 2mm}}
        - group: []
        - when: "{{ deck.answers != 'key' }}"
          group:
            - {shape: rect, fill: good-tint, radius: theme}
            - box: {inset: 3mm}
              gap: 1.5mm
              stack:
                - {text: "{{ words.flipchart.tell }}", style: heading, size: 13pt, colour: good}
                - when: "{{ not card.picture_options }}"
                  text: "{{ icon.right }} {{ card.answers | phrase(words.quiz.letters, ', ') }}{{ ' – ' if card.options }}{{ card.rights | join(' / ') }}"
                  style: strong
                  size: 13pt
                - repeat: "{{ card.right_pictures }}"
                  text: "{{ icon.right }} {{ words.quiz.letters[item.number] }}{{ ' – ' if item.caption }}{{ item.caption }}"
                  style: strong
                  size: 13pt
                - {when: "{{ card.explanation }}", text: "{{ card.explanation }}", size: 13pt}
        - {when: "{{ card.reward }}", text: "{{ words.quiz.reward }}", style: numeral}
    - *id
