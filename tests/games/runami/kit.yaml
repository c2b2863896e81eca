# The tests' own numbers, so that tuning the bundled kit cannot break them.
format: 1
id: test
language: en
rules: runami
numbers:
  start_people: 50
  hand: {tiles: 3, steps: 3, hazards: 1, openings: 1, signs: 1}
  board:
    columns: 7
    rows: 8
  walks: 3
  regroup_minutes: 3
  final_run_minutes: 2
  deck_passes: 8
  spare_building: 0
  first_building_row: 2
  own_columns: no
  wrong_answer_minutes: 0
  starting_steps: 0
  head_start_tiles: 0
  safety_bonus: 0
playtest: {mode: duel, first: dirt, toss: no, right_answers: [0.7, 0.7]}
components:
  board: {template: none}
  questions:
    template: none
    rows:
      - {id: plain, topic: sea, copies: 8, reward: {tiles: 1, actions: 1}}
      - {id: rich, reward: {tiles: 2, actions: 3}}
      - {id: last, reward: {tiles: 1, actions: 1}}
  buildings:
    template: none
    rows:
      - {id: clinic, people: 50, minutes: 2, empty_minutes: 1}
      - {id: market, people: 150, minutes: 3, empty_minutes: 1}
      - {id: school, people: 200, minutes: 4, empty_minutes: 1}
  dirt:
    template: none
    rows: &tiles
      - {id: straight, shape: straight, minutes: 1, copies: 6}
      - {id: slow, shape: straight, minutes: 2, copies: 4}
      - {id: bend, shape: bend, minutes: 1, copies: 6}
      - {id: tee, shape: tee, minutes: 2, copies: 4}
      - {id: cross, shape: cross, minutes: 1, copies: 4}
  asphalt:
    template: none
    rows: *tiles
  actions:
    template: none
    rows:
      - {id: one, kind: steps, steps: 1, copies: 14}
      - {id: two, kind: steps, steps: 2, copies: 4}
      - {id: three, kind: steps, steps: 3, copies: 2}
      - {id: landslide, kind: hazard, copies: 4}
      - {id: opening, kind: opening, copies: 4}
      - {id: sign, kind: sign, copies: 4}
  time:
    template: none
    rows:
      - {id: one, value: 1, copies: 24}
      - {id: two, value: 2, copies: 40}
  people:
    template: none
    rows:
      - {id: fifty, value: 50, copies: 10}
      - {id: hundred, value: 100, copies: 10}
  figures:
    template: none
    rows:
      - {id: brown, surface: dirt, copies: 2}
      - {id: grey, surface: asphalt, copies: 2}
