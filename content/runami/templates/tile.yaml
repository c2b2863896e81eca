size: 27mm
layers:
  - art: "art/tiles/{{ component }}-{{ card.shape }}.svg"
  - box: {left: 1.6mm, top: 1.6mm, width: 11.2mm, height: 11.2mm}
    group:
      - art: art/chips/time.svg
      - {text: "{{ card.minutes }}", box: {top: 10%}, style: numeral, align: centre, valign: middle}
