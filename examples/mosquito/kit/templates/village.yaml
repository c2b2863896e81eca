# Six yards round a path, and the mosquitoes in the middle.
size: 250mm x 180mm
layers:
  - {art: art/village.svg, fit: stretch}
  - repeat: "{{ card.yards }}"
    as: yard
    with:
      column: "{{ loop.index - 1 if loop.index <= 3 else 6 - loop.index }}"
    box: {left: "{{ 6 + column * 83 }}mm", top: "{{ 6 if loop.index <= 3 else 114 }}mm", width: 72mm, height: 60mm}
    place: "{{ yard }}"
    group:
      - {shape: rect, fill: paper, stroke: brown, radius: theme}
      - {text: "{{ words.yards[yard] }}", style: heading, size: 15pt, align: centre, valign: middle, box: {top: 1mm, height: 8mm}}
      - {art: "{{ card.pictures[yard] }}", box: {left: 3mm, top: 9mm, width: 26mm, height: 26mm}, place: "{{ yard }}-picture"}
      - {shape: rect, fill: yellow-tint, radius: theme, box: {right: 3mm, top: 10mm, width: 38mm, height: 24mm}, place: "{{ yard }}-gate"}
      - box: {left: 3mm, right: 3mm, bottom: 3mm, height: 20mm}
        gap: 3mm
        row:
          - repeat: "{{ numbers.puddles }}"
            place: "{{ yard }}-{{ item }}"
            shape: rect
            fill: blue-tint
            stroke: blue
            dash: 1mm
            radius: theme
  - box: {width: 122mm, height: 42mm}
    group:
      - {shape: rect, fill: red-tint, stroke: red, radius: theme}
      - {text: "{{ words.swarm }}", style: heading, size: 15pt, align: centre, valign: middle, box: {top: 2mm, left: 3mm, right: 3mm, height: 12mm}}
      - box: {bottom: 5mm, height: 20mm}
        gap: 3mm
        align: centre
        row:
          - repeat: "{{ numbers.swarm }}"
            place: "swarm-{{ item }}"
            box: {width: 20mm}
            shape: rect
            fill: paper
            stroke: red
            dash: 1mm
            radius: theme
