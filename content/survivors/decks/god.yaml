# Drawn on God days. Each card's rule text is made from its effect.
- id: warm-rain
  deck: kindness
  title: Warm rain
  story: It washes every ache away.
  effect: {all_heal: 2}
- id: feast
  deck: kindness
  title: Feast
  story: You wake to the smell of breakfast.
  effect: {camp_gains: {cooked_fish: 4}}
- id: timber
  deck: kindness
  title: Gift of timber
  story: The tide leaves it in a neat pile.
  effect: {camp_gains: {wood: 4}}
- id: fair-skies
  deck: kindness
  title: Fair skies
  story: The storm season holds its breath.
  effect: {deadline_later: 1}

- id: silence
  deck: will
  title: Silence
  story: The {words.god.name} is asleep today.
  effect: {}
- id: small-gift
  deck: will
  title: Small gift
  story: Something lies beside each bed.
  effect: {all_gain: {potato: 1}}
- id: offering
  deck: will
  title: Shared meal
  story: The {words.god.name} is hungry too.
  effect: {all_lose_food: 1}
- id: high-tide
  deck: will
  title: High tide
  story: The sea takes back what it gave.
  effect: {camp_loses: {wood: 2}}
- id: green-shoots
  deck: will
  title: Green shoots
  story: They cover your hut in one night.
  effect: {camp_gains: {vine: 2}}

- id: cold-night
  deck: wrath
  title: Cold night
  story: The fire will not stay alight.
  effect: {all_lose_health: 2}
- id: lightning
  deck: wrath
  title: Lightning
  story: The {words.god.name} has picked one of you.
  effect: {roller_loses_health: 3}
- id: rats
  deck: wrath
  title: Rats
  story: They find every hiding place.
  effect: {halve: food}
- id: whirlwind
  deck: wrath
  title: Whirlwind
  story: It tears through your stores.
  effect: {halve: materials}
- id: early-storms
  deck: wrath
  title: Early storms
  story: Black clouds gather out at sea.
  effect: {deadline_earlier: 3}
