# Words that every kit prints. A kit's own `words` can replace any of them.
parts:
  bookmark: Parts to cut out
  count: Number
  name: Part
  sheets: Sheet
  separator: ", "
  mixed: Several parts
quiz:
  letters: [A, B, C, D, E, F]
