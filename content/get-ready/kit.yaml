# A race for a whole class. To print only some hazards: kitpress build get-ready --topic floods
format: 1
id: get-ready
language: en
title: Get Ready!
tagline: Know the danger. Make a plan. Race to safety.
rules: race
theme: theme.yaml
words: words.yaml
documents:
  rulebook: rulebook.md
guides:
  guide: guide.md
floor: [board]   # what --scale enlarges

# What players should learn. --topic keeps only the aims of its hazards, and the guide follows them.
aims:
  go-high:
    topic: floods
    text: Before a flood reaches you, go to higher ground.
  stay-out:
    topic: floods
    text: Stay out of floodwater, on foot or in a vehicle.
  stay-healthy:
    topic: floods
    text: After a flood, use safe water, safe food and soap.
  prepare-home:
    topic: cyclones
    text: Before a cyclone, get your home ready and follow official news.
  leave-early:
    topic: cyclones
    text: Leave the coast and weak houses early, before a cyclone arrives.
  stay-inside:
    topic: cyclones
    text: Stay in shelter until officials say that the cyclone is over, and then take care.
  plan-ahead:
    topic: earthquakes
    text: An earthquake can come at any time. Make a plan, and practise it.
  protect-yourself:
    topic: earthquakes
    text: "In an earthquake, in a well-built building: drop, cover and hold on. Outdoors, keep to open ground."
  after-shaking:
    topic: earthquakes
    text: After an earthquake, stay out of damaged buildings. At the coast, go to high ground.

cover:
  age: 8
  minutes: [15, 40]   # about eight games in ten
  art: art/cover.svg
  sky: "#e3f3fa"
  facts:
    - "A class, in {numbers.players, plural, one {# team} other {# teams}}"
    - A die and some beans
    - "{components.questions.pieces} questions"
  notice: "{bold}The questions and messages were written by an AI model, and need review by your local disaster authority{/bold} before they are used for teaching."
  credit: Pictures and text by kitpress, CC BY 4.0.

# The engine plays by these numbers, and the rulebook quotes them.
numbers:
  players: 4      # teams; with only two, lower `minutes` too
  start: 1        # the beans start on the first square
  finish: reach   # no exact roll is needed
  right: 2        # squares forward for a right answer
  wrong: 0
  minutes: 26     # the snakes and ladders are placed so that an average game takes this long
  habits: 9       # the most that go on the board
  seed: 1

# These are guesses. Time a real class, and correct them.
playtest:
  minutes_per_turn: 0.3
  minutes_per_card: 1   # to read it, vote, and hear the reason
  right_answers: 0.7

# What a good game looks like. `kitpress check get-ready --deep` plays until each is met or missed.
targets:
  length: {measure: minutes, min: 22, max: 30}
  fair: {measure: win_rate, min: 19%, max: 31%}
  enough-questions: {measure: questions, min: 12}

components:
  board:
    title: Board
    about: Join its sheets into one.
    template: boards/track
    rows:
      - id: board
        count: 56
        columns: 7
        size: 51mm x 54mm   # large enough for a class to see; without it, the board takes two sheets
        colour: main
        habits: habits.yaml
        # The questions stand in columns, which leaves room between them for snakes and ladders.
        squares:
          1: {title: Start, picture: library/house, colour: green}
          4: &question {draw: questions, title: "{words.question}"}
          7: *question
          8: *question
          11: *question
          14: *question
          15: *question
          18: *question
          21: *question
          22: *question
          25: *question
          28: *question
          29: *question
          32: *question
          35: *question
          36: *question
          39: *question
          42: *question
          43: *question
          46: *question
          49: *question
          50: *question
          53: *question
          56: {title: Ready and safe!, picture: library/family, colour: green}

  questions:
    title: Question cards
    about: The teacher reads each aloud.
    template: cards/quiz
    quiz: {bank: questions.yaml, count: 27}   # one for each aim at each level
