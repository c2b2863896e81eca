# Survivors comes from a rules sheet that names no author.
format: 1
id: survivors
language: en
title: Survivors
tagline: Work together. Build the ship. Leave the island.
about: For 3 players. The full game, with a new island each time.
rules: survivors
theme: theme.yaml
words: words.yaml
documents:
  rulebook: rulebook.md
floor: [hexes, numbers, markers, die]   # what --scale enlarges
guides:
  guide: [guide/before.md, guide/plan.md, guide/talk.md]

cover:
  art: art/cover.svg
  age: 10
  minutes: [40, 70]
  sky: "#fdeccf"
  facts:
    - "{icon.team} {components.professions.pieces} players, one team"
    - "{icon.day} {numbers.days, plural, one {# day} other {# days}} to escape"
    - "{icon.ship} {components.ship.pieces} ship parts to build"
  credit: From a rules sheet that names no author. Pictures, text and the rules marked as ours are by kitpress, CC BY 4.0. The text was written by an AI model.

# The engine plays by these numbers, and the cards, calendar and rulebook quote them.
numbers:
  # Stated by the original game
  days: 30                             # to build the ship and leave
  health: 6                            # what each player starts with, and the most they can have
  start: {potato: 3, cooked_fish: 2}   # the food that each player starts with
  steps: {potato: 1, cooked_fish: 2}   # how far one card takes you
  hunger: 1                            # health lost for staying without eating
  gather: {centre: 4, edge: 2}         # cards taken at a hex's centre, or at its corner
  # Ours
  carry: 10                            # the most resource cards that a player may keep after a turn
  map:                                 # clockwise from the hex due east of Camp
    inner: [1, 2, 3, 4, 5, 6]
    middle: [3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2]
    outer: [5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4]
  calendar:
    extra_days: 5                      # how far the deadline can move: room for both ship parts
    shift: 2                           # days won or lost when a ship part is due
    events:                            # God days are a week apart, so each player draws in turn
      7: {kind: god}
      14: {kind: god}
      16: {kind: ship, part: hull}
      21: {kind: god}
      23: {kind: ship, part: mast}
      28: {kind: god}

playtest:
  minutes_per_turn: 0.75   # a guess, for one player's move and action with their share of the roll

variants:
  standard:
    title: Standard ship
    set: {}
  easy:
    title: Easy ship
    set:
      components.ship.rows.hull.price: &easy-hull {wood: 8, rock: 4, vine: 4}
      components.ship.rows.mast.price: &easy-mast {wood: 10, rock: 8, vine: 8}
      components.ship.rows.deck.price: &easy-deck {wood: 4, rock: 6, vine: 6}
  light:
    title: Light edition
    about: For 3 players in one lesson, with a printed island and tracks.
    file: light/edition.yaml

# What the original game states. If you change a number above, the print says so.
original:
  - numbers.days: 30
  - numbers.health: 6
  - numbers.start: {potato: 3, cooked_fish: 2}
  - numbers.steps: {potato: 1, cooked_fish: 2}
  - numbers.hunger: 1
  - numbers.gather: {centre: 4, edge: 2}
  - components.hexes.expect: 37
  - components.numbers.expect: 36
  - components.resources.expect: 288
  - components.land.expect: 30
  - components.road.expect: 30
  - components.god.expect: 14
  - components.function.expect: 26
  - components.ship.expect: 3
  - components.health.expect: 18
  - components.professions.rows.cook.doubles: [potato, raw_fish]
  - components.professions.rows.craftsman.doubles: [rock, vine]
  - components.professions.rows.carpenter.doubles: [wood]

# `kitpress check survivors --deep` plays until each is clearly met or missed.
targets:
  challenge: {measure: win_rate, min: 55%, max: 72%, variants: [standard]}
  easy-is-easy: {measure: win_rate, min: 85%, variants: [easy]}
  luck-is-not-enough: {measure: win_rate, max: 1%, bot: random, variants: &ships [standard, easy]}
  enough-cards: {measure: shortage, max: 1%, variants: *ships}
  nobody-out-early: {measure: out_early, max: 2%, variants: *ships}
  worth-buying: {measure: used.function.*, min: 25%, variants: [standard]}

components:
  hexes:
    title: Island hexes
    about: Cut along the long straight lines.
    template: hex
    expect: 37
    rows:
      - {id: camp, terrain: camp, ring: centre}
      - {id: inner-field, terrain: field, yields: potato, ring: inner, copies: 2}
      - {id: inner-pond, terrain: pond, yields: raw_fish, ring: inner}
      - {id: inner-forest, terrain: forest, yields: wood, ring: inner}
      - {id: inner-quarry, terrain: quarry, yields: rock, ring: inner}
      - {id: inner-vines, terrain: vines, yields: vine, ring: inner}
      - {id: middle-field, terrain: field, yields: potato, ring: middle, copies: 2}
      - {id: middle-pond, terrain: pond, yields: raw_fish, ring: middle, copies: 3}
      - {id: middle-forest, terrain: forest, yields: wood, ring: middle, copies: 3}
      - {id: middle-quarry, terrain: quarry, yields: rock, ring: middle, copies: 2}
      - {id: middle-vines, terrain: vines, yields: vine, ring: middle, copies: 2}
      - {id: outer-field, terrain: field, yields: potato, ring: outer, copies: 4}
      - {id: outer-pond, terrain: pond, yields: raw_fish, ring: outer, copies: 3}
      - {id: outer-forest, terrain: forest, yields: wood, ring: outer, copies: 3}
      - {id: outer-quarry, terrain: quarry, yields: rock, ring: outer, copies: 4}
      - {id: outer-vines, terrain: vines, yields: vine, ring: outer, copies: 4}

  numbers:
    title: Number tokens
    template: number
    expect: 36
    rows:
      - {id: one, value: 1, copies: 6}
      - {id: two, value: 2, copies: 6}
      - {id: three, value: 3, copies: 6}
      - {id: four, value: 4, copies: 6}
      - {id: five, value: 5, copies: 6}
      - {id: six, value: 6, copies: 6}

  resources:
    title: Resource cards
    template: resource
    expect: 288
    rows:
      - {id: potato, name: Potato, copies: 48}
      - {id: raw_fish, name: Raw fish, copies: 48}
      - {id: cooked_fish, name: Cooked fish, copies: 48}
      - {id: wood, name: Wood, copies: 48}
      - {id: rock, name: Rock, copies: 48}
      - {id: vine, name: Vine, copies: 48}

  land:
    title: Land cards
    template: event
    expect: 30
    rows: decks/land.yaml

  road:
    title: Road cards
    template: event
    expect: 30
    rows: decks/road.yaml

  god:
    title: "{words.god.title} cards"
    about: "Three decks: Kindness, Will and Wrath."
    template: event
    expect: 14
    rows: decks/god.yaml

  function:
    title: Function cards
    template: function
    expect: 26
    rows: decks/function.yaml

  # Built in this order. Their prices are the main control of difficulty.
  # Past about 40 of one material in all, the supply begins to run short.
  # The cards and the Camp board also print `easy`, the price in the easy variant.
  ship:
    title: Ship parts
    template: ship
    expect: 3
    rows:
      - {id: hull, name: Hull, price: {wood: 16, rock: 14, vine: 14}, easy: *easy-hull}
      - {id: mast, name: Mast, price: {wood: 16, rock: 16, vine: 16}, easy: *easy-mast}
      - {id: deck, name: Deck and sail, price: {wood: 6, rock: 8, vine: 8}, easy: *easy-deck}

  # Players take their turns in this order.
  professions:
    title: Profession cards
    template: profession
    expect: 3
    rows:
      - {id: cook, name: Cook, doubles: [potato, raw_fish]}
      - {id: craftsman, name: Craftsman, doubles: [rock, vine]}
      - {id: carpenter, name: Carpenter, doubles: [wood]}

  health:
    title: Health tokens
    template: health
    expect: 18
    rows:
      - {id: heart, copies: 18}

  markers:
    title: Markers
    about: Three players, the date, the deadline and the {words.god.name}.
    template: marker
    expect: 6
    rows:
      - {id: cook}
      - {id: craftsman}
      - {id: carpenter}
      - {id: date, name: Date}
      - {id: deadline, name: Deadline}
      - {id: god, name: "{words.god.title}"}

  calendar:
    title: Calendar
    template: calendar

  map:
    title: Set-up map
    template: map

  camp:
    title: Camp board
    about: The stock and the shipyard.
    template: camp

  market:
    title: Market board
    template: market

  decks:
    title: Deck board
    about: The supply, the used cards and the {words.god.title} track.
    template: decks

  box:
    title: Drawing box
    about: Fold up the walls, and glue the flaps inside.
    template: pieces/tray
    rows:
      - {id: box, width: 106, depth: 72, height: 22, labels: ["{icon.land} Land", "{icon.road} Road"]}

  die:
    title: Die
    about: If you have none. Fold it into a cube.
    template: pieces/die
