# Who a player is: a portrait, a name, and what they do.
based_on: cards/text
fields:
  title: {required: yes}
  picture: {default: art/marks/person.svg}
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - box: {inset: 3.5mm}
    gap: 1mm
    stack:
      - grow: yes
        group:
          - {group: [], box: {height: "{{ (card.size | height) * 0.3 }}"}}
          - {art: art/marks/disc.svg}
          - {art: "{{ card.picture }}", colour: "{{ card.colour }}", box: {inset: 22%, top: 15%, bottom: 15%}}
          - when: "{{ 'number' in card }}"
            box: {top: 0mm, start: 0mm, width: "{{ 9 * zoom }}", height: "{{ 9 * zoom }}"}
            group:
              - {shape: circle, fill: paper, stroke: "{{ card.colour }}"}
              - {text: "{{ card.number }}", box: {inset: 1mm}, style: numeral, size: "{{ 14 * zoom }}", align: centre, valign: middle}
      - {text: "{{ card.title }}", box: {top: 1mm}, style: display, size: "{{ 18 * zoom }}", colour: "on-{{ card.colour }}", align: centre}
      - {when: "{{ 'label' in card }}", text: "{{ card.label }}", style: strong, size: "{{ 9 * zoom }}", colour: "on-{{ card.colour }}", align: centre}
      - box: {top: 1mm}
        group:
          - {shape: rect, fill: paper, radius: theme}
          - {group: [], box: {height: "{{ (card.size | height) * 0.27 }}"}}
          - {text: "{{ card.text }}", box: {inset: 2.5mm}, size: "{{ 10.5 * zoom }}", align: centre, valign: middle}
