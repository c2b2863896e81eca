size: 18mm
layers:
  - {shape: rect, fill: paper}
  - {text: "{{ card.value }}", box: {top: 2.2mm, height: 7.8mm}, style: numeral, size: 22pt, align: centre, valign: middle}
  - {art: "art/pips/{{ card.value }}.svg", box: {bottom: 2.6mm, width: 5.8mm, height: 5.8mm}}
