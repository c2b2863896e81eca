format: 1
id: mosquito
language: en
title: Tip It Out!
tagline: Stop the mosquitoes together, before dengue spreads.
rules: mosquito

cover:
  art: art/cover.svg
  sky: "#dff3fb"
  age: 7
  minutes: 15
  facts:
    - 2 to 4 players, one team
  notice: "{bold}The health advice was written by an AI model, and needs review by your local health authority{/bold} before it is used for teaching."

numbers:
  actions: 3        # in a turn
  draws: 2          # rain cards after each turn
  puddles: 3        # larvae that a yard can hold
  first_larvae: 1   # in each yard at the start
  swarm: 5          # mosquitoes that lose the game

playtest:
  players: 3

targets:
  winnable: {measure: win_rate, min: 60%, max: 85%}
  pair: {measure: win_rate, set: {playtest.players: 2}, min: 50%, max: 90%}
  four: {measure: win_rate, set: {playtest.players: 4}, min: 50%, max: 90%}
  needs-thought: {measure: win_rate, bot: random, max: 5%}
  short: {measure: minutes, min: 12, max: 18}

words:
  yards:
    drum: Water drum
    tyre: Old tyre
    pot: Plant saucer
    gutter: Roof gutter
    bucket: Bucket
    rubbish: Rubbish
  swarm: "{numbers.swarm, plural, one {# mosquito} other {# mosquitoes}}, and dengue spreads!"

theme:
  colours:
    main: "#0b6e75"
    red: "#c93c2c"
    yellow: "#ffc83d"
    green: "#2f7a40"
    blue: "#2468a2"
    brown: "#8f552c"
  radius: 3mm

documents:
  rulebook: rulebook.md

components:
  board:
    title: Village
    template: village
    rows:
      - id: village
        yards: [drum, tyre, pot, gutter, bucket, rubbish]   # in order round the path
        pictures:
          drum: library/water-drum
          tyre: library/tyre
          pot: library/flower-pot
          gutter: library/gutter
          bucket: library/bucket
          rubbish: library/standing-water

  rain:
    title: Rain cards
    template: cards/picture
    expect: 24
    defaults:
      size: bridge
      back: {title: Rain, picture: library/rain, decorative: yes}
    rows: rain.csv

  tokens:
    title: Tokens
    template: pieces/token
    defaults: {shape: square, size: 20mm}
    rows:
      - {id: larva, copies: 18, picture: library/larva, colour: blue}
      - {id: mosquito, copies: 5, picture: library/mosquito, colour: red}
      - {id: shield, copies: 3, picture: library/shield, colour: green}

  figures:
    title: Neighbours
    about: Fold each into a tent, and glue its two flaps together.
    template: pieces/figure
    rows:
      - {id: pupil, title: Pupil, picture: library/girl, colour: red}
      - {id: farmer, title: Farmer, picture: library/farmer, colour: yellow}
      - {id: nurse, title: Nurse, picture: library/nurse, colour: main}
      - {id: teacher, title: Teacher, picture: library/teacher, colour: blue}
