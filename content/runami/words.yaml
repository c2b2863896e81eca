safe_zone: Safe zone
coast: "Coast: start here"
sides: {dirt: Dirt, asphalt: Asphalt}

# Every edition prints this one warning.
go_now: |-
  {bold}Any ONE of these signs means go. Do not wait for a second sign.{/bold}
  • An earthquake is strong, or it lasts a long time.
  • The sea suddenly rises, or suddenly falls.
  • The sea roars.
  • Officials tell you to leave.
  While the ground shakes, drop, cover and hold on. As soon as you can move, go straight to high ground or far inland. Do not go back for anything.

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

safety_bonus: "{bold}Reaching safety pays.{/bold} When your side reaches the safe zone, add {bold}{numbers.safety_bonus} people{/bold} to your score. A side that is still outside keeps only the people that it has.\u00a0{icon.ours}"
siren: "{numbers.deck_passes, plural, one {When the questions run out} other {When the questions run out, shuffle the used pile and go on. When you have been through them # times}}, {bold}the siren sounds{/bold} and the game ends. Nobody adds any more people.\u00a0{icon.ours}"

# Each of these is printed only if its number in kit.yaml is switched on.
extra:
  spare: "Leave one building of {numbers.spare_building} people in the box.\u00a0{icon.ours}"
  columns: "No two buildings may share a column.\u00a0{icon.ours}"
  steps: "Everyone starts with {numbers.starting_steps, plural, one {# one-step chip} other {# one-step chips}} from the red bag.\u00a0{icon.ours}"
  head_start: "If the first two answers are both right, the second player draws {numbers.head_start_tiles, plural, one {# tile} other {# tiles}} more than the card gives.\u00a0{icon.ours}"
  wrong_answer: "A wrong answer adds {numbers.wrong_answer_minutes, plural, one {# minute} other {# minutes}} to your score.\u00a0{icon.ours}"
  walks: "You may make only {numbers.walks, plural, one {# free move} other {# free moves}} in a turn. A hop does not count as one.\u00a0{icon.ours}"
  final_run: "At the end, a figure that is still outside adds {numbers.final_run_minutes, plural, one {# minute} other {# minutes}} for each row ahead of it.\u00a0{icon.ours}"

aid:
  title: Your turn
  turn:
    - "{bold}Answer{/bold} a question. The reader hides the card. If you are wrong, your turn ends."
    - "{bold}Draw{/bold} the tiles {icon.tile} and action pieces {icon.action} that the card shows."
    - "{bold}Move.{/bold} Each step {icon.step} lets you lay one tile and move onto it. {bold}Roads must connect.{/bold} Moving onto your tiles, a building, a sign or the safe zone is free. Add the minutes {icon.time} of every square."
    - "{bold}Keep{/bold} at most {numbers.hand.tiles} {icon.tile}, {numbers.hand.steps} {icon.step}, {numbers.hand.hazards} {icon.hazard}, {numbers.hand.signs} {icon.sign} and {numbers.hand.openings} {icon.opening}."
  crossing: "{bold}Two players:{/bold} you may hop over one of your opponent’s tiles. {bold}Teams:{/bold} do not hop. Use anyone’s roads, and exchange pieces with your partner."
  pieces:
    building:
      piece: buildings/school
      text: "{bold}Building.{/bold} Go in, add its people and its minutes, and turn it over."
    hazard:
      piece: actions/fallen-tree
      text: "{bold}Hazard.{/bold} Put it on an empty square, not touching a hazard or sign. Nobody can go there."
    sign:
      piece: actions/sign
      text: "{bold}Sign.{/bold} Place it like a hazard. Whoever moves onto it must follow the arrow."
    opening:
      piece: actions/opening
      text: "{bold}Opening.{/bold} Remove a hazard or a sign."
  winner: "The game ends when one side is safe.{numbers.safety_bonus, plural, =0 {} other { That side adds # people.}} {bold}Most people {icon.people} wins.{/bold} If equal, fewest minutes {icon.time} wins."

score:
  title: "{kit.title} score sheet"
  how: "Put a bean or a small stone on each track, or mark it with a pencil. Start with {numbers.start_people} people for each player on your side, and no minutes."
  names: "Names:"
  people: "{icon.people} People"
  minutes: "{icon.time} Minutes"
  bonus: "When your side reaches the safe zone, add {numbers.safety_bonus} people."
  table: Who wins? Most people, then shortest time
  ranks:
    - "{icon.people} Most people\n{icon.time} Short time"
    - "{icon.people} Most people\n{icon.time} Long time"
    - "{icon.people} Fewest people\n{icon.time} Short time"
    - "{icon.people} Fewest people\n{icon.time} Long time"
  ties: With equal people, the shorter time wins. With equal time, more people wins. If both are equal, the side that reached safety wins; if neither did, you share the win.

# The lesson and class editions both print these, so each is translated once.
pencil:
  rounds: Rounds
  move: "{icon.die} + {numbers.right_squares} for each right answer. {bold}Go up or sideways, never back toward the sea.{/bold}"
  arrive: "{icon.wave} Reach the safe zone before the wave, or your people do not count."
  ours: "{icon.ours} We made these rules for schools. They are not the original game’s."
  goal: "Plan an escape route. {bold}Bring the most people to the safe zone before the wave.{/bold}"
  roll: "{bold}Roll{/bold} the die, whether you were right or wrong. Add {numbers.right_squares} for each right answer in this round."
  draw: "{bold}Draw{/bold} your line on through that many squares: up or sideways, never down or across a corner. Never enter a square that has a striped edge, or one that you have been in. Draw your mark where you stop, and cross out your old mark."
  rescue: "{bold}Rescue.{/bold} For each building that you enter, write its number {icon.people} in your box, and keep going. Others may use the same squares and buildings."
  safe: "{bold}The safe zone{/bold} counts as one more square, above the top row. Stop there, even with squares left, and stay. In later turns, only answer: write {numbers.safe_people} in your box for each right answer."
  wave: "{bold}The wave.{/bold} When everyone has had a turn, cross out a round. After round {numbers.rounds}, the wave comes. Only those in the safe zone add up their numbers. The highest total wins, and equal totals share the win. If nobody is safe, nobody wins."
  detours: "{bold}This game is about planning. In a real tsunami, nobody makes a detour.{/bold}"
  credit: Based on a game of the UNESCO-IOC Indian Ocean Tsunami Information Centre. These rules are our own, and they have not endorsed them. Pictures and text by kitpress, CC BY 4.0.
  no_die: No die? Draw from six slips of paper, numbered from one to six, and put the slip back.
