# A tuck box for `count` cards of one `size`, printed on the outside. From left to right: a flap
# to glue, the back, a side, the front and a side. The lid and the floor hinge on the back.
fields:
  holds: {}   # the component whose cards are counted, if there is no `count`
  count: {range: [1, 200], whole: yes}
  size: {default: poker}
  thickness: {default: 0.4, range: [0.05, 3]}   # of one card, in mm
  title: {}
  text: {}
  picture: {}
  colour: {default: main}
  logos: {default: yes, choices: [yes, no]}   # with the disclaimer, on the back
with:
  wide: "{{ (card.size | width) + 2 }}"
  high: "{{ (card.size | height) + 2 }}"
  pile: "{{ card.thickness * (card.count if 'count' in card or 'holds' not in card else components[card.holds].pieces) }}"
  deep: "{{ pile + 2 if pile > 10 else 12 }}"
  tuck: 15
  # Where each panel begins, across and down.
  back: 11
  side: "{{ back + wide }}"
  front: "{{ side + deep }}"
  last: "{{ front + wide }}"
  edge: "{{ last + deep }}"
  top: "{{ tuck + deep }}"
  foot: "{{ top + high }}"
  floor: "{{ foot + deep }}"
  notch: "{{ front + wide / 2 }}"
  name: "{{ card.title if 'title' in card else kit.title }}"
size: "{{ edge }}mm x {{ floor + tuck }}mm"
tiled: yes
outline:
  - [0, "{{ top + 6 }}"]
  - ["{{ back }}", "{{ top }}"]
  - ["{{ back }}", "{{ tuck }}"]
  - ["{{ back + 1 }}", 5]
  - ["{{ back + 6 }}", 0]
  - ["{{ side - 6 }}", 0]
  - ["{{ side - 1 }}", 5]
  - ["{{ side }}", "{{ tuck }}"]
  - ["{{ side }}", "{{ top }}"]
  - ["{{ side + 2 }}", "{{ top - 13 }}"]
  - ["{{ front - 3 }}", "{{ top - 13 }}"]
  - ["{{ front }}", "{{ top }}"]
  - ["{{ notch - 9 }}", "{{ top }}"]
  - ["{{ notch - 4 }}", "{{ top + 6 }}"]
  - ["{{ notch + 4 }}", "{{ top + 6 }}"]
  - ["{{ notch + 9 }}", "{{ top }}"]
  - ["{{ last }}", "{{ top }}"]
  - ["{{ last + 3 }}", "{{ top - 13 }}"]
  - ["{{ edge - 2 }}", "{{ top - 13 }}"]
  - ["{{ edge }}", "{{ top }}"]
  - ["{{ edge }}", "{{ foot }}"]
  - ["{{ edge - 2 }}", "{{ foot + 13 }}"]
  - ["{{ last + 3 }}", "{{ foot + 13 }}"]
  - ["{{ last }}", "{{ foot }}"]
  - ["{{ front }}", "{{ foot }}"]
  - ["{{ front - 3 }}", "{{ foot + 13 }}"]
  - ["{{ side + 2 }}", "{{ foot + 13 }}"]
  - ["{{ side }}", "{{ foot }}"]
  - ["{{ side }}", "{{ floor }}"]
  - ["{{ side - 1 }}", "{{ floor + tuck - 5 }}"]
  - ["{{ side - 6 }}", "{{ floor + tuck }}"]
  - ["{{ back + 6 }}", "{{ floor + tuck }}"]
  - ["{{ back + 1 }}", "{{ floor + tuck - 5 }}"]
  - ["{{ back }}", "{{ floor }}"]
  - ["{{ back }}", "{{ foot }}"]
  - [0, "{{ foot - 6 }}"]
folds:
  - [["{{ back }}", "{{ top }}"], ["{{ back }}", "{{ foot }}"]]
  - [["{{ side }}", "{{ top }}"], ["{{ side }}", "{{ foot }}"]]
  - [["{{ front }}", "{{ top }}"], ["{{ front }}", "{{ foot }}"]]
  - [["{{ last }}", "{{ top }}"], ["{{ last }}", "{{ foot }}"]]
  - [["{{ back }}", "{{ tuck }}"], ["{{ side }}", "{{ tuck }}"]]
  - [["{{ back }}", "{{ top }}"], ["{{ front }}", "{{ top }}"]]
  - [["{{ last }}", "{{ top }}"], ["{{ edge }}", "{{ top }}"]]
  - [["{{ back }}", "{{ foot }}"], ["{{ front }}", "{{ foot }}"]]
  - [["{{ last }}", "{{ foot }}"], ["{{ edge }}", "{{ foot }}"]]
  - [["{{ back }}", "{{ floor }}"], ["{{ side }}", "{{ floor }}"]]
# The folds run over the tint, where their dashes show whatever the colour.
layers:
  - {shape: rect, fill: "{{ card.colour }}-tint"}
  - box: {left: "{{ front + 2 }}", width: "{{ wide - 4 }}", top: "{{ top + 9 }}", height: "{{ high - 12 }}"}
    group:
      - {shape: rect, fill: "{{ card.colour }}", radius: theme}
      - box: {inset: 4mm}
        gap: 3mm
        valign: middle
        stack:
          - {text: "{{ name }}", style: display, size: 24pt, colour: "on-{{ card.colour }}", align: centre}
          - when: "{{ 'picture' in card }}"
            box: {width: "{{ high * 0.45 }}", height: "{{ high * 0.45 }}"}
            group:
              - {shape: circle, fill: paper}
              - {art: "{{ card.picture }}", box: {inset: 15%}}
  - box: {left: "{{ back + 4 }}", width: "{{ wide - 8 }}", top: "{{ top + 4 }}", height: "{{ high - 8 }}"}
    gap: 3mm
    valign: middle
    stack:
      - {text: "{{ name }}", style: heading, size: 16pt, align: centre}
      - {when: "{{ 'text' in card }}", text: "{{ card.text }}", size: 10pt, align: centre}
      - when: "{{ kit.has_logos and card.logos }}"
        group:
          - {shape: rect, fill: paper, radius: theme}
          - {part: parts/logos, with: {logo_size: 9}, box: {inset: 1.5mm}}
  - repeat: "{{ [[side + 2.25, 90], [last + 1, 270]] }}"
    text: "{{ name }}"
    box: {left: "{{ item[0] }}", width: "{{ deep - 4.5 }}", top: "{{ top + 4 }}", height: "{{ high - 8 }}"}
    turn: "{{ item[1] }}"
    style: heading
    align: centre
    valign: middle
  - {text: "{{ name }}", box: {left: "{{ back + 4 }}", width: "{{ wide - 8 }}", top: "{{ tuck + 1 }}", height: "{{ deep - 2 }}"}, turn: 180, style: heading, align: centre, valign: middle}
  - {text: "{{ words.glue }}", box: {left: 3mm, width: 7.5mm, top: "{{ top + 10 }}", height: "{{ high - 20 }}"}, turn: 90, align: centre, valign: middle}
  - {text: "{{ words.glue }}", box: {left: "{{ back + 8 }}", width: "{{ wide - 16 }}", top: "{{ floor + 1 }}", height: 10mm}, align: centre, valign: middle}
