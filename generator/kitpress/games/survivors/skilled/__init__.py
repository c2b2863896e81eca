"""A team of bots that plays well. It sees what players see, and knows cards by their effects."""

from kitpress.games.survivors.skilled.bot import Skilled

__all__ = ["Skilled"]
