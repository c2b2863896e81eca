# The before and after tests, and their marking sheet.
tests:
  blanks: "Name: ____________________________________     Date: ________________"
  several: More than one answer is right.
  before: Before {number}
  after: After {number}
  name: Name
  scores: [Before, After, Change]
