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
  minutes: "{low} to {high, plural, one {# minute} other {# minutes}}"
  about_minutes: "About {high, plural, one {# minute} other {# minutes}}"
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
  fallback: "{bold}Some texts are not translated, and are printed in the original language.{/bold}"
