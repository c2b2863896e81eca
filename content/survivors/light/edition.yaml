# The light edition is ours: a printed island, tracks in place of cards, and no events.
documents:
  rulebook: light/rulebook.md
guides:
  guide: [guide/before.md, light/plan.md, guide/talk.md]
floor: [map, markers, die]

cover:
  age: 8
  minutes: [20, 30]
  credit: Our shorter version of a game from a rules sheet that names no author. Pictures, text and changes are by kitpress, CC BY 4.0. The text was written by an AI model.

words:
  light:
    use: "{bold}Heal{/bold} with a card, if you wish."
    full: What does not fit on a track is lost.
    last: Last day

numbers:
  days: 12
  health: 6
  start: {potato: 3, cooked_fish: 2}
  steps: {potato: 1, cooked_fish: 2}
  hunger: 1
  gather: {centre: 4, edge: 2}
  tracks: {player: 9, camp: 19}   # the highest number on each track
  # Both go clockwise from the hex due east of Camp. Each number gives one food and two materials.
  map:
    inner: [1, 2, 3, 4, 5, 6]
    middle: [3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2]
  island:
    inner: [potato, wood, raw_fish, rock, potato, vine]
    middle: [wood, potato, vine, rock, wood, raw_fish, vine, wood, rock, raw_fish, rock, vine]

playtest:
  minutes_per_turn: 0.75   # a guess, the same as in the standard edition

original: []

targets:
  challenge: {measure: win_rate, min: 75%, max: 92%}   # children plan less well than the bots
  luck-is-not-enough: {measure: win_rate, max: 1%, bot: random}
  fits-a-lesson: {measure: minutes, max: 30}
  nobody-out-early: {measure: out_early, max: 3%}
  worth-buying: {measure: used.function.*, min: 25%}

components:
  map:
    title: Island
    template: light/island

  camp:
    title: Camp board
    about: The stock and the shipyard.
    template: light/camp

  # Players take their turns in this order.
  professions:
    title: Player boards
    template: light/player
    rows:
      - {id: cook, name: Cook, doubles: [potato, raw_fish]}
      - {id: craftsman, name: Craftsman, doubles: [rock, vine]}
      - {id: carpenter, name: Carpenter, doubles: [wood]}

  land: same
  road: same

  function:
    title: Function cards
    template: function
    rows:
      - {id: spear, name: Stone Spear, copies: 3, price: {wood: 1}, effect: {cancel: animal}}
      - {id: charm, name: Charm, copies: 3, price: {rock: 1}, effect: {cancel: mishap}}
      - {id: mini-kit, name: Mini Kit, copies: 3, price: {vine: 1}, effect: {heal: 2}}

  # Built in this order. Their prices are the main control of difficulty.
  ship:
    title: Ship parts
    template: light/ship
    rows:
      - {id: hull, name: Hull, price: {wood: 5, rock: 4, vine: 4}}
      - {id: mast, name: Mast, price: {wood: 5, rock: 4, vine: 4}}
      - {id: deck, name: Deck and sail, price: {wood: 6, rock: 4, vine: 4}}

  # One counter for each track. Camp has no track for raw fish.
  resources:
    title: Counters
    template: light/counter
    rows:
      - {id: potato, copies: 4}
      - {id: raw_fish, copies: 3}
      - {id: cooked_fish, copies: 4}
      - {id: wood, copies: 4}
      - {id: rock, copies: 4}
      - {id: vine, copies: 4}

  health:
    title: Health tokens
    template: health
    rows:
      - {id: heart, copies: 3}

  markers:
    title: Markers
    template: marker
    rows:
      - {id: cook}
      - {id: craftsman}
      - {id: carpenter}
      - {id: date, name: Date}

  die: same
