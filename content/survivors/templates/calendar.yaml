# Seven days to a row; the calendar grows with numbers.days.
size: "190mm x {{ (numbers.days + numbers.calendar.extra_days + 6) // 7 * 34 + 66 }}mm"
tiled: yes
layers:
  - {shape: rect, fill: accent-tint}
  - {text: "{{ words.calendar.title }}", box: {top: 4mm, start: 5mm, end: 5mm, height: 13mm}, style: display, colour: main, valign: middle}
  - box: {top: 19mm, left: 4mm, right: 4mm, bottom: 47mm}
    columns: 7
    rows: "{{ (numbers.days + numbers.calendar.extra_days + 6) // 7 }}"
    grid:
      - when: "{{ cell.index <= numbers.days + numbers.calendar.extra_days }}"
        with:
          event: "{{ numbers.calendar.events[cell.index] if cell.index in numbers.calendar.events }}"
          late: "{{ cell.index > numbers.days }}"
        place: "day{{ cell.index }}"
        box: {inset: 0.6mm}
        group:
          - shape: rect
            fill: "{{ 'will' if event and event.kind == 'god' else 'main-tint' if event else 'rock' if late else 'paper' }}"
            stroke: ink
            radius: theme
          - {text: "{{ cell.index }}", box: {top: 1.2mm, start: 2mm, height: 7mm}, style: numeral, size: 17pt}
          - box: {inset: 1mm, top: 8mm}
            valign: bottom
            stack:
              - {when: "{{ event }}", art: "art/icons/{{ event.kind }}.svg"}
              - {when: "{{ not event and cell.index == 1 }}", art: art/markers/date.svg}
              - {when: "{{ not event and cell.index == numbers.days }}", art: art/markers/deadline.svg}
              - {when: "{{ event and event.kind == 'god' }}", text: "{{ words.calendar.god }}", align: centre}
              - when: "{{ event and event.kind == 'ship' }}"
                with: {part: "{{ components.ship.row[event.part].name }}"}
                text: "{{ words.calendar.due }}"
                align: centre
              - {when: "{{ cell.index == 1 }}", text: "{{ words.calendar.start }}", align: centre}
              - {when: "{{ cell.index == numbers.days }}", text: "{{ words.calendar.last }}", align: centre}
              - {when: "{{ late }}", text: "{{ words.calendar.no_food }}", align: centre}
  - box: {bottom: 4mm, start: 5mm, end: 5mm, height: 41mm}
    gap: 2mm
    valign: middle
    stack:
      - {repeat: "{{ words.calendar.legend }}", text: "{{ item.value }}", size: 11pt}
