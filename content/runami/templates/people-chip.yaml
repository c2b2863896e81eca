size: 20mm
layers:
  - {shape: rect, fill: "{{ 'good-tint' if card.value > 50 else 'paper' }}"}
  - art: "art/chips/people-{{ 'large' if card.value > 50 else 'small' }}.svg"
    box: {top: 3mm, width: 14mm, height: 8mm}
  - {text: "{{ card.value }}", box: {top: 11.3mm, height: 6.5mm}, style: numeral, size: 17pt, align: centre, valign: middle}
