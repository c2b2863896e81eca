size: 27mm
layers:
  - art: "art/tiles/{{ component }}-{{ card.shape }}.svg"
  - box: {left: 1.2mm, top: 1mm, width: 11.5mm, height: 11.5mm}
    group:
      - art: art/chips/time.svg
      - {text: "{{ card.minutes }}", box: {top: 10%}, style: numeral, align: centre, valign: middle}
