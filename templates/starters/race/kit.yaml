# Snakes and ladders with your own messages. Write them in habits.csv, save it, and run:
#     kitpress build FOLDER
# A line that starts with # is a note, and is never printed. Keep the spaces that start a line.
format: 1
id: healthy-race
language: en                  # the language that you write in: en, id, sw, ar, ...
title: Healthy Race
tagline: Good habits take you up. Bad habits bring you down.
rules: race

cover:
  art: art/cover.svg          # an SVG, PNG or JPEG file in this folder
  sky: "#e3f3fa"              # the colour behind the title; for a photo, remove this line
  age: 6                      # of the youngest players
  facts:
    - "{numbers.players, plural, one {# player or team} other {# players or teams}}"
    - About {numbers.minutes, plural, one {# minute} other {# minutes}}
  # Change this once someone who knows your area has checked every message.
  notice: "{bold}The text was written by an AI model, and needs review by someone who knows the subject{/bold} before it is used for teaching."

# The board and the rulebook follow these.
numbers:
  players: 4                  # 1 to 6 players or teams
  minutes: 20                 # the snakes and ladders are placed so that a game takes this long
  finish: reach               # or exact: too high a roll does not move; or bounce: it goes back
  start: 1                    # or 0, to start beside the board
  seed: 1                     # another number gives another board

words: rules.yaml             # the sentences that the rulebook chooses from

documents:
  rulebook: rulebook.md       # the rules; open it in any text editor

floor: [board, figures]       # what --scale enlarges, to play on the floor

# What is in the box.
components:
  board:
    title: Board
    template: boards/track
    rows:
      - id: board
        colour: blue
        habits: habits.csv    # each good one becomes a ladder, and each bad one a snake
        # The size is chosen to suit the habits and the minutes. To fix it, add `count: 48` and `columns: 6`.
        # For more special squares, remove the # from the next lines.
        # squares:
        #   11: {move: 3, title: You help a friend}
        #   30: {skip: 1, title: You stop to rest}

  figures:
    title: Figures
    about: Fold each into a tent, and glue its two flaps together.
    template: pieces/figure
    rows:
      - {id: duck, picture: library/duck, colour: blue}
      - {id: cat, picture: library/cat, colour: purple}
      - {id: frog, picture: library/frog, colour: yellow}
      - {id: rabbit, picture: library/rabbit, colour: red}
      - {id: fish, picture: library/fish, colour: green}
      - {id: chicken, picture: library/chicken, colour: orange}

  die:
    title: Die
    template: pieces/die
