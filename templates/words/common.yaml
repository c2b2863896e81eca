# Words that every kit prints. A kit's own `words` can replace any of them.
parts:
  bookmark: Parts to cut out
  count: Number
  name: Part
  sheets: Sheet
quiz:
  letters: {1: A, 2: B, 3: C, 4: D, 5: E, 6: F}
  answer: "{bold}Answer: {letters}.{/bold} {explanation}"
topics: {}
levels: {child: Child, teen: Teen, adult: Adult}
glue: Glue
