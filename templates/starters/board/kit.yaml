# A board game to print. Change the words after each colon, save this file, and run:
#     kitpress build FOLDER
# A line that starts with # is a note, and is never printed. Keep the spaces that start a line.
# A colour is red, orange, yellow, green, blue, purple, brown or grey.
# A picture is a name from `kitpress pictures`, or an SVG, PNG or JPEG file in this folder.
format: 1
id: high-ground
language: en                  # the language that you write in: en, id, sw, ar, ...
title: High Ground
tagline: The river is rising. Reach the shelter!
rules: race

cover:
  art: art/cover.svg
  sky: "#e3f3fa"              # the colour behind the title; for a photo, remove this line
  age: 6                      # of the youngest players
  minutes: 10                 # or the shortest and longest, as [10, 20]
  facts:
    - 2 to 4 players
  # Change this once someone who knows your area has checked every card.
  notice: "{bold}The text was written by an AI model, and needs review by your local disaster authority{/bold} before it is used for teaching."

# The rulebook follows these, and `kitpress simulate FOLDER` plays with them.
numbers:
  players: 4
  finish: reach               # or exact: too high a roll does not move; or bounce: it goes back
  start: 1                    # or 0, to start beside the board

words: rules.yaml             # the sentences that the rulebook chooses from

documents:
  rulebook: rulebook.md       # the rules; open it in any text editor

floor: [board, figures]       # what --scale enlarges, to play on the floor

# What is in the box. To leave a part out, remove its lines here and in rulebook.md.
components:
  board:
    title: Board
    template: boards/track
    rows:
      - id: board
        count: 30             # how many squares the road has
        columns: 5
        colour: green
        squares:              # the special ones; they may also have `to: 9`, `move: -2` or `skip: 1`
          1: {picture: library/flood, title: Start, colour: blue}
          4: &card {picture: library/rain, title: "{words.take}", draw: cards}
          7: *card            # the same as the square marked &card
          12: *card
          15: *card
          18: *card
          22: *card
          25: *card
          28: *card
          30: {picture: library/shelter, title: Shelter, colour: red}

  cards:
    title: Flood cards
    template: cards/event
    defaults:                 # for every card that does not say otherwise
      move: 3                 # squares forward; -2 is back. `skip: 1` misses a turn
    rows:                     # to add a card, copy one and give it an id of its own
      - id: radio
        title: You listen
        text: You follow the flood warnings on the radio.
        picture: library/radio
      - id: bag
        title: You are ready
        text: Your bag holds water, food, medicine and a torch.
        picture: library/emergency-bag
      - id: early
        title: You leave early
        text: When you are told to leave, you go at once.
        picture: library/shelter
      - id: plan
        title: You have a plan
        text: Your family knows the way to high ground.
        picture: library/shelter
      - id: wire
        title: You keep away
        text: You see a fallen power line, stay far from it and tell an adult.
        picture: library/fallen-cable
      - id: water
        copies: 2
        title: Water ahead!
        text: Never walk, swim or drive through flood water. Find another way.
        picture: library/flood
        move: -2
      - id: no-bag
        title: No bag packed
        text: Packing late costs time. Get a bag ready before the rains.
        picture: library/emergency-bag
        move: -2
      - id: no-news
        title: Warning missed
        text: In heavy rain, keep listening for news.
        picture: library/radio
        move: -2

  figures:
    title: Figures
    about: Fold each into a tent, and glue its two flaps together.
    template: pieces/figure
    rows:
      - {id: duck, picture: library/duck, colour: blue}
      - {id: cat, picture: library/cat, colour: purple}
      - {id: frog, picture: library/frog, colour: yellow}
      - {id: rabbit, picture: library/rabbit, colour: red}

  die:
    title: Die
    template: pieces/die
