# Four boxes to a row. The price is under each box, so that the cards do not hide it.
size: "190mm x {{ ((components.function.rows | length) + 3) // 4 * 74 + 32 }}mm"
tiled: yes
layers:
  - {shape: rect, fill: accent-tint}
  - {text: "{{ words.market.title }}", box: {top: 4mm, start: 5mm, end: 5mm, height: 12mm}, style: display, colour: main, valign: middle}
  - {text: "{{ words.market.note }}", box: {top: 16.5mm, start: 5mm, end: 5mm, height: 11mm}, size: 10.5pt}
  - box: {top: 29mm, left: 3mm, right: 3mm, bottom: 3mm}
    columns: 4
    rows: "{{ ((components.function.rows | length) + 3) // 4 }}"
    grid:
      - when: "{{ cell.index <= components.function.rows | length }}"
        with: {ware: "{{ components.function.rows[cell.index - 1] }}"}
        group:
          - box: {top: 0mm, width: 44mm, height: 62mm}
            group:
              - {shape: rect, fill: paper, stroke: quiet, radius: theme}
              - {art: "art/function/{{ ware.id }}.svg", box: {top: 14mm, height: 22mm}}
              - {text: "{{ ware.name }}", box: {inset: 2mm, top: 39mm}, style: heading, size: 14pt, align: centre}
          - {text: "{{ ware.price | phrase(words.goods, '  ') }}", box: {top: 63mm, height: 8mm}, style: numeral, align: centre, valign: middle}
