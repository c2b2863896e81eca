# Drawn after gathering at a corner. Each card's rule text is made from its effect.
- id: sea-view
  copies: 3
  title: Empty sea
  story: You look for a sail, but there is none.
  effect: {}
- id: parrot
  copies: 4
  title: Parrot
  story: It has learned to say your name.
  effect: {}
- id: turtle
  copies: 3
  title: Turtle
  story: You wait while it crosses the path.
  effect: {}
- id: stray-potato
  copies: 4
  title: Stray potato
  story: The rain has washed it out of the ground.
  effect: {gain: {potato: 1}}
- id: driftwood
  copies: 2
  title: Driftwood
  story: It is dry, straight and strong.
  effect: {gain: {wood: 1}}
- id: loose-stone
  title: Loose stone
  story: It rolls to a stop at your feet.
  effect: {gain: {rock: 1}}
- id: hanging-vine
  title: Hanging vine
  story: One good pull, and it is yours.
  effect: {gain: {vine: 1}}
- id: shade
  copies: 2
  title: Shady tree
  story: A short sleep does you good.
  effect: {heal: 1}
- id: wasps
  copies: 3
  title: Wasps
  story: Their nest hangs low over the path.
  threat: animal
  effect: {lose_health: 1}
- id: lizard
  copies: 3
  title: Big lizard
  story: It will not share the road.
  threat: animal
  effect: {lose_health: 1}
- id: mud
  copies: 2
  title: Slippery mud
  story: Your feet go up, and you go down.
  threat: mishap
  effect: {lose_health: 1}
- id: stream
  copies: 2
  title: Fast stream
  story: Your lunch floats away.
  threat: mishap
  effect: {lose_food: 1}
