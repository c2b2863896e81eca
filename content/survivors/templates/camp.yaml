size: 190mm x 178mm
tiled: yes
layers:
  - {shape: rect, fill: accent-tint}
  - {text: "{{ icon.camp }} {{ words.camp.title }}", box: {top: 4mm, start: 5mm, end: 5mm, height: 14mm}, style: display, colour: main, valign: middle}
  - box: {inset: 3mm, top: 21mm, bottom: 4mm}
    gap: 1mm
    valign: spread
    stack:
      - {text: "{{ words.camp.stock }}", style: heading, size: 17pt, box: {start: 2mm}}
      - {text: "{{ words.camp.stock_note }}", size: 10.5pt, box: {start: 2mm}}
      - box: {height: 40mm, bottom: 3mm}
        gap: 0.8mm
        row:
          - repeat: "{{ components.resources.rows }}"
            group:
              - {shape: rect, fill: paper, stroke: quiet, radius: theme}
              - {art: "art/icons/{{ item.id }}.svg", box: {top: 8mm, height: 14mm}}
              - {text: "{{ item.name }}", box: {inset: 1.5mm, top: 25mm}, style: heading, align: centre, valign: middle}
      - {text: "{{ words.camp.yard }}", style: heading, size: 17pt, box: {start: 2mm}}
      - {text: "{{ words.camp.yard_note }}", size: 10.5pt, box: {start: 2mm}}
      - box: {height: 76mm}
        gap: 2mm
        row:
          - repeat: "{{ components.ship.rows }}"
            group:
              - {shape: rect, fill: paper, stroke: quiet, radius: theme}
              - box: {inset: 3mm}
                valign: middle
                gap: 2mm
                stack:
                  - {text: "{{ loop.index }}", style: numeral, size: 44pt, colour: main, align: centre}
                  - {text: "{{ item.name }}", style: heading, size: 17pt, align: centre}
                  - {text: "{{ item.price | phrase(words.goods, '  ') }}", style: numeral, size: 16pt, align: centre}
                  - when: "{{ 'easy' in item and item.easy != item.price }}"
                    box: {top: 3mm}
                    stack:
                      - {text: "{{ words.camp.easy }}", style: strong, size: 11pt, colour: main, align: centre}
                      - {text: "{{ item.easy | phrase(words.goods, '  ') }}", style: numeral, size: 16pt, colour: main, align: centre}
