# Land, Road and God cards.
size: 48mm x 66mm
layers:
  - with: {deck: "{{ card.deck or component }}"}
    group:
      - {shape: rect, fill: "{{ deck }}"}
      - {art: "art/icons/{{ deck }}.svg", box: {top: 3mm, start: 3mm, width: 5.6mm, height: 5.6mm}}
      - {text: "{{ card.title }}", box: {top: 2.6mm, start: 9.8mm, end: 3mm, height: 6.6mm}, style: heading, size: 13pt, valign: middle}
  - box: {inset: 3mm, top: 10mm}
    gap: 1.2mm
    stack:
      - group:
          - {group: [], box: {height: 16mm}}
          - {art: "art/{{ component }}/{{ card.id }}.svg", fit: cover}
          - {shape: rect, stroke: ink}
          - box: {start: 0mm, width: 19mm}
            stack:
              - group:
                  - {shape: rect, fill: "{{ card.deck or component }}", stroke: ink}
                  - {text: "{{ words.decks[card.deck or component] }}", style: heading, size: 9.5pt, align: centre, box: {inset: 0.5mm}}
        grow: yes
      - {text: "{{ card.story }}", style: story, colour: ink, align: centre, box: {start: 0.4mm, end: 0.4mm}}
      - group:
          - {shape: rect, fill: paper, stroke: "{{ 'accent' if card.threat else 'none' }}", radius: theme}
          - {group: [], box: {height: 12mm}}
          - box: {inset: 1.2mm}
            valign: middle
            gap: 0.4mm
            stack:
              - {text: "{{ card.effect | phrase(words.effects) or words.nothing }}", style: strong, size: 10pt, align: centre}
              - {when: "{{ card.threat }}", text: "{{ card.threat | phrase(words.threats) }}", align: centre}
back:
  decorative: yes
  layers:
    - {art: art/card-back.svg, fit: cover}
    - {shape: circle, fill: "{{ card.deck or component }}", stroke: ink, box: {width: 34mm, height: 34mm}}
    - {art: "art/icons/{{ card.deck or component }}.svg", box: {top: 19mm, height: 16mm}}
    - {text: "{{ words.decks[card.deck or component] }}", box: {top: 36mm, width: 27mm, height: 7mm}, style: heading, size: 14pt, align: centre}
