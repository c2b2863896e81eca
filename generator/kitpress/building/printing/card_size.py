"""Finds a larger card for questions in two languages."""

from kitpress.diagnostics import Option, Report, Span
from kitpress.layout import Compositor, Context
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Scalar

_ROOMIER = ("tarot", "index", "jumbo")


def make_room_for_two_languages(context: Context, report: Report) -> tuple[Context, str | None]:
    """Returns the context with the first size on which every card fits, and that size."""
    kit = context.kit
    if not (own := deck_of(kit)):
        return context, None
    component, usual = kit.components[own.component], own.options.card
    if not kit.second_locale or usual != "poker":  # any other size was asked for
        return context, usual
    for size in (usual, *_ROOMIER):
        sized = context.with_card(Scalar(size, Span(Option("card", size))))
        Compositor(sized, faults := Report()).pieces(component)
        if not any(found.code == "text-overflow" for found in faults):
            break
    if size != usual:
        message = f"the questions are on {size} cards, to make room for both languages"
        report.notice(component.span, "card-size", message, "--card picks another")
    return sized, size
