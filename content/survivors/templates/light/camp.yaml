# Ten spaces to a row. Raw fish is cooked on arrival, so it has no track here.
with:
  lines: "{{ numbers.tracks.camp // 10 + 1 }}"
size: "190mm x {{ ((components.resources.rows | length) - 1) * (lines * 18 + 5) + 54 }}mm"
tiled: yes
cut: no
layers:
  - {shape: rect, fill: accent-tint}
  - {text: "{{ icon.camp }} {{ words.camp.title }}: {{ words.camp.stock }}", box: {top: 3mm, start: 5mm, end: 5mm, height: 9mm}, style: heading, size: 20pt, colour: main, valign: middle}
  - box: {top: 12mm, start: 5mm, end: 5mm, bottom: 42mm}
    stack:
      - repeat: "{{ components.resources.rows }}"
        when: "{{ item.id != 'raw_fish' }}"
        box: {height: "{{ lines * 18 + 5 }}mm"}
        group:
          - {text: "{{ words.names[item.id] }}", box: {top: 0.4mm, height: 4.6mm}, style: heading, size: 11pt, valign: middle}
          - box: {top: 5mm}
            columns: 10
            rows: "{{ lines }}"
            grid:
              - when: "{{ cell.index <= numbers.tracks.camp + 1 }}"
                group:
                  - {shape: rect, fill: "{{ item.id }}", stroke: ink}
                  - {art: "art/icons/{{ item.id }}.svg", box: {top: 1.2mm, right: 1.2mm, width: "{{ 9 if cell.index == 1 else 5 }}mm", height: "{{ 9 if cell.index == 1 else 5 }}mm"}}
                  - {text: "{{ cell.index - 1 }}", box: {left: 2mm, bottom: 1mm, height: 9mm}, style: numeral, size: 20pt, valign: middle}
  - {text: "{{ words.camp.yard }}", box: {bottom: 34mm, start: 5mm, end: 5mm, height: 7mm}, style: heading, size: 15pt, colour: main, valign: middle}
  - box: {bottom: 4mm, start: 5mm, end: 5mm, height: 30mm}
    gap: 3mm
    row:
      - repeat: "{{ components.ship.rows }}"
        group:
          - {shape: rect, fill: paper, stroke: ink, radius: theme}
          - box: {inset: 2mm}
            valign: middle
            gap: 2mm
            stack:
              - {text: "{{ loop.index }}. {{ item.name }}", style: heading, size: 15pt, align: centre}
              - {text: "{{ item.price | phrase(words.goods, '  ') }}", style: numeral, size: 19pt, align: centre}
