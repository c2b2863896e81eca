# The kit that `kitpress deck` puts a facilitator's questions into.
format: 1
id: deck
language: en
title: "{words.quiz.title}"
components:
  questions:
    title: Question cards
    template: cards/quiz
    quiz: {bank: given on the command line}
