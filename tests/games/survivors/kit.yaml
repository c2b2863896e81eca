# The tests' own numbers, and one card for each effect, so that tuning the real kit breaks no test.
format: 1
id: survivors-test
language: en
rules: survivors

numbers:
  days: 30
  health: 6
  start: {potato: 3, cooked_fish: 2}
  steps: {potato: 1, cooked_fish: 2}
  hunger: 1
  gather: {centre: 4, edge: 2}
  carry: 15
  map:
    inner: [1, 2, 3, 4, 5, 6]
    middle: [3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2]
    outer: [5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4]
  calendar:
    extra_days: 3
    shift: 1
    events:
      6: {kind: god}
      12: {kind: god}
      14: {kind: ship, part: hull}
      18: {kind: god}
      22: {kind: ship, part: mast}

components:
  hexes:
    template: card
    rows:
      - {id: camp, terrain: camp, ring: centre}
      - {id: inner-field, terrain: field, yields: potato, ring: inner, copies: 2}
      - {id: inner-pond, terrain: pond, yields: raw_fish, ring: inner}
      - {id: inner-forest, terrain: forest, yields: wood, ring: inner}
      - {id: inner-quarry, terrain: quarry, yields: rock, ring: inner}
      - {id: inner-vines, terrain: vines, yields: vine, ring: inner}
      - {id: middle-forest, terrain: forest, yields: wood, ring: middle, copies: 6}
      - {id: middle-pond, terrain: pond, yields: raw_fish, ring: middle, copies: 6}
      - {id: outer-field, terrain: field, yields: potato, ring: outer, copies: 18}
  numbers:
    template: card
    rows:
      - {id: one, value: 1, copies: 6}
      - {id: two, value: 2, copies: 6}
      - {id: three, value: 3, copies: 6}
      - {id: four, value: 4, copies: 6}
      - {id: five, value: 5, copies: 6}
      - {id: six, value: 6, copies: 6}
  resources:
    template: card
    rows:
      - {id: wood, copies: 48}
      - {id: rock, copies: 48}
      - {id: vine, copies: 48}
      - {id: potato, copies: 48}
      - {id: raw_fish, copies: 48}
      - {id: cooked_fish, copies: 48}
  land:
    template: card
    rows:
      - {id: quiet, copies: 9, effect: {}}
      - {id: rich, effect: {gain_gathered: 2}}
      - {id: hoard, effect: {gain: {potato: 2, rock: 1}}}
      - {id: spring, effect: {heal: 1}}
      - {id: boar, copies: 2, threat: animal, effect: {lose_health: 2}}
      - {id: basket, threat: mishap, effect: {halve: gathered}}
      - {id: stream, threat: mishap, effect: {lose_food: 1}}
      - {id: sting, effect: {lose_health: 2, heal: 1, gain: {vine: 1}}}
      - {id: salve, effect: {heal: 1, lose_health: 2}}
  road:
    template: card
    rows:
      - {id: view, copies: 2, effect: {}}
      - {id: wasps, threat: animal, effect: {lose_health: 1}}
  god:
    template: card
    rows:
      - {id: rain, deck: kindness, effect: {all_heal: 2}}
      - {id: silence, deck: will, effect: {}}
      - {id: balm, deck: will, effect: {all_heal: 2}}
      - {id: gift, deck: will, effect: {all_gain: {potato: 1}}}
      - {id: offering, deck: will, effect: {all_lose_food: 1}}
      - {id: cold, deck: will, effect: {all_lose_health: 1}}
      - {id: lightning, deck: will, effect: {roller_loses_health: 2}}
      - {id: timber, deck: will, effect: {camp_gains: {wood: 4}}}
      - {id: tide, deck: will, effect: {camp_loses: {wood: 2}}}
      - {id: rats, deck: will, effect: {halve: food}}
      - {id: whirlwind, deck: will, effect: {halve: materials}}
      - {id: skies, deck: will, effect: {deadline_later: 2}}
      - {id: storms, deck: will, effect: {deadline_earlier: 2}}
      - {id: trick, deck: will, effect: {camp_loses: {wood: 2}, camp_gains: {wood: 1}}}
      - {id: frown, deck: wrath, effect: {}}
  function:
    template: card
    rows:
      - {id: axe, price: {rock: 1, vine: 1}, effect: {extra: {wood: 2}}}
      - {id: bag, copies: 2, price: {vine: 3}, effect: {carry: 10}}
      - {id: spear, copies: 3, price: {wood: 1, rock: 1}, effect: {cancel: animal}}
      - {id: charm, copies: 3, price: {rock: 1}, effect: {cancel: mishap}}
      - {id: mini, copies: 3, price: {vine: 2}, effect: {heal: 2}}
      - {id: deluxe, copies: 3, price: {wood: 1, rock: 1, vine: 2}, effect: {restore: health}}
      - {id: energy, copies: 4, price: {vine: 2}, effect: {run: 3}}
      - {id: worship, copies: 4, price: {wood: 2, rock: 2, vine: 1}, effect: {worship: 1}}
  ship:
    template: card
    rows:
      - {id: hull, price: {wood: 10, rock: 4}}
      - {id: mast, price: {wood: 6, vine: 5}}
      - {id: deck, price: {wood: 8, rock: 7}}
  professions:
    template: card
    rows:
      - {id: cook, doubles: [potato, raw_fish]}
      - {id: craftsman, doubles: [rock, vine]}
      - {id: carpenter, doubles: [wood]}
  health: {template: card, rows: [{id: heart, copies: 18}]}
  markers: {template: card, rows: [{id: marker, copies: 6}]}
  calendar: {template: card}
