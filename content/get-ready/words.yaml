topics:
  floods: Floods
  cyclones: Cyclones
  earthquakes: Earthquakes

question: Question   # on the board

# The rulebook prints the sentences that fit the numbers.
rules:
  start:
    0: Put each team’s bean beside the first square.
    1: Put each team’s bean on the first square.
  right: "{bold}Right:{/bold} go forward {numbers.right, plural, one {# square} other {# squares}}."
  wrong_stay: "{bold}Wrong:{/bold} stay where you are."
  wrong_back: "{bold}Wrong:{/bold} go back {components.board.row.board.has.wrong_back, plural, one {# square} other {# squares}}."
  finish:
    reach: You do not need the exact number.
    exact: If a move would take you too far, stay where you are.
    bounce: If a move would take you too far, go to the last square, and go back for the rest.

habits:
  square: Square
  habit: What you do
  why: Why it matters

# The guide prints these for the aims that --topic keeps.
talk:
  go-high: Where does water collect here? Which way leads to high ground, and what could block it?
  stay-out: Why do people go into floodwater? What could you say to stop a friend?
  stay-healthy: After a flood, where would your family get safe water?
  prepare-home: What could a cyclone blow away near your home? How would you hear the warning?
  leave-early: Where is our cyclone shelter? What makes it hard for a family to leave early, and who can help?
  stay-inside: The wind has stopped, and someone wants to go out. What do you tell them?
  plan-ahead: Where will your family meet after an earthquake? Who will need help to get there?
  protect-yourself: Look around this room. What could fall in an earthquake, and where would you be safest?
  after-shaking: The shaking has stopped. Which way does our class go, and where do we wait?
ask:
  floods: "{bold}Floods:{/bold} how warnings are given here, where the high ground is, and how to make water safe to drink."
  cyclones: "{bold}Cyclones:{/bold} what each warning level means here, where the shelters are, and how many days of food and water to keep."
  earthquakes: "{bold}Earthquakes:{/bold} what to do in the buildings here. The cards’ advice on taking cover is for well-built buildings. It differs for earthen and other weak houses."
