# A road that winds up from the bottom left. Its squares are the places 1, 2, 3 and so on.
fields:
  count: {default: 30, range: [2, 400], whole: yes}
  columns: {default: 5, range: [2, 26], whole: yes}
  size: {default: 30mm}   # of one square
  title: {}
  text: {}
  colour: {default: green}
  squares:
    each: {picture: {}, title: {}, colour: {}}
with:
  across: "{{ card.size | width }}"
  down: "{{ card.size | height }}"
  rows: "{{ (card.count + card.columns - 1) // card.columns }}"
  step: "{{ across + 4 }}"
  rise: "{{ down + 6 }}"
  head: "{{ 34 if 'text' in card else 26 }}"
size: "{{ card.columns * step + 10 }}mm x {{ rows * rise + head + 8 }}mm"
tiled: yes
layers:
  - {shape: rect, fill: "{{ card.colour }}-tint"}
  - box: {top: 0mm, height: "{{ head }}"}
    group:
      - {shape: rect, fill: "{{ card.colour }}"}
      - box: {inset: 6mm, top: 4mm, bottom: 2mm}
        valign: middle
        stack:
          - {text: "{{ card.title if 'title' in card else kit.title }}", style: display, colour: "on-{{ card.colour }}", align: centre}
          - {when: "{{ 'text' in card }}", text: "{{ card.text }}", style: strong, size: 12pt, colour: "on-{{ card.colour }}", align: centre}
  - repeat: "{{ card.count }}"
    with: {row: "{{ loop.index0 // card.columns }}", along: "{{ loop.index0 % card.columns }}"}
    place: "{{ item }}"
    box:
      left: "{{ 7 + step * (card.columns - 1 - along if row % 2 else along) }}"
      bottom: "{{ 7 + rise * row }}"
      width: "{{ across }}"
      height: "{{ down }}"
    group:
      # The road on to the next square.
      - when: "{{ not loop.last }}"
        with:
          way: "{{ 270 if along == card.columns - 1 else 180 if row % 2 else 0 }}"
        turn: "{{ way }}"
        group:
          - box: {left: 100%, width: "{{ 6 if way == 270 else 4 }}", height: 40%}
            group:
              - {shape: rect, fill: "{{ card.colour }}", box: {left: -0.2mm, right: -0.2mm}}
              - {art: art/marks/onward.svg, colour: "on-{{ card.colour }}", box: {width: 2.6mm}}
      - with:
          own: "{{ card.squares[item] or [] }}"
          is_end: "{{ item == 1 or loop.last }}"
          ground: "{{ card.squares[item].colour or ('yellow' if card.squares[item] else card.colour) }}"
        group:
          - {shape: rect, fill: "{{ ground if own else 'paper' }}{{ '-tint' if own }}", stroke: "{{ ground }}", thickness: 1mm, radius: 3.5mm, box: {inset: 0.5mm}}
          - when: "{{ not (own or is_end) }}"
            text: "{{ item }}"
            box: {inset: 2mm}
            style: numeral
            size: 22pt
            colour: quiet
            align: centre
            valign: middle
          - when: "{{ own or is_end }}"
            group:
              - {text: "{{ item }}", box: {left: 1.5mm, top: 2mm, width: 7mm, height: 6mm}, style: numeral, size: 10pt, align: centre}
              - box: {inset: 2.2mm, top: 5.6mm}
                valign: middle
                stack:
                  - when: "{{ 'picture' in own or is_end }}"
                    grow: yes
                    group:
                      - {group: [], box: {height: "{{ down / 4 }}"}}
                      - art: "{{ own.picture or ('art/marks/start.svg' if item == 1 else 'art/marks/finish.svg') }}"
                  - {when: "{{ 'title' in own }}", text: "{{ own.title }}", style: heading, size: 10pt, align: centre}
  # Draws nothing, but refuses a square that is not on the road.
  - {repeat: "{{ card.squares or [] }}", group: [], box: {slot: "{{ item.key }}"}}
