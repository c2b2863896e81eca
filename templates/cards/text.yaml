# A card that is mostly words. The other cards that take rows are based on it.
fields:
  title: {}
  text: {required: yes}
  picture: {}
  label: {}
  number: {}
  colour: {default: main}
  size: {default: poker}
  back:
    fields: {title: {}, text: {}, picture: {}, colour: {}, decorative: {choices: ["yes", "no"]}}
size: "{{ card.size }}"
with:
  # Type grows with the card, from what suits a poker card.
  zoom: "{{ (card.size | width) / 63.5 if (card.size | width) > 63.5 else 1 }}"
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - box: {inset: 3.5mm}
    gap: 2mm
    stack:
      - when: "{{ 'title' in card or 'number' in card }}"
        gap: 1.5mm
        row:
          - when: "{{ 'title' in card }}"
            text: "{{ card.title }}"
            box: {inset: 1mm, bottom: 0mm}
            style: heading
            size: "{{ 15 * zoom }}"
            colour: "on-{{ card.colour }}"
            align: "{{ 'start' if 'number' in card else 'centre' }}"
            valign: middle
          - when: "{{ 'number' in card }}"
            box: {top: 0mm, width: "{{ 9 * zoom }}", height: "{{ 9 * zoom }}"}
            group:
              - {shape: circle, fill: paper}
              - {text: "{{ card.number }}", box: {inset: 1mm}, style: numeral, size: "{{ 14 * zoom }}", align: centre, valign: middle}
      - grow: yes
        group:
          - {shape: rect, fill: paper, radius: theme}
          - box: {inset: 3mm}
            gap: 2.5mm
            valign: middle
            stack:
              - {when: "{{ 'picture' in card }}", art: "{{ card.picture }}", box: {height: "{{ (card.size | height) * 0.28 }}"}}
              - {text: "{{ card.text }}", size: "{{ 12 * zoom }}", align: centre}
      - {when: "{{ 'label' in card }}", text: "{{ card.label }}", style: strong, size: "{{ 10.5 * zoom }}", colour: "on-{{ card.colour }}", align: centre}

back:
  when: "{{ 'back' in card }}"
  decorative: "{{ card.back.decorative }}"
  layers:
    - with: {ground: "{{ card.back.colour or card.colour }}"}
      group:
        - {shape: rect, fill: "{{ ground }}"}
        - {shape: rect, stroke: "on-{{ ground }}", thickness: 0.6mm, radius: theme, box: {inset: 4mm}}
        - box: {inset: 7mm}
          gap: 3mm
          valign: middle
          stack:
            - when: "{{ 'picture' in card.back }}"
              with: {disc: "{{ (card.size | height) * (0.25 if 'text' in card.back else 0.42) }}"}
              box: {width: "{{ disc }}", height: "{{ disc }}"}
              group:
                - {shape: circle, fill: paper}
                - {art: "{{ card.back.picture }}", box: {inset: 15%}}
            - {when: "{{ 'title' in card.back }}", text: "{{ card.back.title }}", style: display, size: "{{ 20 * zoom }}", colour: "on-{{ ground }}", align: centre}
            - {when: "{{ 'text' in card.back }}", text: "{{ card.back.text }}", style: strong, size: "{{ 11 * zoom }}", colour: "on-{{ ground }}", align: centre}
