# Sorting cards with your own messages. Write them in messages.csv, save it, and run:
#     kitpress build FOLDER
# A line that starts with # is a note, and is never printed. Keep the spaces that start a line.
format: 1
id: safe-or-not
language: en                  # the language that you write in: en, id, sw, ar, ...
title: Safe or Not?
tagline: Talk about each card. Where does it belong?
rules: sorting

cover:
  art: art/cover.svg          # an SVG, PNG or JPEG file in this folder
  sky: "#eef7e6"              # the colour behind the title; for a photo, remove this line
  age: 7                      # of the youngest players
  facts:
    - "{components.cards.pieces} cards"
    - "{components.piles.pieces} piles"
  # Change this once someone who knows your area has checked every message.
  notice: "{bold}The text was written by an AI model, and needs review by someone who knows the subject{/bold} before it is used for teaching."

numbers:
  seed: 1                     # another number puts the cards in another order

playtest:
  minutes_per_turn: 1         # to agree on one card

documents:
  rulebook: rulebook.md       # the rules; open it in any text editor

guides:
  answers: answers.md         # the facilitator's key, in a PDF of its own

# What is in the box.
components:
  piles:
    title: Pile labels
    template: label           # templates/label.yaml in this folder
    # There is a label for each name in the column Pile. To choose their order, pictures and
    # colours, remove the # from the next lines, and list every pile.
    # rows:
    #   - {id: safe, title: Safe, picture: library/shield, colour: blue}
    #   - {id: unsafe, title: Unsafe, picture: library/warning, colour: orange}

  cards:
    title: Cards
    template: card
    # Its columns are Message, Picture, Pile and Why. Only the key shows Pile and Why.
    # `kitpress pictures` lists the pictures. Or put your own in this folder, and type their file names.
    messages: messages.csv
    defaults: {size: poker}   # or tarot or jumbo, for a larger group
