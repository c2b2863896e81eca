# A road that winds up from the bottom left. Its squares are the places 1, 2, 3 and so on.
# The board of a race has close, chequered squares that fill whole sheets, and a start space.
fields:
  count: {default: 30, range: [2, 400], whole: yes}
  columns: {default: 5, range: [2, 26], whole: yes}
  size: {default: 30mm}   # of one square
  title: {}
  text: {}
  colour: {default: green}
  squares:
    each:
      picture: {}
      title: {}
      colour: {}
      to: {range: [-9999, 9999], whole: yes}
      move: {range: [-400, 400], whole: yes}
      skip: {range: [1, 9], whole: yes}
      draw: {}
with:
  race: "{{ kit.rules == 'race' and component == 'board' }}"
  # The rules add `has` to a board that they accept. Otherwise they have reported its mistakes already.
  refused: "{{ race and 'has' not in card }}"
  has_start: "{{ race and not ('start' in numbers and numbers.start == 1) }}"
  rows: "{{ (card.count + card.columns - 1) // card.columns }}"
  head: "{{ 34 if 'text' in card else 26 }}"
  gap: "{{ 1 if race else 4 }}"
  lane: "{{ 3 if race else 6 }}"   # between two rows
  edge: "{{ 4 if race else 7 }}"
  # The squares of a race are as large as the fewest sheets allow. These sizes suit A4 and Letter.
  need_across: "{{ card.columns * 36 + 7 }}"
  need_down: "{{ rows * 38 + head + 5 }}"
  upright: "{{ (need_across + 176) // 187 * ((need_down + 240) // 251) }}"
  sideways: "{{ (need_across + 240) // 251 * ((need_down + 176) // 187) }}"
  sheet_across: "{{ 187 if upright <= sideways else 251 }}"
  sheet_down: "{{ 438 - sheet_across }}"
  foot: "{{ head if has_start else 0 }}"   # the title shares a band with the start space
  wide: "{{ (need_across - 11) // sheet_across + 1 }}"   # in sheets
  high: "{{ (need_down - 11) // sheet_down + 1 }}"
  # On several sheets, each holds whole squares, so that no seam runs through one.
  fit_across: "{{ (sheet_across + 3) / card.columns - 1 if wide == 1 else (sheet_across - 4) / ((card.columns + wide - 1) // wide) - 1 }}"
  fit_down: "{{ (sheet_down + 5 - head) / rows - 3 if high == 1 else (sheet_down - 4 - head + (9 if has_start else 0)) / ((rows + high - 1) // high) - 3 }}"
  fills: "{{ race and card.size == '30mm' and 'size' not in components[component].rows[0] }}"
  across: "{{ (35 if fit_across < 35 else 50 if fit_across > 50 else fit_across * 10 // 1 / 10) if fills else card.size | width }}"
  down: "{{ (35 if fit_down < 35 else 50 if fit_down > 50 else fit_down * 10 // 1 / 10) if fills else card.size | height }}"
  step: "{{ across + gap }}"
  rise: "{{ down + lane }}"
  # The title keeps to the squares of one sheet, so that no seam runs through it.
  parts_across: "{{ wide if fills else (card.columns * step - 4) // 187 + 1 if race and card.columns * step > 251 else 1 }}"
  beside_title: "{{ (card.columns - (card.columns // parts_across or 1)) * step }}"
  unit: "{{ across / 36 if across < down else down / 36 }}"
  sign: "{{ 1 if unit > 0.85 else 0.8 }}"
  # Plain squares never share a colour with those that do something.
  chequer: "{{ card.colour if card.colour in ['main', 'orange', 'brown', 'grey'] else 'blue' }}"
  thick: "{{ 2 if unit < 0.3 else 7 * unit if unit < 1.2 else 8.4 }}"
size: "{{ card.columns * step - gap + 2 * edge }}mm x {{ rows * rise - lane + head + 2 * edge }}mm"
tiled: yes
logos: yes
layers:
  - {shape: rect, fill: "{{ card.colour }}{{ '-tint' if not race }}"}
  - box: {top: "{{ rows * rise - lane + 2 * edge if has_start else 0 }}", height: "{{ head }}"}
    group:
      - {when: "{{ not race }}", shape: rect, fill: "{{ card.colour }}"}
      - box: {inset: 6mm, left: "{{ 6 if not has_start else beside_title + 6 if beside_title else across + 20 }}", right: "{{ 6 if has_start else beside_title + 6 }}", top: "{{ 0 if has_start else 4 }}", bottom: "{{ 5 if has_start else 0 if race else 2 }}"}
        valign: middle
        stack:
          - {text: "{{ card.title if 'title' in card else kit.title }}", style: display, colour: "on-{{ card.colour }}", align: centre}
          - {when: "{{ 'text' in card }}", text: "{{ card.text }}", style: strong, size: 12pt, colour: "on-{{ card.colour }}", align: centre}
  - when: "{{ has_start }}"
    place: start
    box: {left: "{{ edge }}", bottom: "{{ edge }}", width: "{{ across + 12 }}", height: "{{ head - 3 }}"}
    group:
      - {shape: rect, fill: paper, box: {left: "{{ across / 2 - 7 }}", width: 14mm, top: -3.5mm, height: 5mm}}
      - {shape: rect, fill: paper, radius: 3mm}
      - {art: art/marks/start.svg, turn: 270, box: {left: "{{ across / 2 - 6 }}", width: 12mm, top: 0mm, height: 13mm}}
      - {art: art/marks/person.svg, colour: red, box: {left: 2.5mm, width: 26%, top: 7mm, bottom: 2.5mm}}
      - {art: art/marks/person.svg, colour: blue, box: {right: 24%, width: 26%, top: 7mm, bottom: 2.5mm}}
      - {art: art/marks/person.svg, colour: green, box: {right: 1.5mm, width: 26%, top: 7mm, bottom: 2.5mm}}
  - repeat: "{{ card.count }}"
    with:
      row: "{{ loop.index0 // card.columns }}"
      along: "{{ loop.index0 % card.columns }}"
      column: "{{ card.columns - 1 - loop.index0 % card.columns if loop.index0 // card.columns % 2 else loop.index0 % card.columns }}"
      own: "{{ card.squares[item] or [] }}"
      acts: "{{ card.squares[item].to or card.squares[item].move or card.squares[item].skip or card.squares[item].draw or 0 }}"
    place: "{{ item }}"
    box: {left: "{{ edge + step * column }}", bottom: "{{ edge + foot + rise * row }}", width: "{{ across }}", height: "{{ down }}"}
    group:
      # The road on to the next square.
      - when: "{{ not (race or loop.last) }}"
        with:
          way: "{{ 270 if along == card.columns - 1 else 180 if row % 2 else 0 }}"
        turn: "{{ way }}"
        group:
          - box: {left: 100%, width: "{{ 6 if way == 270 else 4 }}", height: 40%}
            group:
              - {shape: rect, fill: "{{ card.colour }}", box: {left: -0.2mm, right: -0.2mm}}
              - {art: art/marks/onward.svg, colour: "on-{{ card.colour }}", box: {width: 2.6mm}}
      - when: "{{ race and along == card.columns - 1 and not loop.last }}"
        box: {top: -3.3mm, height: 3.6mm, width: 14mm}
        group:
          - {shape: rect, fill: paper}
          - {art: art/marks/onward.svg, turn: 270, box: {width: 5mm, height: 2.9mm}}
      - when: "{{ not (race or acts) }}"
        with:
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
      - when: "{{ race or acts }}"
        with:
          up: "{{ own.to and own.to > item }}"
          slides: "{{ own.to and own.to <= item }}"
          steps: "{{ (own.move or 0) * 1 }}"
          goal: "{{ (own.to or item) - 1 }}"
          is_end: "{{ item == card.count or (item == 1 and not has_start) }}"
          type: "{{ 12 if 'picture' not in own else 11 if down > 42 else 10 }}pt"
          shows: "{{ 'picture' in own or 'title' in own }}"
        group:
          - with:
              # A ladder or a snake starts on the side that it leaves by, and the number is on the other.
              left: "{{ own.to and (card.columns - 1 - goal % card.columns if goal // card.columns % 2 else goal % card.columns) < column }}"
              ground: "{{ own.colour or ('green' if up or steps > 0 else 'red' if slides or steps < 0 else 'purple' if own.skip else 'yellow' if own or is_end else chequer) }}"
            group:
              - {shape: rect, fill: "{{ 'paper' if not (own or is_end) and item % 2 else ground }}{{ '-tint' if own or is_end or not item % 2 }}", radius: 2.5mm}
              - {when: "{{ own or is_end }}", shape: rect, stroke: "{{ ground }}", thickness: 0.7mm, radius: 1.7mm, box: {inset: 0.9mm}}
              - text: "{{ item }}"
                box: {inset: 2.4mm, top: 2mm, height: "{{ 6.5 * sign }}", bottom: "{{ down - 2 - 6.5 * sign }}", left: "{{ across - 14.4 if left and up else 2.4 }}", right: "{{ 2.4 if left and up else across - 14.4 }}"}
                style: numeral
                size: "{{ 18 * sign }}pt"
                align: centre
              - when: "{{ not (own or is_end or along == card.columns - 1) }}"
                art: art/marks/way.svg
                turn: "{{ 180 if row % 2 else 0 }}"
                colour: quiet
                box: {right: 3mm, top: 3.4mm, width: 6.2mm, height: 2.9mm}
              - when: "{{ not own.to }}"
                with: {pile: "{{ components[own.draw].title if own.draw and not refused }}"}
                box: {inset: 2.2mm, top: "{{ 2.5 + 6.5 * sign }}"}
                gap: 0.8mm
                valign: middle
                stack:
                  - when: "{{ 'picture' in own or is_end or own.draw }}"
                    grow: yes
                    group:
                      - {group: [], box: {height: "{{ down / 5 }}"}}
                      - art: "{{ own.picture or ('art/marks/finish.svg' if item == card.count else 'art/marks/start.svg' if not own.draw else 'art/marks/ask.svg' if components[own.draw].is_quiz else 'art/marks/card.svg') }}"
                  - {when: "{{ 'title' in own or (pile and pile != own.draw) }}", text: "{{ own.title if 'title' in own else pile }}", style: heading, size: "{{ type }}", align: centre}
              - when: "{{ 'picture' in own and (own.draw or item == card.count) }}"
                box: {right: 2.2mm, top: 2mm, width: "{{ 8.5 * sign }}", height: "{{ 8.5 * sign }}"}
                art: "art/marks/{{ 'finish' if not own.draw else 'ask' if components[own.draw].is_quiz else 'card' }}.svg"
              - when: "{{ steps or own.skip }}"
                with: {big: "{{ sign if shows else 1.5 * sign }}"}
                box: {right: "{{ 2.2 if shows else across / 2 - 10.5 * sign }}", top: "{{ 2.2 if shows else down / 2 - 3 }}", width: "{{ 14 * big }}", height: "{{ 7 * big }}"}
                group:
                  - {shape: rect, fill: paper, stroke: ink, radius: 6mm}
                  - {when: "{{ own.skip }}", art: art/marks/skip.svg, box: {left: 14%, width: 36%}}
                  - text: "{{ '+' if steps > 0 else '−' if steps < 0 }}{{ own.skip or (steps if steps > 0 else 0 - steps) }}"
                    box: {left: "{{ '48%' if own.skip else 0 }}", right: "{{ '10%' if own.skip else 0 }}", top: 6%}
                    style: numeral
                    size: "{{ 15 * big }}pt"
                    align: centre
                    valign: middle
              - when: "{{ slides }}"
                box: {right: 2.2mm, top: 2.2mm, width: "{{ 14 * sign }}", height: "{{ 6 * sign }}"}
                group:
                  - {shape: rect, fill: paper, stroke: ink, radius: 6mm}
                  - {art: art/marks/arrow.svg, turn: 90, box: {left: 8%, width: "{{ 3.6 * sign }}", height: "{{ 3.6 * sign }}"}}
                  - {text: "{{ own.to * 1 }}", box: {left: 33%, right: 6%, top: 6%}, style: numeral, size: "{{ 13 * sign }}pt", align: centre, valign: middle}
              - when: "{{ own.to }}"
                box: {inset: 2.2mm, top: "{{ 2.2 if up else 2.5 + 6.5 * sign }}"}
                gap: 0.8mm
                stack:
                  - {when: "{{ slides and 'title' in own }}", text: "{{ own.title }}", style: heading, size: "{{ type }}", align: centre}
                  - grow: yes
                    group:
                      - {group: [], box: {height: "{{ 9 + 8 * sign if up else 1.9 * thick }}"}}
                      - when: "{{ 'picture' in own }}"
                        art: "{{ own.picture }}"
                        box: {left: "{{ 15 * sign if left else 0 }}", right: "{{ 0 if left else 15 * sign }}", top: "{{ 6.5 * sign if up else 0 }}"}
                      - when: "{{ up }}"
                        box: {left: "{{ 0 if left else across - 4.4 - 14 * sign }}", width: "{{ 14 * sign }}", bottom: 0mm, height: "{{ 6 * sign }}"}
                        group:
                          - {shape: rect, fill: paper, stroke: ink, radius: 6mm}
                          - {art: art/marks/arrow.svg, turn: 270, box: {left: 8%, width: "{{ 3.6 * sign }}", height: "{{ 3.6 * sign }}"}}
                          - {text: "{{ own.to * 1 }}", box: {left: 33%, right: 6%, top: 6%}, style: numeral, size: "{{ 13 * sign }}pt", align: centre, valign: middle}
                      - place: "from-{{ item }}"
                        box: {left: "{{ 0 if left else across - 4.4 - 14 * sign }}", width: "{{ 14 * sign }}", bottom: "{{ 6.5 * sign if up else 0 }}", height: "{{ thick if up else 1.9 * thick }}"}
                        group: []
                  - {when: "{{ up and 'title' in own }}", text: "{{ own.title }}", style: heading, size: "{{ type }}", align: centre}
  # Draws nothing, but refuses a square that is not on the road.
  - {repeat: "{{ card.squares or [] }}", when: "{{ not refused }}", group: [], box: {slot: "{{ item.key }}"}}
  # Ladders come first, so that they can be straight. Snakes bend around them.
  - repeat: "{{ ['ladder', 'snake'] }}"
    as: kind
    when: "{{ not refused }}"
    box: {inset: "{{ edge }}", top: "{{ edge + head - foot }}", bottom: "{{ edge + foot }}"}
    group:
      - repeat: "{{ card.count }}"
        when: "{{ 'to' in (card.squares[item] or []) and (card.squares[item].to > item) == (kind == 'ladder') and not (race and card.squares[item].to == item) }}"
        join: "{{ kind }}"
        from: "from-{{ item }}"
        to: "{{ card.squares[item].to }}"
        thickness: "{{ thick * 1.2 if kind == 'ladder' else thick }}"
