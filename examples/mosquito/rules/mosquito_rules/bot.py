"""A player who counts the cards, and plans one turn at a time."""

from random import Random

from kitpress.engine import CHANCE, Action, Bot
from mosquito_rules.village import Village


def skilled(rng: Random) -> Bot:
    def choose(village: Village) -> Action:
        actions = village.legal_actions()
        rng.shuffle(actions)
        return min(actions, key=lambda action: _least_danger(village, action))

    return choose


def _least_danger(village: Village, action: Action) -> float:
    """Returns the lowest danger that the rest of the turn can reach after this action."""
    village = village.copy()
    village.apply(action)
    if village.mover != CHANCE:
        return min(_least_danger(village, then) for then in village.legal_actions())
    return _danger(village)


def _danger(village: Village) -> float:
    """Counts the cards that would let a mosquito out. Those that bring larvae count a little."""
    return sum(
        village.deck[name] * (1 if village.hatches(card) else 0.3)
        for name, card in village.game.cards.items()
        if card.yard not in village.shields
    )
