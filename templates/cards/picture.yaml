# A card that is mostly a picture, with its words below.
based_on: cards/text
fields:
  picture: {required: yes}
  text: {required: no}
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - {shape: rect, fill: paper, radius: theme, box: {inset: 3.5mm}}
  - box: {inset: 5mm}
    gap: 1.5mm
    stack:
      - grow: yes
        group:
          - {group: [], box: {height: "{{ (card.size | height) / 3 }}"}}
          - {shape: rect, fill: "{{ card.colour }}-tint", radius: theme}
          - {art: "{{ card.picture }}", box: {inset: 3mm}}
          - when: "{{ 'number' in card }}"
            box: {top: 1mm, start: 1mm, width: "{{ 9 * zoom }}", height: "{{ 9 * zoom }}"}
            group:
              - {shape: circle, fill: "{{ card.colour }}"}
              - {text: "{{ card.number }}", box: {inset: 1mm}, style: numeral, size: "{{ 14 * zoom }}", colour: "on-{{ card.colour }}", align: centre, valign: middle}
      - {when: "{{ 'title' in card }}", text: "{{ card.title }}", box: {top: 1mm}, style: heading, size: "{{ 16 * zoom }}", align: centre}
      - {when: "{{ 'text' in card }}", text: "{{ card.text }}", size: "{{ 10 * zoom }}", align: centre}
      - {when: "{{ 'label' in card }}", text: "{{ card.label }}", style: small, size: "{{ 8 * zoom }}", align: centre}
