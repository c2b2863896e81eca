size: 30mm x 40mm
layers:
  - {shape: rect, fill: "{{ card.id }}"}
  - {art: "art/resources/{{ card.id }}.svg", box: {top: 4mm, width: 24mm, height: 22mm}}
  - {text: "{{ card.name }}", box: {inset: 3mm, top: 27mm}, style: heading, align: centre, valign: middle}
