size: 95mm x 130mm
layers:
  - {shape: rect, fill: "{{ card.id }}", box: {top: 0mm, height: 48mm}}
  - {art: "art/people/{{ card.id }}.svg", box: {top: 4mm, start: 3mm, width: 28mm, height: 42mm}}
  - box: {top: 5mm, start: 32mm, end: 27mm, height: 40mm}
    valign: middle
    gap: 1.5mm
    stack:
      - {text: "{{ card.name }}", style: display, size: 21pt}
      - {text: "{{ words.profession.doubles }}", size: 11pt}
      - box: {height: 18mm}
        gap: 2mm
        row:
          - {repeat: "{{ card.doubles }}", art: "art/resources/{{ item }}.svg", box: {width: 16mm}}
  - box: {top: 51mm, start: 4mm, end: 27mm, bottom: 5mm}
    gap: 0.8mm
    valign: spread
    stack:
      - repeat: "{{ words.profession.turn }}"
        group:
          - box: {start: 0mm, top: 0mm, width: 5mm, height: 5mm}
            group:
              - {shape: circle, fill: main}
              - {text: "{{ loop.index }}", style: numeral, size: 10pt, colour: paper, align: centre, valign: middle}
          - {text: "{{ item }}", box: {start: 7mm, top: 0.3mm}, size: 10pt}
  - box: {end: 0mm, width: 25mm, top: 0mm}
    group:
      - {shape: rect, fill: danger-tint}
      - box: {inset: 3mm}
        gap: 1mm
        stack:
          - {text: "{{ words.profession.health }}", style: heading, align: centre}
          - {repeat: "{{ numbers.health }}", shape: rect, fill: paper, stroke: quiet, radius: theme}
