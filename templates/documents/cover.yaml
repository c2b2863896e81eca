# The first page of kit.pdf. `card` is the kit's `cover`.
size: "{{ print.width }}mm x {{ print.height }}mm"
layers:
  - box: {inset: "{{ print.margin + 4 }}mm"}
    gap: 3mm
    valign: middle
    stack:
      - when: "{{ card.art and card.sky }}"
        grow: yes
        with: {band: "{{ print.editions or kit.has_logos }}"}
        group:
          - {shape: rect, fill: "{{ card.sky }}"}
          # A table of editions, or logos, leave less room, so the title gets a band of its own.
          - {art: "{{ card.art }}", fit: width, valign: bottom, box: {top: "{{ 27 if band else 0 }}mm"}}
          - {shape: rect, stroke: ink, thickness: 0.5mm}
          - text: "{{ kit.title }}"
            box: {top: "{{ '1mm' if band else '2%' }}", start: 10mm, end: 10mm, height: "{{ '30mm' if band else '26%' }}"}
            style: display
            size: "{{ 72 if band else 96 }}pt"
            colour: main
            align: centre
            valign: middle
      # With no sky to stand in, the title goes above the art, or above some of the kit's pieces.
      - when: "{{ not (card.art and card.sky) }}"
        group:
          - {shape: rect, fill: main-tint, radius: 6mm}
          - {text: "{{ kit.title }}", box: {top: 4%, start: 10mm, end: 10mm, height: 25%}, style: display, size: 64pt, colour: main, align: centre, valign: middle}
          - {when: "{{ card.art }}", art: "{{ card.art }}", box: {inset: 10mm, top: 32%}}
          - when: "{{ not card.art }}"
            box: {inset: 14mm, top: 34%}
            gap: 6mm
            row:
              - repeat: "{{ components }}"
                when: "{{ loop.index <= 3 and item.value.pieces }}"
                piece: "{{ item.key }}"
                turn: "{{ -4 if loop.index % 2 else 4 }}"
      - when: "{{ kit.edition }}"
        stack:
          - {text: "{{ kit.edition }}", style: heading, size: 21pt, colour: main, align: centre}
          - {when: "{{ kit.has_original }}", text: "{{ words.cover.ours }}", style: text, align: centre}
      - {when: "{{ kit.tagline and not kit.edition }}", text: "{{ kit.tagline }}", style: heading, size: 21pt, align: centre}
      - when: "{{ local.place }}"
        box: {height: 20mm}
        row:
          - valign: middle
            stack:
              - {text: "{{ local.place }}", style: heading, size: 20pt, colour: main, align: centre}
              - {when: "{{ local.emergency_number }}", text: "{{ words.local.emergency_number }}", style: text, align: centre}
              - {when: "{{ local.assembly_points }}", text: "{{ words.local.assembly_points }}", style: text, align: centre}
      - when: "{{ (kit.age or kit.minutes) and not print.editions }}"
        gap: 3mm
        row:
          - when: "{{ kit.age }}"
            group:
              - {shape: rect, fill: main-tint, radius: theme}
              - {text: "{{ words.cover.age }}", box: {inset: 2.2mm}, style: heading, size: 14pt, align: centre, valign: middle}
          - when: "{{ kit.minutes }}"
            group:
              - {shape: rect, fill: main-tint, radius: theme}
              - text: "{{ words.cover.minutes if kit.minutes.low < kit.minutes.high else words.cover.about_minutes }}"
                with: {low: "{{ kit.minutes.low }}", high: "{{ kit.minutes.high }}"}
                box: {inset: 2.2mm}
                style: heading
                size: 14pt
                align: centre
                valign: middle
      - when: "{{ card.facts }}"
        gap: 3mm
        row:
          - repeat: "{{ card.facts }}"
            group:
              - {shape: rect, fill: main-tint, radius: theme}
              - {text: "{{ item }}", box: {inset: 2.2mm}, style: heading, size: 14pt, align: centre, valign: middle}
      - when: "{{ print.editions }}"
        stack:
          - row:
              - {text: "{{ words.editions.head.edition }}", box: {start: 2mm}, style: heading, size: 13pt, colour: main, valign: bottom}
              - repeat: "{{ ['age', 'minutes', 'pieces'] }}"
                box: {width: 20mm, bottom: 0.8mm}
                text: "{{ words.editions.head[item] }}"
                style: table-head
                size: 9pt
                align: centre
                valign: bottom
          - repeat: "{{ print.editions }}"
            as: one
            group:
              - {when: "{{ one.is_this }}", shape: rect, fill: main-tint}
              - {shape: line, stroke: rule, box: {top: 0mm, height: 0mm}}
              - box: {top: 1mm, bottom: 1mm}
                row:
                  - box: {start: 2mm}
                    valign: middle
                    stack:
                      - {text: "{{ one.title or words.editions.standard }} {{ words.editions.this if one.is_this }}", style: table-head}
                      - {when: "{{ one.about }}", text: "{{ one.about }}", style: table, size: 9.5pt}
                  - repeat: "{{ ['age', 'minutes', 'pieces'] }}"
                    box: {width: 20mm}
                    text: "{{ print.making.pieces if print.making and one.is_this and item == 'pieces' else one.figures[item] }}"
                    style: table-head
                    size: 12pt
                    align: centre
                    valign: middle
      - when: "{{ print.making }}"
        text: "{{ words.making.work if print.making.minutes else words.making.none }} {{ words.making.basis if print.making.minutes }}"
        style: table
        size: 9.5pt
        align: centre
      - {when: "{{ kit.changed }}", text: "{{ words.cover.changed }}", style: table, size: 9.5pt, align: centre}
      - when: "{{ card.notice }}"
        group:
          - {shape: rect, fill: accent-tint, radius: theme}
          - {text: "{{ card.notice }}", box: {inset: 3.5mm}, style: text, align: centre}
      - when: "{{ print.translation }}"
        text: "{{ print.translation | phrase(words.translation) }}"
        style: text
        colour: accent
        align: centre
      - {when: "{{ print.translation and print.untranslated }}", text: "{{ print.untranslated | join(' · ') }}", style: text, colour: accent, align: centre}
      - {when: "{{ card.credit }}", text: "{{ card.credit }}", style: caption, align: centre}
      - {when: "{{ kit.has_logos }}", part: parts/logos, with: {logo_size: 16}}
