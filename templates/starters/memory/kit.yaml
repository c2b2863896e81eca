# A memory game with your own messages. Write them in messages.csv, save it, and run:
#     kitpress build FOLDER
# A line that starts with # is a note, and is never printed. Keep the spaces that start a line.
format: 1
id: healthy-memory
language: en                  # the language that you write in: en, id, sw, ar, ...
title: Healthy Memory
tagline: Find the pairs. Remember the messages.
rules: memory

cover:
  art: art/cover.svg          # an SVG, PNG or JPEG file in this folder
  sky: "#fff7e3"              # the colour behind the title; for a photo, remove this line
  age: 5                      # of the youngest players
  facts:
    - "{numbers.players, plural, one {# player or team} other {# players or teams}}"
    - "{components.cards.pieces} cards"
  # Change this once someone who knows your area has checked every message.
  notice: "{bold}The text was written by an AI model, and needs review by someone who knows the subject{/bold} before it is used for teaching."

# The cards and the rulebook follow these. `kitpress simulate FOLDER` says how long a game takes.
numbers:
  players: 3                  # 1 to 6 players or teams
  pairs: same                 # or words: one card has the picture, and the other has its words

playtest:
  minutes_per_turn: 0.3       # to turn over two cards

theme:
  colours:
    main: "#0f7173"           # headings and cards
    main-tint: "#d9f0ee"      # the pale ground behind them

words:                        # the rulebook prints only the sentences that fit your numbers
  pair:
    same: A pair is two cards that are the same.
    words: A pair is a picture and the words that go with it.
  order: The youngest player goes first. Then take turns, going to the left.
  miss: Then the next player has a turn.
  winner: The player with the most pairs wins. If several have the most, they all win.
  alone: Count your turns, and try to need fewer next time.

documents:
  rulebook: rulebook.md       # the rules; open it in any text editor

# What is in the box.
components:
  cards:
    title: Cards
    about: Print them on thick paper, so that the pictures do not show through.
    template: card            # templates/card.yaml in this folder
    # Each row makes a pair. Its columns are Message, Picture and Why. `kitpress pictures` lists
    # the pictures. Or put your own in this folder, and type their file names.
    messages: messages.csv
    defaults: {size: 62mm}    # or 90mm, for larger cards
