# Arabic lines are taller: these sizes keep the marking sheet on one page.
theme:
  styles:
    h1: {size: 22pt}
    h2: {size: 16pt}
    table: {size: 10.5pt}
    table-head: {size: 10.5pt}
