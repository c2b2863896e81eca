size: 72mm
shape: hex
layers:
  - {art: "art/hexes/{{ card.terrain }}.svg", fit: stretch}
  - art: art/hex-points.svg
    fit: stretch
  - art: "art/icons/{{ card.yields or 'camp' }}.svg"
    box: {width: 11mm, height: 11mm}
  - when: "{{ card.yields }}"
    group:
      - {shape: rect, box: {right: 2.9mm, width: 18mm, height: 18mm}, fill: paper, stroke: ink, radius: theme}
      - {art: "art/rings/{{ card.ring }}.svg", box: {left: 3mm, width: 6mm, height: 13mm}}
