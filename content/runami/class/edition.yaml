# RUNAMI on one board for the whole room. These rules are ours, not the original game's.
rules: runami-pencil
documents:
  rulebook: class/rulebook.md
guides:
  guide: [guide/before.md, class/plan.md, guide/talk.md]
floor: [boards]
original: []

cover:
  age: 7
  minutes: [20, 30]
  facts:
    - "{icon.people} 2 teams of any size"
    - "{icon.die} A pen and a die"
  credit: "{words.pencil.credit}"

numbers:
  board: {columns: 9, rows: 9}
  rounds: 5           # then the wave comes
  questions: 2        # in each round; both teams vote on each
  right_squares: 2    # added to the die for each right answer
  safe_people: 1      # for a right answer in the safe zone
  people: {clinic: 2, housing-a: 2, housing-b: 2, housing-c: 3, office: 3, factory: 3, market: 4, school: 5}

playtest:
  mode: class
  players: 2
  right_answers: [0.7, 0.7]
  minutes_per_turn: 2.5   # a guess: a round has two votes of 1.5 minutes, and two moves of 1 minute

# `check` works out exactly whether the board is fair. `check --deep` also plays for these.
targets:
  fair: {measure: win_rate, min: 45%, max: 55%}
  length: {measure: minutes, max: 30}
  most-reach-safety: {measure: safe, min: 90%}
  rescuing-pays: {measure: win_rate.skilled, min: 70%, bot: "skilled,rush", rotate: yes}
  safety-pays: {measure: win_rate.skilled, min: 70%, bot: "skilled,greedy", rotate: yes}
  knowledge-pays: {measure: win_rate, min: 70%, set: {playtest.right_answers: [0.9, 0.6]}}

components:
  boards:
    title: Board
    about: Join its sheets into one, or copy it onto a blackboard.
    template: pencil-wall
    rows:
      - id: one
        number: 1
        starts: {C1: circle, G1: triangle}
        buildings: {C2: housing-a, G2: housing-a, A3: office, E4: school, H4: housing-b, B5: factory, D6: market, G6: housing-c, I7: housing-b, C8: housing-b, A9: clinic, G9: housing-c}
        hazards: {H2: broken-road, D3: fallen-tree, G5: electricity, C7: broken-road, B9: landslide, E9: landslide}

  questions:
    title: Question list
    about: Do not cut it.
    template: cards/quiz-list
    quiz: {bank: questions.yaml, levels: [child], count: 10}   # a game asks them all, so it covers every aim
