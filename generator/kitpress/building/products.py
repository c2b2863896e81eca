"""The list of files for a kit, and the list for a deck."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any, TypeAlias

from kitpress.building.checks.translations import cover_notes
from kitpress.building.printing.making import making_of
from kitpress.building.printing.packing_list import with_packing_list
from kitpress.building.printing.press import Press, section_of
from kitpress.building.printing.printout import Printout, document
from kitpress.building.printing.shop import make_order
from kitpress.building.reprint import REPRINT_OF, Reprint, check_marks
from kitpress.building.request import BuildRequest
from kitpress.choices import AnswerPlace
from kitpress.diagnostics import Choose, Report
from kitpress.export import svg_text
from kitpress.frame import Piece, polygon
from kitpress.kit import Kit
from kitpress.kit.document_parts import DocumentFiles
from kitpress.quiz.deck import Deck
from kitpress.quiz.deck.record import MANIFEST_FORMAT
from kitpress.quiz.in_kit import deck_of
from kitpress.quiz.results.pack import entry_files
from kitpress.source import Scalar
from kitpress.source.file_names import as_text

PACK = ("key", "tests")  # the documents that go with any deck
MOST_CARDS_WITH_PACK = 500

# Files by name. They are drawn only when they are asked for, so that a check draws none.
Files: TypeAlias = Iterable[tuple[str, bytes]]
_Pieces: TypeAlias = dict[str, list[Piece]]


@dataclass(frozen=True)
class Products:
    name: str  # of the zip
    printouts: dict[str, Printout]  # by the name of their PDF
    files: list[Files]  # all of them, the printouts included
    manifest: dict[str, Any]


def kit_products(press: Press, pieces: _Pieces, card: str | None, is_list: bool) -> Products:
    kit, request = press.compositor.kit, press.options
    printouts = _whole_kit(press, pieces) | _by_themselves(press, pieces, is_list)
    whole, reprint, changes = printouts["kit"], printouts.get("reprint"), printouts.get("changes")
    files: list[Files] = [press.files(*named) for named in printouts.items()]
    files.append(press.cut_files("cut", whole))
    if reprint:
        files.append(press.cut_files("cut/reprint", reprint))
    if request.shop:
        files.append(make_order(press, pieces).files("shop"))
    files.append(_svg_files(press, pieces, printouts))
    manifest = {
        "format": MANIFEST_FORMAT,
        "kit": kit.id,
        "variant": kit.variant,
        "language": kit.languages,
        **request.as_json(whole.paper_count),
        "part_sheets": whole.part_count,
        "sheets_to_cut": sum(bool(sheet.cuts) for sheet in whole.sheets[: whole.part_count]),
        **({"large_pages": whole.banner_sizes} if whole.banners else {}),
        **making_of(chain(*pieces.values()), whole.sheets, request.copies).as_json(),
        **({"reprint_sheets": reprint.paper_count} if reprint else {}),
        **({"changes_sheets": changes.paper_count} if changes else {}),
        "components": [{"id": id, "pieces": _count(made)} for id, made in pieces.items()],
        "fonts": press.fonts_used(),
    }
    if (deck := deck_of(kit)) and card:
        manifest |= {"deck": deck.record(card), "tests": deck.tests.answers()}
    if kit.aims:
        manifest["aims"] = _aims(kit, deck)
    if "tests" in manifest:
        files.append(entry_files(manifest))
    return Products(f"{kit.edition}-{kit.languages}", printouts, files, manifest)


def _aims(kit: Kit, deck: Deck | None) -> list[dict[str, object]]:
    """Returns each aim as kit.yaml has it, with the ids of the cards that teach it."""
    return [
        {"id": id, "text": str(aim), "cards": deck.ids_with_aim(id) if deck else []}
        for id, aim in kit.aims.items()
    ]


def deck_products(
    press: Press, pieces: _Pieces, card: str | None, is_list: bool, request: BuildRequest
) -> Products:
    kit, report, name = press.compositor.kit, press.compositor.report, request.destination.stem
    deck = deck_of(kit)
    assert deck
    assert card
    cards, pack, about = pieces[deck.component], {}, {}
    if isinstance(request, Reprint):
        cards, about = press.reprinted(cards), {REPRINT_OF: as_text(request.full_deck.name)}
        check_marks(request, deck, (piece.id for piece in cards), report)
        whole = press.printout(as_text(name), cards, request.copies)
    else:
        cards = _changed(deck, cards, is_list)
        cards = press.reprinted(cards) if request.only else cards
        whole = _with_changes_page(
            press, press.printout(as_text(name), cards, request.copies), deck, is_list
        )
        pack = pack_files(kit) if _wants_pack(request, deck, report) else {}
    documents = {
        title: document(press.pages(title, press.printing(), file), title)
        for title, file in pack.items()
    }
    _check_test_length(press, documents)
    documents |= _other_formats(press, pack, documents)
    printouts = {f"{name}-{title}": printout for title, printout in documents.items()}
    files: list[Files] = [press.files(*named) for named in printouts.items()]
    if cards:
        printouts[name] = whole = with_packing_list(press, whole, {deck.component: cards})
        files = [press.files(name, whole), press.cut_files(f"{name}-cut", whole), *files]
        if request.shop:
            files.append(make_order(press, {deck.component: cards}).files(f"{name}-shop"))
    elif whole.documents:  # cards are only taken out
        printouts[name] = whole
        files.insert(0, press.files(name, whole))
    manifest = {
        "format": MANIFEST_FORMAT,
        "language": kit.languages,
        **request.as_json(whole.paper_count),
        "cards": _count(cards),
        **making_of(cards, whole.sheets, request.copies).as_json(),
        "fonts": press.fonts_used(),
        "files": [],  # the writer fills this in
        "deck": deck.record(card),
        **({"tests": deck.tests.answers()} if pack else {}),
        **about,
    }
    if pack:
        files.append(entry_files(manifest, f"{name}-"))
    return Products(name, printouts, files, manifest)


def pack_files(kit: Kit) -> dict[str, Scalar]:
    return {name: Scalar(f"documents/{name}.md", kit.span) for name in PACK}


def _count(pieces: Iterable[Piece]) -> int:
    return sum(piece.copies for piece in pieces)


def _wants_pack(request: BuildRequest, deck: Deck, report: Report) -> bool:
    if deck.answers == AnswerPlace.KEY:
        if request.pack is False:
            message = "the answers are only in the key, so the key and tests are written too"
            report.notice(deck.span, "pack-needed", message)
        return True
    if request.pack is None and len(deck.cards) > MOST_CARDS_WITH_PACK:
        message = f"a deck of more than {MOST_CARDS_WITH_PACK} cards gets no answer key and tests"
        report.notice(deck.span, "no-pack", message, Choose("pack", purpose="to have them"))
        return False
    return request.pack is not False


def _whole_kit(press: Press, pieces: _Pieces) -> dict[str, Printout]:
    """Returns kit.pdf, and each document by itself."""
    compositor, options = press.compositor, press.options
    kit = compositor.kit
    title = str(kit.title)
    with compositor.report.gathering():
        title = compositor.plain(kit.title)
    parts = press.printout(
        title, [piece for made in pieces.values() for piece in made], options.copies
    )
    printing = press.printing(parts.sheets)
    deck = deck_of(kit)
    files = {**kit.documents, **kit.guides, **(pack_files(kit) if deck else {})}
    documents = {
        name: document(press.pages(name, printing, file), title) for name, file in files.items()
    }
    _check_test_length(press, documents)

    # With no answers on the cards, the game cannot be played without the key.
    boxed = [*kit.documents, *(["key"] if deck and deck.answers == AnswerPlace.KEY else [])]
    has_own_start = kit.files.own.has("documents/start.md", kit.span)
    start = press.pages("start" if printing.has_cuts or has_own_start else "uncut", printing)
    making = making_of(chain(*pieces.values()), parts.sheets, options.copies)
    printing = press.printing(parts.sheets, making=making.as_values())
    cover = press.cover(printing)
    if notes := cover_notes(compositor, bool(press.in_source)):  # the cover's own words count too
        cover = press.cover(printing, notes)
    in_each_box = [pages for name in boxed for pages in documents[name].documents]
    whole = replace(
        parts, documents=[cover, start, *in_each_box, *[cover, *in_each_box] * (options.copies - 1)]
    )
    press.check_sheets(whole.paper_count)
    whole = with_packing_list(press, whole, pieces, [documents[name].title for name in boxed])
    return {
        "kit": press.with_bookmarks(whole),
        **documents,
        **_other_formats(press, files, documents),
    }


def _check_test_length(press: Press, documents: Mapping[str, Printout]) -> None:
    """Warns if a test needs more than the two sides of one sheet."""
    deck = deck_of(press.compositor.kit)
    pages = list(chain(*documents["tests"].documents)) if "tests" in documents else []
    starts = [at for at, page in enumerate(pages) if any(m.level == 0 for m in page.bookmarks)]
    if deck and (longest := max((b - a for a, b in pairwise(starts[:3])), default=0)) > 2:
        message = f"a test takes {longest} pages, so it does not fit on one sheet"
        fewer = Choose("test_questions", purpose="to name fewer or shorter questions")
        press.compositor.report.warning(deck.span, "long-test", message, fewer)


def _by_themselves(press: Press, pieces: _Pieces, is_list: bool) -> dict[str, Printout]:
    """Returns each component, the reprint and the changed cards, as printouts of their own."""
    compositor = press.compositor
    kit, say = compositor.kit, compositor.plain
    title = say(kit.title)
    printouts = {
        section_of(id): press.printout(f"{title}: {say(kit.components[id].title)}", made)
        for id, made in pieces.items()
        if made
    }
    if wanted := press.reprinted([piece for made in pieces.values() for piece in made]):
        printouts["reprint"] = press.printout(title, wanted, press.options.copies)
    if (deck := deck_of(kit)) and deck.update:
        changed = _changed(deck, pieces[deck.component], is_list)
        cards = press.printout(title, changed, press.options.copies)
        if (changes := _with_changes_page(press, cards, deck, is_list)).documents:
            printouts["changes"] = changes
    return printouts


def _other_formats(
    press: Press, files: Mapping[str, DocumentFiles], documents: Mapping[str, Printout]
) -> dict[str, Printout]:
    """Returns the documents in large print and as booklets, if the request asks for them."""
    formats = {}
    for name, file in files.items():
        title = documents[name].title
        if press.options.large_print:
            formats[f"{name}-large"] = document(press.in_large_print(name, file), title)
        if press.options.booklet and name != "tests":  # those are handed out a page at a time
            formats[f"{name}-booklet"] = press.as_booklet(name, file, title)
    return formats


def _changed(deck: Deck, pieces: list[Piece], is_list: bool) -> list[Piece]:
    """Returns all the cards, or only the new and changed ones if this updates an earlier deck.

    A list is not cut apart, so it can only be replaced whole.
    """
    if not deck.update or (deck.update.changes_cards and is_list):
        return pieces
    kept = deck.update.kept_marks
    return [piece for piece in pieces if piece.id not in kept]


def _with_changes_page(press: Press, cards: Printout, deck: Deck, is_list: bool) -> Printout:
    """Says what an update changes, both in the report and on a page for each box."""
    deck.report_update(press.compositor.report, is_list)
    if not (deck.update and deck.update.changes_cards):
        return cards
    page = press.pages("new-list" if is_list else "changes", press.printing())
    return replace(cards, documents=[page] * press.options.copies)


def _svg_files(
    press: Press, pieces: _Pieces, printouts: Mapping[str, Printout]
) -> Iterator[tuple[str, bytes]]:
    for id, made in pieces.items():
        for piece in made:
            title = f"{printouts[section_of(id)].title}: {piece.id}"
            # No id has a dot in it, so a back never takes the name of another piece.
            faces = {"": piece.front, ".back": piece.back if piece.back_matters else None}
            for suffix, face in faces.items():
                if face:
                    text = svg_text(press.ink(face), title=title, clip=polygon(piece.outline))
                    yield f"svg/{id}/{piece.id}{suffix}.svg", text.encode()
