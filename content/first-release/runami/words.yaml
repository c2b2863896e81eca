safe_zone: Safe zone
coast: "Coast: start here"
sides: {dirt: Dirt, asphalt: Asphalt}

topics:
  causes: Causes
  behaviour: How waves behave
  signs: Nature’s warnings
  warnings: Official warnings
  evacuation: Getting to safety
  sea: Boats and harbours
  after: After the waves
  preparing: Being ready
  inclusion: Helping everyone
  history: Stories from the past
  local: Where we live
quiz:
  reward: "{reward.tiles} {icon.tile}  +  {reward.actions} {icon.action}"

setup:
  spare: "{numbers.spare_building, plural, =0 {Leave no building in the box.} other {Leave one building of # people in the box.}}"
  columns: " No two may share a column."
  hands: "Everyone starts with {numbers.starting_steps, plural, =0 {no step chips} one {# one-step chip} other {# one-step chips}} from the red bag. If the first two answers are both right, the second player starts with {numbers.head_start_tiles, plural, =0 {no tiles} one {# tile} other {# tiles}} more than the card gives."

wrong_answer: "{numbers.wrong_answer_minutes, plural, =0 {That ends your turn.} one {Take # minute in time chips, and end your turn.} other {Take # minutes in time chips, and end your turn.}}"

aid:
  title: Your turn
  start: "{icon.ours} Start with {numbers.starting_steps} {icon.step}. First two right? Second player: also {numbers.head_start_tiles} {icon.tile}."
  turn:
    - "{bold}Answer{/bold} a question. If you are wrong, {numbers.wrong_answer_minutes, plural, =0 {your turn ends} other {take # {icon.time} and end your turn}}."
    - "{bold}Draw{/bold} the tiles {icon.tile} and action pieces {icon.action} on the card."
    - "{bold}Move.{/bold} Spend a step {icon.step} to lay a tile, and move onto it. Up to {numbers.walks, plural, one {# time} other {# times}}, walk {icon.walk} onto your own tile, a building, a sign or the safe zone, but never onto grass. You may hop over one opposing tile. Take the minutes {icon.time} of every square."
    - "{bold}Keep{/bold} at most {numbers.hand.tiles} {icon.tile}, {numbers.hand.steps} {icon.step}, {numbers.hand.hazards} {icon.hazard}, {numbers.hand.signs} {icon.sign} and {numbers.hand.openings} {icon.opening}."
  pieces:
    building:
      piece: buildings/school
      text: "{bold}Building.{/bold} Walk in, take its people and its minutes, and turn it over."
    hazard:
      piece: actions/fallen-tree
      text: "{bold}Hazard.{/bold} Put it on an empty square, not touching a hazard or sign. Nobody can go there."
    sign:
      piece: actions/sign
      text: "{bold}Sign.{/bold} Place it like a hazard. Whoever walks onto it must follow the arrow."
    opening:
      piece: actions/opening
      text: "{bold}Opening.{/bold} Remove a hazard or a sign."
  winner: "When one side is safe, the other makes its final run. {bold}Most people {icon.people} wins.{/bold} If equal, fewest minutes {icon.time} wins."

score:
  title: "{kit.title} score sheet"
  game: Game {game}
  lines:
    names: Names
    people: "{icon.people} {bold}People saved{/bold}"
    chips: "{icon.time} Minutes on chips"
    final_run: "{icon.walk} Final run: {numbers.final_run_minutes} for each row left"
    total: "{icon.time} {bold}Minutes in all{/bold}"
  table: Who wins? Most people, then shortest time
  ranks:
    - "{icon.people} Most people\n{icon.time} Short time"
    - "{icon.people} Most people\n{icon.time} Long time"
    - "{icon.people} Fewest people\n{icon.time} Short time"
    - "{icon.people} Fewest people\n{icon.time} Long time"
  ties: With equal people, the shorter time wins. With equal time, more people wins. If both are equal, the side that reached safety wins; if neither did, you share the win.
