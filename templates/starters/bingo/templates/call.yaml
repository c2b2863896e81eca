# A caller's card: the picture that players look for, and the message to read aloud.
fields:
  title: {required: yes}
  text: {}
  picture: {}
  colour: {default: main}
  size: {default: poker}
size: "{{ card.size }}"
grows_from: poker
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - {shape: rect, fill: paper, radius: theme, box: {inset: 3.5mm}}
  - box: {inset: 5.5mm}
    gap: 2mm
    valign: middle
    stack:
      - when: "{{ 'picture' in card }}"
        grow: yes
        group:
          - {group: [], box: {height: 28mm}}
          - {shape: rect, fill: "{{ card.colour }}-tint", radius: theme}
          - {art: "{{ card.picture }}", box: {inset: 3mm}}
      - {text: "{{ card.title }}", style: heading, size: 17pt, align: centre}
      - {when: "{{ 'text' in card }}", text: "{{ card.text }}", size: 11pt, align: centre}
