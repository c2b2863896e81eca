# Words that every kit prints. A kit's own `words` can replace any of them.
parts:
  bookmark: Parts to cut out
  pages: Pages to play on
  optional: (optional)
  count: Number
  name: Part
  sheets: Sheet
cover:
  age: Age {kit.age} and up
  ours: "{bold}This edition is our own.{/bold} Its rules are not those of the original game."
  changed: "{bold}These numbers were changed, so they do not come from the original game.{/bold} Its values are in brackets: {kit.changed}"
  minutes: "{low} to {high, plural, one {# minute} other {# minutes}}"
  about_minutes: "About {high, plural, one {# minute} other {# minutes}}"
editions:
  head: {edition: Which edition do you need?, age: Age, minutes: Minutes to play, pieces: Pieces to cut}
  standard: Standard edition
  this: (this one)
making:
  none: "{bold}There is nothing to cut out.{/bold}"
  work: "{bold}Pieces to cut: {print.making.pieces}. Minutes to make this kit: about {print.making.minutes}.{/bold}"
  basis: "This estimate allows {print.making.seconds_per_piece} seconds to cut each piece, and {print.making.minutes_per_sheet} minutes for each sheet that is glued or folded. Optional parts are not counted."
quiz:
  title: Quiz
  letters: {1: A, 2: B, 3: C, 4: D, 5: E, 6: F}
  answer: "{icon.right} {bold}{answer}{/bold}"
  several: More than one answer is right.
  "true": "True"
  "false": "False"
flipchart:
  read: Read this aloud.
  ask: Ask everyone to point at an answer. Ask why they chose it.
  ask_open: Ask the group for their answers.
  tell: Then tell the answer.
review:
  needed: "{bold}The questions need review by your local authority{/bold} before they are used for teaching."
  done: "{bold}The questions were reviewed by {local.reviewed_by}{/bold} (code {deck.review_code})."
topics: {}
levels: {child: Child, teen: Teen, adult: Adult}
glue: Glue
local:
  emergency_number: "Emergency number: {bold}{local.emergency_number}{/bold}"
  warning_agency: "Official warnings: {bold}{local.warning_agency}{/bold}"
  assembly_points: "Assembly points: {bold}{local.assembly_points}{/bold}"
translation:
  draft: "{bold}This translation is an unreviewed draft.{/bold}"
  model: "{bold}Some or all of it was written by an AI model.{/bold}"
  fallback: "{bold}Some texts are not translated, and are printed in the original language.{/bold}"
