# A card that moves a figure in a race. Its sign and numeral come from the keys that are played.
fields:
  title: {}
  text: {}
  picture: {}
  move: {range: [-20, 20], whole: yes}
  skip: {range: [1, 3], whole: yes}
  colour: {}
  size: {default: poker}
size: "{{ card.size }}"
grows_from: poker
with:
  steps: "{{ (card.move or 0) * 1 }}"
  ground: "{{ card.colour or ('red' if steps < 0 else 'purple' if card.skip else 'green') }}"
layers:
  - {shape: rect, fill: "{{ ground }}"}
  - box: {inset: 3.5mm}
    gap: 2mm
    stack:
      - {when: "{{ 'title' in card }}", text: "{{ card.title }}", box: {inset: 1mm, bottom: 0mm}, style: heading, size: 15pt, colour: "on-{{ ground }}", align: centre}
      - grow: yes
        group:
          - {shape: rect, fill: paper, radius: theme}
          - box: {inset: 3mm}
            gap: 2.5mm
            valign: middle
            stack:
              - {when: "{{ 'picture' in card }}", art: "{{ card.picture }}", box: {height: 24mm}}
              - {when: "{{ 'text' in card }}", text: "{{ card.text }}", size: 11pt, align: centre}
      - when: "{{ steps or card.skip }}"
        box: {height: 11mm}
        gap: 2mm
        align: centre
        row:
          - when: "{{ steps }}"
            box: {width: 24mm}
            group:
              - {shape: rect, fill: paper, radius: 5.5mm}
              - {text: "{{ '+' if steps > 0 else '−' }}{{ steps if steps > 0 else 0 - steps }}", box: {inset: 1mm}, style: numeral, size: 22pt, align: centre, valign: middle}
          - when: "{{ card.skip }}"
            box: {width: 24mm}
            group:
              - {shape: rect, fill: paper, radius: 5.5mm}
              - {art: art/marks/skip.svg, box: {left: 4mm, width: 7mm}}
              - {text: "{{ card.skip }}", box: {inset: 1mm, left: 12mm, right: 3mm}, style: numeral, size: 22pt, align: centre, valign: middle}
