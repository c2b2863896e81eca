"""Finds a larger card for questions in two languages."""

from kitpress.diagnostics import Option, Report, Span
from kitpress.layout import Compositor
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Scalar

_ROOMIER = ("tarot", "index", "jumbo")


def make_room_for_two_languages(compositor: Compositor) -> str | None:
    """Gives the deck the first size on which every card fits, and returns it."""
    kit = compositor.kit
    if not (own := deck_of(kit)):
        return None
    component, usual = kit.components[own.component], own.options.card
    if not kit.second_locale or usual != "poker":  # any other size was asked for
        return usual
    for size in (usual, *_ROOMIER):
        deck = {**compositor.scope["deck"], "card": Scalar(size, Span(Option("card", size)))}
        compositor.with_values(faults := Report(), deck=deck).pieces(component)
        if not any(found.code == "text-overflow" for found in faults):
            break
    compositor.scope["deck"] = deck
    if size != usual:
        message = f"the questions are on {size} cards, to make room for both languages"
        compositor.report.notice(component.span, "card-size", message, "--card picks another")
    return size
