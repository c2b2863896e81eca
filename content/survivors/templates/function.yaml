size: 44mm x 62mm
layers:
  - {shape: rect, fill: main-tint}
  - {text: "{{ card.name }}", box: {top: 2.6mm, start: 3mm, end: 3mm, height: 6.6mm}, style: heading, size: 13pt, align: centre, valign: middle}
  - box: {inset: 3mm, top: 9.5mm}
    gap: 1mm
    stack:
      - grow: yes
        group:
          - {group: [], box: {height: 13mm}}
          - art: "art/function/{{ card.id }}.svg"
      - group:
          - {shape: rect, fill: paper, radius: theme}
          - {group: [], box: {height: 17mm}}
          - box: {inset: 1.2mm}
            valign: middle
            stack:
              - {text: "{{ card.effect | phrase(words.lasts) }}", style: strong, size: 9pt, colour: main, align: centre}
              - {text: "{{ card.effect | phrase(words.effects) }}", align: centre}
      - {text: "{{ card.price | phrase(words.goods, '  ') }}", style: numeral, size: 13pt, align: centre}
