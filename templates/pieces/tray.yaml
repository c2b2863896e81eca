# An open box. Its row gives the inside `width`, `depth` and `height` in mm, and `labels`
# for what lies in it, side by side.
fields:
  width: {required: yes, range: [10, 1000]}
  depth: {required: yes, range: [10, 1000]}
  height: {required: yes, range: [10, 1000]}
  labels: {list: yes}
size: "{{ card.width + 2 * card.height }}mm x {{ card.depth + 2 * card.height }}mm"
outline:
  - ["{{ card.height }}", 0]
  - ["{{ card.height + card.width }}", 0]
  - ["{{ card.height + card.width }}", "{{ card.height }}"]
  - ["{{ card.height * 1.2 + card.width }}", "{{ card.height * 0.3 }}"]
  - ["{{ card.height * 1.9 + card.width }}", "{{ card.height * 0.3 }}"]
  - ["{{ card.height * 2 + card.width }}", "{{ card.height }}"]
  - ["{{ card.height * 2 + card.width }}", "{{ card.height + card.depth }}"]
  - ["{{ card.height * 1.9 + card.width }}", "{{ card.height * 1.7 + card.depth }}"]
  - ["{{ card.height * 1.2 + card.width }}", "{{ card.height * 1.7 + card.depth }}"]
  - ["{{ card.height + card.width }}", "{{ card.height + card.depth }}"]
  - ["{{ card.height + card.width }}", "{{ card.height * 2 + card.depth }}"]
  - ["{{ card.height }}", "{{ card.height * 2 + card.depth }}"]
  - ["{{ card.height }}", "{{ card.height + card.depth }}"]
  - ["{{ card.height * 0.8 }}", "{{ card.height * 1.7 + card.depth }}"]
  - ["{{ card.height * 0.1 }}", "{{ card.height * 1.7 + card.depth }}"]
  - [0, "{{ card.height + card.depth }}"]
  - [0, "{{ card.height }}"]
  - ["{{ card.height * 0.1 }}", "{{ card.height * 0.3 }}"]
  - ["{{ card.height * 0.8 }}", "{{ card.height * 0.3 }}"]
  - ["{{ card.height }}", "{{ card.height }}"]
folds:
  - [[0, "{{ card.height }}"], ["{{ card.height * 2 + card.width }}", "{{ card.height }}"]]
  - [[0, "{{ card.height + card.depth }}"], ["{{ card.height * 2 + card.width }}", "{{ card.height + card.depth }}"]]
  - [["{{ card.height }}", "{{ card.height }}"], ["{{ card.height }}", "{{ card.height + card.depth }}"]]
  - [["{{ card.height + card.width }}", "{{ card.height }}"], ["{{ card.height + card.width }}", "{{ card.height + card.depth }}"]]
# The printed side is the inside, so the labels on the far wall show above the cards.
layers:
  - {shape: rect, fill: rule}
  - {shape: rect, fill: main-tint, box: {width: "{{ card.width }}"}}
  - {shape: rect, fill: main-tint, box: {height: "{{ card.depth }}"}}
  - repeat: "{{ [0, 180] }}"
    turn: "{{ item }}"
    box: {top: "{{ card.height * 0.35 }}", bottom: "{{ card.height * 0.35 }}"}
    group:
      - {text: "{{ words.glue }}", align: centre, valign: middle, box: {top: 0, left: "{{ card.height * 0.1 }}", width: "{{ card.height * 0.8 }}", height: "{{ card.height * 0.6 }}"}}
      - {text: "{{ words.glue }}", align: centre, valign: middle, box: {top: 0, right: "{{ card.height * 0.1 }}", width: "{{ card.height * 0.8 }}", height: "{{ card.height * 0.6 }}"}}
  - box: {top: 0, width: "{{ card.width }}", height: "{{ card.height + card.depth }}"}
    row:
      - repeat: "{{ card.labels or [] }}"
        with: {rim: "{{ 1 if card.height >= 18 else 0 }}"}  # a low side has no room to spare
        group:
          - {text: "{{ item }}", style: heading, size: 18pt, align: centre, valign: middle, box: {left: 3, right: 3, top: "{{ 2 + rim }}", height: "{{ card.height * 0.6 - 2 * rim }}"}}
          - {shape: rect, fill: paper, radius: theme, box: {inset: 2, top: "{{ card.height + 2 }}"}}
          - {text: "{{ item }}", style: heading, size: 18pt, align: centre, valign: middle, box: {left: 3, right: 3, top: "{{ card.height }}"}}
