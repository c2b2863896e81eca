# RUNAMI is a game of the UNESCO-IOC Indian Ocean Tsunami Information Centre.
# This is an independent edition, which they have not endorsed.
format: 1
id: runami
language: en
title: RUNAMI
tagline: Know the signs. Plan the route. Reach high ground.
about: For 2 players or 2 teams. The full game, to make once and keep in a box.
rules: runami
theme: theme.yaml
words: words.yaml
documents:
  rulebook: rulebook.md
floor: [board, buildings, dirt, asphalt, actions, figures]   # what --scale enlarges
local_facts: [place, emergency_number, warning_agency, assembly_points]   # what --local gives
guides:
  guide: [guide/before.md, guide/plan.md, guide/talk.md]

# With your own questions, kitpress looks for these words, and says so if the subject is another.
subject: {name: tsunamis, words: [tsunami, تسونامي, สึนามิ, सुनामी, সুনামি]}

# What players should learn. Each question names one, and the deck covers each at every level.
aims:
  ground-shakes: While the ground shakes, drop, cover and hold on. Leave as soon as you can move.
  any-one-sign: "Any ONE sign means go: a strong earthquake, a long earthquake, a sea that suddenly rises or falls, a roar from the sea, or an official warning."
  go-at-once: Go at once. Do not wait, watch, pack or go back.
  where-to-go: Go to high ground or far inland, away from the shore and from rivers.
  stay-until-safe: More waves can come. Stay away until officials say that it is safe.
  at-school: At school, go to the safe place with your class. Your family meets you there.
  be-ready: Know the danger where you live, make a family plan, and practise your route.

tests:
  groups: [sex, age, disability]

cover:
  age: 8
  minutes: [25, 40]
  art: art/cover.svg
  sky: "#e3f3fa"
  facts:
    - "{icon.people} 2 players, or 2 teams"
    - "{icon.question} {components.questions.pieces} questions"
  notice: "{bold}The questions were written by an AI model, and need review by your local disaster authority{/bold} before they are used for teaching."
  credit: A game of the UNESCO-IOC Indian Ocean Tsunami Information Centre. This is an independent edition, which they have not endorsed. Pictures and text by kitpress, CC BY 4.0.

# The engine plays by these numbers, and the cards and rulebook quote them.
numbers:
  # Stated by the original game
  start_people: 50            # people that each player starts with
  hand: {tiles: 3, steps: 3, hazards: 1, openings: 1, signs: 1}   # the most that a player may keep
  # Ours

  board: {columns: 12, rows: 14, blocked: []}   # its size in squares, and a river, such as [C4, D4]
  first_building_row: 4       # a good first card can reach it; any nearer favours the first player
  safety_bonus: 100           # people added to the score of the side that reaches the safe zone
  regroup_minutes: 3          # time lost for going back, which frees a figure that is shut in
  deck_passes: 2              # the siren sounds when the deck has been used this many times
  # Extra rules, all switched off. If you switch one on, the rulebook explains it.
  walks: 0                    # the most free moves in one turn; 0 is no limit
  wrong_answer_minutes: 0     # time lost for a wrong answer
  final_run_minutes: 0        # for each row still ahead of a figure at the end
  starting_steps: 0           # one-step chips for every player
  head_start_tiles: 0         # extra for the second player, if the first two answers are right
  spare_building: 0           # a building with this many people stays in the box
  own_columns: no             # no two buildings share a column

playtest:
  mode: duel
  first: dirt
  right_answers: [0.85, 0.85] # how often each side's bots answer rightly
  toss: no                    # with yes, a coin decides which side has which rate
  minutes_per_question: 1     # a guess, for working out the length of a game

variants:
  duel:
    title: Two players
    set: {playtest.mode: duel}
  teams:
    title: Two teams, each sharing a figure
    set: {playtest.mode: teams}
  four-figures:
    title: Two teams, with a figure for each player
    set: {playtest.mode: four-figures}
  lesson:
    title: Lesson edition
    about: For each group of 2 to 4 in a class. They draw their routes on one sheet.
    file: lesson/edition.yaml
  class:
    title: Class edition
    about: For the whole room, in 2 teams. There is one board, and every child votes.
    file: class/edition.yaml

# What the original game states. If you change a number above, the print says so.
original:
  - numbers.start_people: 50
  - numbers.hand: {tiles: 3, steps: 3, hazards: 1, openings: 1, signs: 1}
  - components.buildings.rows.*.people: [50, 100, 100, 150, 150, 150, 150, 200]

# What a good game looks like. `kitpress check runami --deep` plays until each is met or missed.
targets:
  fair: {measure: win_rate, min: 45%, max: 55%, variants: &modes [duel, teams, four-figures]}
  length: {measure: minutes, min: 25, max: 40, variants: *modes}
  rescuing-pays:
    measure: win_rate.skilled
    min: 60%
    bot: skilled,rush
    rotate: yes
    variants: *modes
  safety-pays: {measure: outside_wins, max: 5%, variants: *modes}
  knowledge-pays:
    measure: first_rate_wins
    min: 70%
    set: {playtest.right_answers: [0.85, 0.65], playtest.toss: yes}
    variants: *modes
  big-steps-matter: {measure: long_moves, min: 15%, variants: *modes}
  enough-pieces: {measure: shortage, max: 1%, variants: *modes}

components:
  board:
    title: Board
    about: Join its sheets into one.
    template: board
    rows:
      - {id: board}   # for your own map or photo, add `background: art/our-map.jpg`

  questions:
    title: Question cards
    about: One player reads each aloud.
    template: cards/quiz
    expect: 40
    quiz:
      bank: questions.yaml
      # Dealt onto whichever questions are picked, so new questions cannot unbalance the game.
      rewards:
        - {copies: 20, tiles: 1, actions: 1}
        - {copies: 13, tiles: 1, actions: 2}
        - {copies: 3, tiles: 2, actions: 2}
        - {copies: 4, tiles: 3, actions: 2}

  buildings:
    title: Buildings
    about: Each has two sides.
    template: building
    expect: 8
    # A row may also have a picture and a square of its own: `picture: library/mosque, at: F9`.
    rows:
      - {id: clinic, name: Clinic, people: 50, minutes: 2, empty_minutes: 1}
      - {id: housing-a, name: Stilt houses, people: 100, minutes: 3, empty_minutes: 1}
      - {id: housing-b, name: Cottages, people: 100, minutes: 3, empty_minutes: 1}
      - {id: housing-c, name: Flats, people: 150, minutes: 4, empty_minutes: 1}
      - {id: factory, name: Factory, people: 150, minutes: 3, empty_minutes: 1}
      - {id: office, name: Office, people: 150, minutes: 3, empty_minutes: 1}
      - {id: market, name: Market, people: 150, minutes: 3, empty_minutes: 1}
      - {id: school, name: School, people: 200, minutes: 3, empty_minutes: 1}

  # As printed, a straight is open north and south, a bend south and east,
  # and a tee west, east and south.
  dirt:
    title: Dirt tiles
    about: For the brown bag.
    template: tile
    expect: 30
    rows: &tiles
      - {id: straight-1, shape: straight, minutes: 1, copies: 4}
      - {id: straight-2, shape: straight, minutes: 2, copies: 4}
      - {id: bend-1, shape: bend, minutes: 1, copies: 4}
      - {id: bend-2, shape: bend, minutes: 2, copies: 4}
      - {id: tee-1, shape: tee, minutes: 1, copies: 4}
      - {id: tee-2, shape: tee, minutes: 2, copies: 4}
      - {id: cross-1, shape: cross, minutes: 1, copies: 3}
      - {id: cross-2, shape: cross, minutes: 2, copies: 3}

  asphalt:
    title: Asphalt tiles
    about: For the grey bag.
    template: tile
    expect: 30
    rows: *tiles

  actions:
    title: Action pieces
    about: Step chips, hazards, openings and signs, for the red bag.
    template: action
    expect: 30
    rows:
      - {id: steps-1, kind: steps, steps: 1, copies: 12}
      - {id: steps-2, kind: steps, steps: 2, copies: 4}
      - {id: steps-3, kind: steps, steps: 3, copies: 3}
      - {id: landslide, kind: hazard}
      - {id: electricity, kind: hazard}
      - {id: fallen-tree, kind: hazard}
      - {id: broken-road, kind: hazard}
      - {id: opening, kind: opening, copies: 4}
      - {id: sign, kind: sign, copies: 3}

  time:
    title: Time chips
    about: The score sheet does the same job.
    template: time-chip
    optional: yes
    expect: 88
    rows:
      - {id: one, value: 1, copies: 6}
      - {id: two, value: 2, copies: 82}

  people:
    title: People chips
    about: The score sheet does the same job.
    template: people-chip
    optional: yes
    expect: 20
    rows:
      - {id: fifty, value: 50, copies: 8}
      - {id: hundred, value: 100, copies: 12}

  figures:
    title: Figures
    about: Fold into a tent, and glue one flap over the other.
    template: figure
    expect: 4
    rows:
      - {id: dirt-1, surface: dirt, art: 1}
      - {id: dirt-2, surface: dirt, art: 2}
      - {id: asphalt-1, surface: asphalt, art: 3}
      - {id: asphalt-2, surface: asphalt, art: 4}

  labels:
    title: Bag labels
    about: Stick them on bags, cups or envelopes.
    template: label
    expect: 3
    rows:
      - id: dirt
        colour: dirt-tint
        name: Brown bag
        holds: "{components.dirt.pieces} dirt tiles"
      - id: asphalt
        colour: asphalt-tint
        name: Grey bag
        holds: "{components.asphalt.pieces} asphalt tiles"
      - id: actions
        colour: actions-tint
        name: Red bag
        holds: "{components.actions.pieces} action pieces"

  aid:
    title: Player aids
    template: aid
    rows:
      - {id: aid, copies: 2}

  score:
    title: Score sheet
    about: It has tracks for people and minutes.
    template: score-sheet
