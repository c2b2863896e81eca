# All the same size, so that nobody can tell them apart by feel in the bag.
size: 27mm
layers:
  - when: "{{ card.kind == 'steps' }}"
    group:
      - art: "art/actions/steps-{{ card.steps if card.steps < 3 else 3 }}.svg"
      - {text: "{{ card.steps }}", box: {left: 16mm, right: 3mm}, style: numeral, size: 30pt, align: centre, valign: middle}
  - when: "{{ card.kind == 'hazard' }}"
    group:
      - art: art/actions/hazard-frame.svg
      - {art: "art/actions/{{ card.id }}.svg", box: {inset: 3mm}}
  - when: "{{ card.kind in ['sign', 'opening'] }}"
    art: "art/actions/{{ card.kind }}.svg"
