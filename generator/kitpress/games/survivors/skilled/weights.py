"""How much the bot cares about each thing, in cards of a material that the ship still needs.

The values come from a search for the team that wins most often.
"""

SPARE = 0.38  # a material that the ship no longer needs
SCARCITY = 0.58  # how much more the scarcest material counts than the most plentiful
MARGIN = 2.7  # cards of each material kept in mind for kits and losses
GLUT = 4.0  # cards of each material to spare, beyond which more are of no use
STEP_CHEAP = 0.35  # a step's food, when the team has plenty
STEP_DEAR = 0.91  # and when it has none
PLENTY = 26.0  # the steps of food for each player that count as plenty
HOARD = 24.0  # and those beyond which more food would only lie at Camp
DAILY_STEPS = 2.6  # what a player eats
PACKED_STEPS = 15.0  # the food to leave Camp with
OWN_FOOD = 0.39  # a step of food in hand, for a player with less than that
HEALTH = 1.1  # one point of it
FRAILTY = 0.62  # how much more a wound counts for one who is nearly dead
DEATH = 1.2  # for each day left
FAR = 0.18  # each step between a player and Camp
FAR_LOADED = 0.029  # and that again for each card to bring home
STRANDED = 18.0  # too little food to get home
STRANDED_STEP = 1.5  # and for each step short
TRAPPED = 2.4  # enough to get home, with nothing to eat there
SHARE = 0.93  # of an even share of scarce food, the most to take from Camp
UNLOAD = 0.19  # a material left at Camp
COOK = 0.25  # a fish cooked
REFILL = 0.12  # a step of food taken from Camp
DAY = 2.1  # a day more before the deadline
RESCUE = 9.2  # food brought to a stranded player
TOOL_USE = 0.38  # a specialist's gathers of one resource, each day
BAG_USE = 0.041  # the share of a bag's room that saves a card, each day
GUARD = 1.4  # a card that cancels a threat, for each point of its usual harm
HEAL = 0.61  # health from a kit, for a player who is hardly hurt
HEAL_URGENT = 1.2  # and this much more when close to death
RUN = 2.5  # a card that saves a trip to Camp
RUN_HOME = 5.2  # a visit that is worth that card
WORSHIP = 4.9  # scales what the God cards seem to be worth, which understates them
