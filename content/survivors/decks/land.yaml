# Drawn after gathering at a centre. Each card's rule text is made from its effect.
- id: quiet-day
  copies: 2
  title: Quiet day
  story: Only the wind moves in the palms.
  effect: {}
- id: butterflies
  copies: 2
  title: Butterflies
  story: They dance around you as you work.
  effect: {}
- id: old-carving
  copies: 2
  title: Old carving
  story: Someone was here long before you.
  effect: {}
- id: rich-find
  copies: 4
  title: Rich find
  story: There is more here than you hoped.
  effect: {gain_gathered: 2}
- id: wild-potatoes
  copies: 2
  title: Wild potatoes
  story: You pull a weed and find your dinner.
  effect: {gain: {potato: 2}}
- id: spring
  copies: 2
  title: Cool spring
  story: You drink, and feel strong again.
  effect: {heal: 1}
- id: crab
  copies: 2
  title: Giant crab
  story: That was not a stone.
  threat: animal
  effect: {lose_health: 1}
- id: monkey
  copies: 2
  title: Angry monkey
  story: It throws coconuts, and its aim is good.
  threat: animal
  effect: {lose_health: 1}
- id: boar
  copies: 2
  title: Wild boar
  story: It charges out of the bushes.
  threat: animal
  effect: {lose_health: 2}
- id: snake
  copies: 2
  title: Snake
  story: One of the vines begins to hiss.
  threat: animal
  effect: {lose_health: 2}
- id: crocodile
  title: Crocodile
  story: The log opens its eyes.
  threat: animal
  effect: {lose_health: 2}
- id: thorns
  copies: 4
  title: Thorns
  story: You reach in without looking.
  threat: mishap
  effect: {lose_health: 1}
- id: torn-basket
  copies: 3
  title: Torn basket
  story: Your load feels strangely light.
  threat: mishap
  effect: {halve: gathered}
