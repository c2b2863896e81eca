# Picture bingo with your own messages. Write them in messages.csv, save it, and run:
#     kitpress build FOLDER
# A line that starts with # is a note, and is never printed. Keep the spaces that start a line.
format: 1
id: ready-bingo
language: en                  # the language that you write in: en, id, sw, ar, ...
title: Ready Bingo
tagline: Listen, look, and shout Bingo!
rules: bingo

cover:
  art: art/cover.svg          # an SVG, PNG or JPEG file in this folder
  sky: "#e3f3fa"              # the colour behind the title; for a photo, remove this line
  age: 5                      # of the youngest players
  facts:
    - "{numbers.boards, plural, one {# board} other {# different boards}}"
    - "{components.calls.pieces} cards to call"
  # Change this once someone who knows your area has checked every message.
  notice: "{bold}The text was written by an AI model, and needs review by someone who knows the subject{/bold} before it is used for teaching."

# The boards and the rulebook follow these. `kitpress simulate FOLDER` says how long a game takes.
numbers:
  boards: 30                  # one for each player; no two are the same
  win: line                   # or full: cover the whole board, which takes longer
  seed: 1                     # another number gives other boards
  size: auto                  # 3 x 3, or 4 x 4 with 24 messages or more; or a number from 2 to 5

playtest:
  minutes_per_turn: 1         # to call one card and talk about it

words:
  board: Board {number}
  win:                        # the rulebook and the boards print the one that you chose
    line: "Cover a whole line: across, down, or from corner to corner."
    full: Cover every square of your board.

documents:
  rulebook: rulebook.md       # the rules; open it in any text editor

# What is in the box.
components:
  boards:
    title: Boards
    template: board           # templates/board.yaml in this folder
    defaults: {colour: main}  # or red, orange, yellow, green, blue, purple, brown or grey

  calls:
    title: Caller's cards
    template: call
    # Its columns are Name, Picture and Message. `kitpress pictures` lists the pictures.
    # Or put your own in this folder, and type their file names.
    messages: messages.csv
    defaults: {colour: main, size: poker}
