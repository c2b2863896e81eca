# RUNAMI with a pencil, for groups of two to four. These rules are ours, not the original game's.
rules: runami-pencil
documents:
  rulebook: lesson/rulebook.md
guides:
  guide: [guide/before.md, lesson/plan.md, guide/talk.md]
floor: [boards]
original: []

cover:
  age: 8
  minutes: [10, 25]
  facts:
    - "{icon.people} 2 to 4 players"
    - "{icon.die} A pencil and a die"
  credit: "{words.pencil.credit}"

numbers:
  board: {columns: 9, rows: 11}
  rounds: 6           # then the wave comes
  questions: 1        # in each turn
  right_squares: 3    # added to the die for a right answer
  safe_people: 1      # for a right answer in the safe zone
  people: {clinic: 2, housing-a: 2, housing-b: 2, housing-c: 3, office: 3, factory: 3, market: 4, school: 5}

playtest:
  mode: group
  players: 4
  board: one
  right_answers: [0.7, 0.7]   # the first player, and the others
  minutes_per_turn: 1         # a guess: one question, a roll and a line

# `check` works out exactly whether each board is fair. `check --deep` also plays for these.
targets:
  fair: {measure: win_rate, min: 45%, max: 55%, set: {playtest.players: 2}}
  length: {measure: minutes, max: 25}
  most-reach-safety: {measure: safe, min: 90%}
  rescuing-pays: {measure: win_rate.skilled, min: 70%, bot: "skilled,rush", rotate: yes, set: {playtest.players: 2}}
  safety-pays: {measure: win_rate.skilled, min: 70%, bot: "skilled,greedy", rotate: yes, set: {playtest.players: 2}}
  knowledge-pays: {measure: win_rate, min: 70%, set: {playtest.players: 2, playtest.right_answers: [0.9, 0.6]}}

components:
  boards:
    title: Boards
    about: A group needs one for each game.
    template: pencil-board
    rows:
      - id: one
        number: 1
        starts: &starts {B1: circle, D1: triangle, F1: square, H1: star}
        buildings: {B2: housing-a, E2: housing-a, H3: market, A4: clinic, D4: housing-c, G5: housing-c, E6: factory, I6: housing-b, C8: housing-b, G8: office, A9: market, I9: school, E11: housing-b, H11: clinic}
        hazards: {C2: broken-road, E3: fallen-tree, B5: electricity, B7: broken-road, F7: fallen-tree, H8: electricity, D9: broken-road, G11: landslide}
      - id: two
        number: 2
        starts: *starts
        buildings: {A3: housing-a, E3: housing-a, C4: housing-b, F5: housing-b, I5: office, D6: market, A7: housing-c, G7: market, E8: factory, B9: school, H9: clinic, D10: clinic, A11: housing-b, F11: housing-c}
        hazards: {G2: broken-road, C3: fallen-tree, F4: electricity, D5: broken-road, H7: fallen-tree, G9: electricity, B10: landslide, E10: landslide}
      - id: three
        number: 3
        starts: *starts
        buildings: {C2: housing-a, G2: housing-a, A3: housing-b, D4: housing-c, H4: market, E6: school, I6: housing-b, B7: office, F8: factory, A9: clinic, I9: housing-b, C10: clinic, G10: housing-c, E11: market}
        hazards: {F3: broken-road, C6: fallen-tree, E7: electricity, H8: broken-road, D9: fallen-tree, B11: landslide, D11: landslide, G11: landslide}
      - id: four
        number: 4
        starts: *starts
        buildings: {C2: housing-a, G2: housing-a, A3: housing-b, E3: office, I4: school, C5: market, A6: clinic, F6: housing-c, D8: market, I8: clinic, A9: housing-b, E10: factory, H10: housing-b, C11: housing-c}
        hazards: {F2: broken-road, C3: fallen-tree, G4: electricity, E5: broken-road, H8: fallen-tree, B9: electricity, D9: broken-road, G11: landslide}

  questions:
    title: Question list
    about: Do not cut it.
    template: cards/quiz-list
    quiz: {bank: questions.yaml, levels: [child], count: 24}
