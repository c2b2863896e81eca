take: Take a card             # on the board

# The rulebook prints only the sentences that fit your board and your numbers.
rules:
  start:
    0: Each player or team picks a figure, and stands it beside the first square.
    1: Each player or team picks a figure, and stands it on the first square.
  shuffle: Shuffle each kind of card, and put it face down. When a pile is empty, shuffle its used cards.
  order: The youngest player goes first. Then take turns, going to the left.
  ladder: "{bold}The foot of a ladder:{/bold} climb to its top."
  snake: "{bold}The head of a snake:{/bold} slide down to its tail."
  forward: "{bold}A number with +:{/bold} go forward that many squares."
  back: "{bold}A number with −:{/bold} go back that many squares."
  skip: "{bold}A pause sign:{/bold} miss as many turns as its number."
  event: "{bold}A card sign:{/bold} take a card, and read it aloud. A number with + moves you forward, and one with − moves you back."
  event_skip: "{bold}A card with a pause sign:{/bold} miss as many turns as its number."
  question: "{bold}A question mark:{/bold} another player reads you a question card."
  right: "{bold}A right answer:{/bold} go forward {numbers.right, plural, one {# square} other {# squares}}."
  wrong: "{bold}A wrong answer:{/bold} go back {components.board.row.board.has.wrong_back, plural, one {# square} other {# squares}}."
  wrong_stay: "{bold}A wrong answer:{/bold} stay where you are."
  one_card: Take only one card in a turn. Never go back past the first square.
  finish:
    exact: You need the exact number. If a move would take you too far, stay where you are.
    bounce: You need the exact number. If a move would take you too far, go to the last square, and go back for the rest.
    reach: You do not need the exact number.
