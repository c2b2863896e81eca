# The answer key, the before and after tests, and their marking sheet.
tests:
  pupil: Pupil code
  date: Date
  groups: {site: School or place, class: Class, sex: Sex, age: Age, disability: Disability}
  choices:
    sex: {female: Female, male: Male}
    disability: {"yes": "Yes", "no": "No"}
  dont_know: I don't know
  tick: "Teacher: tick if right"
  present: Number of people
  # `blanks` and `name` are printed only by a kit that has its own documents/tests.md.
  blanks: "Name: __________________________     Date: ____________"
  code: "Test code: {bold}{deck.test_code}{/bold}"
  instruction:
    choice: Circle the letter of the right answer.
    open: Write your answer on the line.
    mixed: Circle the letter of the right answer. Where there is a line, write your answer on it.
  encouragement: It is fine not to know yet.
  before: "Before {number}: {bold}{answer}{/bold} ({id})"
  after: "After {number}: {bold}{answer}{/bold} ({id})"
  name: Name
  scores: [Before, After, Change]
  not_scored: The questions that the teacher ticks are not part of the score.
  entry: Use one row for each paper. Type the letter that was circled.
key:
  question: "{card.edition} · {bold}{card.id}{/bold}  {card.text}"
  sources: Sources
