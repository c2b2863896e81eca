# The net of a 22 mm cube, with seven flaps. Opposite faces add up to seven.
size: 95mm x 66mm
outline: [[0, 22], [4, 15], [18, 15], [22, 22], [22, 0], [44, 0], [44, 22], [48, 15], [62, 15], [66, 22],
          [70, 15], [84, 15], [88, 22], [95, 26], [95, 40], [88, 44], [84, 51], [70, 51], [66, 44],
          [62, 51], [48, 51], [44, 44], [44, 66], [22, 66], [22, 44], [18, 51], [4, 51], [0, 44]]
folds:
  - [[0, 22], [88, 22]]
  - [[0, 44], [88, 44]]
  - [[22, 22], [22, 44]]
  - [[44, 22], [44, 44]]
  - [[66, 22], [66, 44]]
  - [[88, 22], [88, 44]]
layers:
  - {shape: rect, fill: rule}
  # Each face: its number, column and row.
  - repeat: "{{ [[1, 0, 1], [2, 1, 1], [6, 2, 1], [5, 3, 1], [3, 1, 0], [4, 1, 2]] }}"
    box: {left: "{{ item[1] * 22 }}mm", top: "{{ item[2] * 22 }}mm", width: 22mm, height: 22mm}
    group:
      - {shape: rect, fill: accent-tint}
      - {art: "art/pips/{{ item[0] }}.svg", box: {inset: 2.5mm}}
