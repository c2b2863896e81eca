# A card that a photo fills. Its words are on a white panel, so that they can be read on any photo.
based_on: cards/text
fields:
  picture: {required: yes}
  text: {required: no}
  keep: {choices: [top, middle, bottom], default: middle}
layers:
  - {art: "{{ card.picture }}", fit: cover, valign: "{{ card.keep }}"}
  - when: "{{ 'number' in card }}"
    box: {top: 4mm, start: 4mm, width: "{{ 9 * zoom }}", height: "{{ 9 * zoom }}"}
    group:
      - {shape: circle, fill: "{{ card.colour }}", stroke: paper}
      - {text: "{{ card.number }}", box: {inset: 1mm}, style: numeral, size: "{{ 14 * zoom }}", colour: "on-{{ card.colour }}", align: centre, valign: middle}
  - when: "{{ 'title' in card or 'text' in card or 'label' in card }}"
    box: {inset: 4mm}
    valign: bottom
    stack:
      - group:
          - {shape: rect, fill: paper, stroke: "{{ card.colour }}", radius: theme}
          - box: {inset: 2mm}
            gap: 1mm
            stack:
              - {when: "{{ 'title' in card }}", text: "{{ card.title }}", style: heading, size: "{{ 14 * zoom }}", align: centre}
              - {when: "{{ 'text' in card }}", text: "{{ card.text }}", size: "{{ 10 * zoom }}", align: centre}
              - {when: "{{ 'label' in card }}", text: "{{ card.label }}", style: small, size: "{{ 8 * zoom }}", align: centre}
