safe_zone: Safe zone
coast: "Coast: start here"
glue: Glue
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
levels: {child: Child, teen: Teen, adult: Adult}
quiz:
  reward: "{reward.tiles} {icon.tile}  +  {reward.actions} {icon.action}"

aid:
  title: Your turn
  turn:
    - "{bold}Answer{/bold} a question. If you are wrong, your turn ends."
    - "{bold}Draw{/bold} the tiles {icon.tile} and action pieces {icon.action} on the card."
    - "{bold}Move.{/bold} Each tile you lay costs one step {icon.step}. You may also walk {icon.walk} up to {numbers.walks, plural, one {# square} other {# squares}} for free. Take the minutes {icon.time} of every square you enter."
    - "{bold}Keep{/bold} at most {numbers.hand.tiles} {icon.tile}, {numbers.hand.steps} {icon.step}, {numbers.hand.hazards} {icon.hazard}, {numbers.hand.signs} {icon.sign} and {numbers.hand.openings} {icon.opening}."
  pieces:
    building:
      piece: buildings/school
      text: "{bold}Building.{/bold} Walk in, take its people and its minutes, and turn it over."
    hazard:
      piece: actions/fallen-tree
      text: "{bold}Hazard.{/bold} Put it on an empty square. Nobody can go there."
    sign:
      piece: actions/sign
      text: "{bold}Sign.{/bold} Put it on an empty square. Whoever walks onto it must follow the arrow."
    opening:
      piece: actions/opening
      text: "{bold}Opening.{/bold} Remove a hazard or a sign."
  winner: "The game ends when a side is safe. {bold}Most people {icon.people} wins.{/bold} If equal, fewest minutes {icon.time} wins."

score:
  title: "{kit.title} score sheet"
  game: Game {game}
  lines:
    names: Names
    people: "{icon.people} {bold}People saved{/bold}"
    chips: "{icon.time} Minutes on chips"
    final_run: "{icon.walk} Final run: {numbers.final_run_minutes} for each row left"
    total: "{icon.time} {bold}Minutes in all{/bold}"
  table: Who wins?
  ranks:
    - "{icon.people} Most people\n{icon.time} Short time"
    - "{icon.people} Most people\n{icon.time} Long time"
    - "{icon.people} Fewest people\n{icon.time} Short time"
    - "{icon.people} Fewest people\n{icon.time} Long time"
  ties: With equal people, the shorter time wins. With equal time, more people wins. If both are equal, the side that reached safety wins; if neither did, you share the win.
