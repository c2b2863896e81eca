# A quiz to print. Change the words after each colon, save this file, and run: kitpress build FOLDER
# A line that starts with # is a note, and is never printed. Keep the spaces that start a line.
format: 1
id: fire-quiz
language: en                  # the language that you write in: en, id, sw, ar, ...
title: Fire Smart
tagline: Get out. Stay out. Call for help.

cover:
  art: art/cover.svg          # an SVG, PNG or JPEG file in this folder
  sky: "#e3f3fa"              # the colour behind the title; for a photo, remove this line
  age: 8                      # of the youngest players
  minutes: 15                 # or the shortest and longest, as [10, 20]
  facts:
    - 2 to 4 players, or teams
    - "{components.questions.pieces} questions"
  # Change this once someone who knows your area has checked every card.
  notice: "{bold}The text was written by an AI model, and needs review by your local fire service{/bold} before it is used for teaching."

theme:
  colours:
    main: "#b3361f"           # headings and letters
    main-tint: "#fde6d8"      # the pale ground behind them

# The rulebook quotes these, so you change each in one place.
numbers:
  stars_to_win: 3

words:
  # Each topic needs a picture with its name: art/topics/prevent.svg, and so on.
  topics:
    prevent: Prevent fire
    alarm: Smoke alarms
    escape: Get out
    help: Get help

documents:
  rulebook: rulebook.md       # the rules; open it in any text editor

# What is in the box. To leave a part out, remove its lines here and in rulebook.md.
components:
  questions:
    title: Question cards
    template: cards/quiz
    quiz: {bank: questions.yaml}   # write your own questions in this file

  stars:
    title: Stars
    template: pieces/token
    rows:
      - {id: star, copies: 12, picture: library/star, shape: square, colour: blue}

  box:
    title: Card box
    about: Glue the two marked flaps inside. The lid tucks in.
    template: pieces/box
    rows:
      - id: box
        holds: questions      # it grows with the deck
        picture: library/fire
        text: "{kit.tagline}"
