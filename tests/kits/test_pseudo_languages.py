"""Made-up languages, to prove that every printed word can be translated and has room."""

import re

import pytest
from kitmaker import lines_of, words_on

from kitpress import bundled
from kitpress.building.proof import make_proof
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.diagnostics import Report
from kitpress.layout import Compositor
from kitpress.quiz.in_kit import deck_of
from kitpress.translation.texts import printable_messages

pytestmark = pytest.mark.parametrize("name", list(bundled.kits()))


def proof_in(name, language, job=None):
    report = Report()
    kit = open_kit(KitChoice(name, language=language), report)
    return make_proof(kit, job or PrintOptions(), report), report


@pytest.mark.parametrize("language", ["pseudo-long", "pseudo-tall"])
def test_the_layouts_have_room(name, language):
    proof, report = proof_in(name, language)
    assert not report.errors
    assert len(proof.press.compositor.translations()) > 250


def test_no_printed_word_escapes_translation(name):
    proof, _ = proof_in(name, "pseudo-rtl", PrintOptions(copies=2, layout="duplex"))
    kit = proof.kit
    # Ids, marks, the paper's name, a board's column letters and cited titles stay as they are.
    kept = {"A4"}
    if deck := deck_of(kit):
        asked = [*deck.cards, *deck.off_cards]
        kept |= {deck.mark, deck.review_code, *(card.question.id for card in asked)}
        kept |= {
            str(value)
            for value in proof.press.compositor.scope["deck"].values()
            if isinstance(value, str)
        }
        kept |= {source for card in asked for source in card.question.sources}
    allowed = set(re.findall(r"[A-Za-z]{2,}", " ".join(kept)))
    # A long web address may be broken anywhere, to fit its column.
    for host in re.findall(r"://([\w.]{30,})", " ".join(kept)):
        for word in host.split("."):
            allowed |= {part for at in range(len(word)) for part in (word[:at], word[at:])}
    printed = {
        word
        for printout in proof.products.printouts.values()
        for page in printout.pages()
        for word in re.findall(r"[A-Za-z]{2,}", words_on(page.frame))
    }
    assert {word for word in printed if word not in allowed} == set()

    source = open_kit(KitChoice(name), Report())
    exported = {message.id for message in printable_messages(source, Report())}
    assert {entry.id for entry in proof.press.compositor.translations()} - exported == set()


def first_piece(kit, *names):
    """The first piece of the first of these components that the kit has."""
    component = next(kit.components[name] for name in names if name in kit.components)
    piece = Compositor(kit, report := Report()).piece(component.rows[0])
    assert not report.errors
    return piece


def test_right_to_left_mirrors_cards_and_never_boards(name):
    kits = [open_kit(KitChoice(name, language=tag), Report()) for tag in ("en", "pseudo-rtl")]
    # A ladder starts beside its square's words, so only that place moves with the language.
    places, mirrored_places = (
        {name: box for name, box in board.places.items() if "from-" not in name}
        for board in (first_piece(kit, "board", "map") for kit in kits)
    )
    assert mirrored_places == places
    cards = [first_piece(kit, "questions", "land") for kit in kits]
    (first, at), (other, there) = (lines_of(card.front)[0] for card in cards)
    assert there.x + other.width == pytest.approx(cards[0].size.width - at.x, abs=0.1)
    assert first.text != other.text
