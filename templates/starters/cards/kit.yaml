# A card game to print. Change the words after each colon, save this file, and run:
#     kitpress build FOLDER
# A line that starts with # is a note, and is never printed. Keep the spaces that start a line.
format: 1
id: healthy-pairs
language: en                  # the language that you write in: en, id, sw, ar, ...
title: Healthy Pairs
tagline: Find the pairs. Learn the habits.

cover:
  art: art/cover.svg          # an SVG, PNG or JPEG file in this folder
  sky: "#fff7e3"              # the colour behind the title; for a photo, remove this line
  age: 6                      # of the youngest players
  minutes: 15                 # or the shortest and longest, as [10, 20]
  facts:
    - 2 to 4 players
    - "{components.cards.pieces} cards"
  # Change this once someone who knows your area has checked every card.
  notice: "{bold}The text was written by an AI model, and needs review by a local health worker{/bold} before it is used for teaching."

theme:
  colours:
    main: "#0f7173"           # headings, card backs and the box
    main-tint: "#d9f0ee"      # the pale ground behind them

documents:
  rulebook: rulebook.md       # the rules; open it in any text editor

# What is in the box. To leave a part out, remove its lines here and in rulebook.md.
components:
  cards:
    title: Habit cards
    template: cards/picture   # or cards/text, for more words and a smaller picture
    # Open cards.csv in a spreadsheet program. Each row is a card, and `copies` says how many.
    # A colour is red, orange, yellow, green, blue, purple, brown or grey.
    # `kitpress pictures` lists the pictures. Or put your own in the folder art, and write art/cup.png.
    rows: cards.csv
    defaults:                 # the same for every card
      size: poker             # or tarot, for larger cards; change the box's size too
      back:
        title: "{kit.title}"
        picture: library/soap
        colour: main
        decorative: yes       # the back is printed only with --layout duplex or --layout fold

  box:
    title: Card box
    about: Glue the two marked flaps inside. The lid tucks in.
    template: pieces/box
    rows:
      - id: box
        holds: cards          # it grows with the deck
        size: poker
        picture: library/soap
        text: "{kit.tagline}"
