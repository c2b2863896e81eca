size: 27mm
layers:
  - {shape: rect, fill: paper}
  - {shape: rect, fill: sand, box: {bottom: 0mm, height: 9.2mm}}
  - {art: "art/buildings/{{ card.id }}.svg", box: {top: 3.3mm, height: 14.5mm}, valign: bottom}
  - text: "{{ icon.people }}{{ card.people }} {{ icon.time }}{{ card.minutes }}"
    box: {start: 2.5mm, end: 2.5mm, bottom: 2.6mm, height: 6mm}
    style: numeral
    size: 12pt
    align: centre
    valign: middle
back:
  layers:
    - {shape: rect, fill: paper}
    - {shape: rect, fill: empty, box: {top: 0mm, height: 17.8mm}}
    - {art: "art/buildings/{{ card.id }}-empty.svg", box: {top: 3.3mm, height: 14.5mm}, valign: bottom}
    - text: "{{ icon.right }} {{ icon.time }}{{ card.empty_minutes }}"
      box: {start: 3mm, end: 3mm, bottom: 2.6mm, height: 6mm}
      style: numeral
      size: 12pt
      align: centre
      valign: middle
