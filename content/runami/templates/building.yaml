size: 27mm
fields:
  name: {required: yes}
  # If a row has no pictures, kitpress chooses them. The defaults are for old saved games.
  picture: {default: library/house}
  empty_picture: {default: library/house}
layers:
  - {shape: rect, fill: paper}
  - {shape: rect, fill: sand, box: {bottom: 0mm, height: 8.6mm}}
  - box: &above {start: 2.8mm, end: 2.8mm, top: 3mm, bottom: 8.6mm}
    stack:
      - {art: "{{ card.picture }}", valign: bottom}
      - &name {text: "{{ card.name }}", style: heading, size: 9pt, align: centre}
  - text: "{{ icon.people }}{{ card.people }} {{ icon.time }}{{ card.minutes }}"
    box: {start: 2.5mm, end: 2.5mm, bottom: 2.6mm, height: 6mm}
    style: numeral
    size: 12pt
    align: centre
    valign: middle
back:
  layers:
    - {shape: rect, fill: paper}
    - {shape: rect, fill: empty, box: {top: 0mm, height: 18.4mm}}
    - box: *above
      stack:
        - {art: "{{ card.empty_picture }}", valign: bottom}
        - *name
    - text: "{{ icon.right }} {{ icon.time }}{{ card.empty_minutes }}"
      box: {start: 3mm, end: 3mm, bottom: 2.6mm, height: 6mm}
      style: numeral
      size: 12pt
      align: centre
      valign: middle
