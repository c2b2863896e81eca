"""How much the bot cares about each thing, in cards of a material that the ship still needs.

The values come from a search for the team that wins most often.
"""

SPARE = 0.32  # a material that the ship no longer needs
SCARCITY = 0.8  # how much more the scarcest material counts than the most plentiful
MARGIN = 2.7  # cards of each material kept in mind for kits and losses
STEP_CHEAP = 0.33  # a step's food, when the team has plenty
STEP_DEAR = 0.91  # and when it has none
LARDER = 34.0  # the steps of food for each player that count as plenty
DAILY_STEPS = 2.6  # what a player eats
PACKED_STEPS = 14.0  # the food to leave Camp with
OWN_FOOD = 0.3  # a step of food in hand, for a player with less than that
HEALTH = 1.9  # one point of it
FRAILTY = 0.69  # how much more a wound counts for one who is nearly dead
DEATH = 0.65  # for each day left
FAR = 0.2  # each step between a player and Camp
FAR_LOADED = 0.025  # and that again for each card to bring home
STRANDED = 12.0  # too little food to get home
STRANDED_STEP = 1.2  # and for each step short
TRAPPED = 1.5  # enough to get home, with nothing to eat there
SHARE = 0.73  # of an even share of scarce food, the most to take from Camp
UNLOAD = 0.18  # a material left at Camp
COOK = 0.27  # a fish cooked
REFILL = 0.12  # a step of food taken from Camp
DAY = 2.1  # a day more before the deadline
RESCUE = 9.5  # food brought to a stranded player
TOOL_USE = 0.37  # a specialist's gathers of one resource, each day
BAG_USE = 0.013  # the share of a bag's room that saves a card, each day
GUARD = 1.4  # a card that cancels a threat, for each point of its usual harm
HEAL = 0.73  # health from a kit, for a player who is hardly hurt
HEAL_URGENT = 1.3  # and this much more when close to death
RUN = 2.6  # a card that saves a trip to Camp
RUN_HOME = 4.7  # a visit that is worth that card
PIETY = 5.0  # scales what the God cards seem to be worth, which understates them
