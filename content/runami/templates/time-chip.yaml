size: 20mm
layers:
  - {shape: rect, fill: "{{ 'sun' if card.value > 1 else 'paper' }}"}
  - {art: art/chips/time.svg, box: {inset: 0.6mm}}
  - {text: "{{ card.value }}", box: {top: 10%}, style: numeral, size: 22pt, align: centre, valign: middle}
