# Change these three to rename the god and Worship on every piece, in the rulebook and the guide,
# and in games on the screen. The pictures show a mountain, so you could write mountain,
# Mountain and Gift.
god:
  name: god          # in a sentence: "the island’s god"
  title: God         # in a name: "God day", "God marker", "God cards"
  worship: Worship   # the card that moves the marker up

names:
  potato: Potato
  raw_fish: Raw fish
  cooked_fish: Cooked fish
  wood: Wood
  rock: Rock
  vine: Vine

and: " and "
decks: {land: Land, road: Road, kindness: Kindness, will: Will, wrath: Wrath}

# Prices, as numerals and pictures.
goods:
  potato: "{value} {icon.potato}"
  raw_fish: "{value} {icon.raw_fish}"
  cooked_fish: "{value} {icon.cooked_fish}"
  wood: "{value} {icon.wood}"
  rock: "{value} {icon.rock}"
  vine: "{value} {icon.vine}"

# The wording of each key of a card's `effect`.
effects:
  potato: "{value} {icon.potato} {value, plural, one {potato} other {potatoes}}"
  raw_fish: "{value} {icon.raw_fish} raw fish"
  cooked_fish: "{value} {icon.cooked_fish} cooked fish"
  wood: "{value} {icon.wood} wood"
  rock: "{value} {icon.rock} rock"
  vine: "{value} {icon.vine} vine"
  # Land and Road
  gain: Take {value}.
  gain_gathered: Take {value} more of what you just gathered.
  heal: Heal {value} {icon.heart}.
  lose_health: Lose {value} {icon.heart}.
  lose_food: Lose {value} {icon.potato}. For each you lack, lose a {icon.cooked_fish} cooked fish.
  halve:
    gathered: Lose half of what you just gathered.
    food: "Every hand and Camp lose half of each: {icon.potato} {icon.raw_fish} {icon.cooked_fish}"
    materials: "Camp loses half of each: wood, rock and vine."
  # God
  all_heal: Everyone heals {value} {icon.heart}.
  all_gain: Everyone takes {value}.
  all_lose_health: Everyone loses {value} {icon.heart}.
  all_lose_food: Everyone loses {value} {icon.potato}. For each you lack, lose a {icon.cooked_fish}.
  roller_loses_health: The player who rolls today loses {value} {icon.heart}.
  camp_gains: Camp gains {value}.
  camp_loses: Camp loses {value}.
  deadline_later: Move the deadline {value, plural, one {# day} other {# days}} later.
  deadline_earlier: Move the deadline {value, plural, one {# day} other {# days}} earlier.
  # Function cards
  extra: Take an extra {value} when you gather it.
  carry: Carry {value} more resource cards.
  cancel:
    animal: Discard it to stop an animal {icon.animal}.
    mishap: Discard it to stop a mishap {icon.mishap}.
  restore:
    health: Heal to {numbers.health} {icon.heart}.
  run: Move up to {value, plural, one {# step} other {# steps}} {icon.step} without food, once in a turn. Gather nothing.
  worship: Move the {words.god.title} marker up {value}. Return this after the next {words.god.title} day.
nothing: Nothing happens.
threats:
  animal: "{icon.animal} A spear stops this."
  mishap: "{icon.mishap} A charm stops this."
# How long a function card lasts, by its effect.
lasts:
  extra: Keep
  carry: Keep
  cancel: {animal: Use once, mishap: Use once}
  heal: Use once
  restore: {health: Use once}
  run: Use once
  worship: When you buy it

profession:
  doubles: "You gather {bold}double{/bold}:"
  health: Health
  turn:
    - "{bold}Move:{/bold} {icon.potato} pays for {numbers.steps.potato} {icon.step}, {icon.cooked_fish} for {numbers.steps.cooked_fish} {icon.step}. Or {bold}stay:{/bold} eat one, or lose {numbers.hunger} {icon.heart}."
    - "{bold}Gather{/bold} on today’s number. Centre {icon.centre}: take {numbers.gather.centre}, draw Land. Corner {icon.corner}: take {numbers.gather.edge}, draw Road."
    - "{bold}At Camp{/bold} {icon.camp}: cook all raw fish. Then store, take, buy, build."
    - "{bold}Trade{/bold} with anyone on your point."
    - "{bold}Use{/bold} a Mini Kit, a Deluxe Kit or Running Energy."
    - "{bold}Carry{/bold} at most {numbers.carry} resource cards when any turn ends."

calendar:
  title: Calendar
  start: Start
  last: Deadline starts here
  no_food: No food to gather
  god: "{words.god.title} day"
  due: "{part} due"
  legend:
    god: "{icon.god} {bold}{words.god.title} day.{/bold} The player who rolls today draws from the deck at the {words.god.title} marker. Obey the card, shuffle it back, and move the marker one level down."
    ship: "{icon.ship} {bold}Ship day.{/bold} Build what Camp’s stock can pay for. If the part that is due is built, move the deadline {numbers.calendar.shift, plural, one {# day} other {# days}} later; if not, {numbers.calendar.shift, plural, one {# day} other {# days}} earlier."
    deadline: "{icon.deadline} {bold}Deadline.{/bold} Play the day that has this marker, then build one last time. After day {numbers.days}, nobody can gather potatoes {icon.potato} or fish {icon.raw_fish}."

map:
  title: Set-up map
  steps:
    - Put Camp in the middle of the table.
    - Shuffle the hexes of each ring, and lay them around Camp, all the same way up.
    - Put a number token on each hex, as this map shows.
  rings: {inner: Inner ring, middle: Middle ring, outer: Outer ring}

camp:
  title: Camp
  stock: Stock
  stock_note: It belongs to everyone, and pays for function cards and the ship.
  yard: Shipyard
  yard_note: Put each part here when it is built, from first to last.
  easy: "Easy:"

market:
  title: Market
  note: Buy at Camp, and pay from Camp’s stock. Cards that are used up come back here. {words.god.worship} is not sold while the {words.god.title} marker is on Kindness.

board:
  supply: Supply
  used: Used Land and Road cards
  used_note: When a deck in the drawing box runs out, shuffle its used cards and put them back.
  god: "{words.god.title} track"
  god_note: "{words.god.worship} moves the marker up. Each {words.god.title} day moves it down."
  start: Starts here
