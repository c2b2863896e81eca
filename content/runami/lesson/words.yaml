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
