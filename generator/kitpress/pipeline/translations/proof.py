"""A PDF in which a translator sees their words beside the source."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kitpress.diagnostics import Diagnostic, Report
from kitpress.export import pdf_bytes
from kitpress.frame import Frame
from kitpress.kit import Kit, Message
from kitpress.kit.translation import Entry
from kitpress.layout import Compositor, cover_page
from kitpress.layout.documents.blocks import Block, Column
from kitpress.layout.documents.pages import block_pages
from kitpress.layout.documents.prose import Prose
from kitpress.layout.documents.writing import Heading
from kitpress.layout.pictures import cut_out
from kitpress.layout.proof_sheets import Pair
from kitpress.pipeline.jobs import check
from kitpress.pipeline.kits import KitChoice, open_kit
from kitpress.pipeline.press import Press
from kitpress.pipeline.print_job import PrintJob
from kitpress.pipeline.units import printable_messages
from kitpress.source import write_atomically

_GAPS = {"missing": "is not translated", "stale": "is stale, and is shown in the source language"}


def write_proof(choice: KitChoice, job: PrintJob, out: Path) -> int:
    """Returns how many texts have problems. Raises InputError if the kit itself cannot be read."""
    report = Report()
    choice = replace(choice, fallback=True)
    source, target = open_kit(replace(choice, language=None), report), open_kit(choice, report)
    report.stop_on_errors()
    proof = _Proof(source, target, check(choice, job))
    blocks = [*proof.pieces(), *proof.pages(job), *proof.other_problems(job)]
    title = f"Proof of {source.title}: {source.language} and {target.language}"
    count = len({*proof.problems} - {""})
    heads = [
        _heading(1, title),
        _heading(3, f"{count} texts have problems, each marked with a red frame."),
    ]
    pages = block_pages([*heads, *blocks], proof.left, Press(proof.left, job).printing())
    plain = [replace(page, frame=Frame(*page.frame.size, page.frame.items)) for page in pages]
    write_atomically(out, pdf_bytes(plain, title=title, language=source.language))
    return count


def _heading(level: int, text: str) -> Heading:
    return Heading(level, Prose(Message(text.replace("{", "(").replace("}", ")"))))


class _Proof:
    def __init__(self, source: Kit, target: Kit, found: list[Diagnostic]) -> None:
        self.left, self.right = Compositor(source, Report()), Compositor(target, Report())
        self.units = {one.id: one for one in printable_messages(source, Report())}
        self.entries: dict[str, Entry] = {
            id: target.locale.entry(one) for id, one in self.units.items()
        }
        self.problems: dict[str, list[str]] = {}
        at_line = {entry.span: id for id, entry in self.entries.items() if entry.text}
        for id, entry in self.entries.items():
            if entry.state in _GAPS:
                self.problems[id] = [f"{id} {_GAPS[entry.state]}"]
        for one in found:
            if one.span in at_line:
                self.problems.setdefault(at_line[one.span], []).append(one.message)
        self.shown: set[str] = set()

    def pieces(self) -> Iterator[Block]:
        """Each piece that has words which no earlier one showed."""
        used, edge = self.right.wording.translator.used, self.left.theme.colours["quiet"]
        for component in self.right.kit.components.values():
            heading = [_heading(2, str(component.title))]
            twin = self.left.kit.components[component.id]
            for row, original in zip(
                (*component.rows, *component.spares), (*twin.rows, *twin.spares), strict=True
            ):
                used.clear()
                mine, theirs = self.right.piece(component, row), self.left.piece(twin, original)
                ids = [id for id in used if id not in self.shown]
                if mine and theirs and ids:
                    yield from heading
                    heading = []
                    faces = cut_out(theirs, theirs.front, edge), cut_out(mine, mine.front, edge)
                    yield Pair(row.span, f"{component.id}/{row.id}", *faces, self._problems_of(ids))

    def pages(self, job: PrintJob) -> Iterator[Block]:
        kit = self.left.kit
        presses = [Press(compositor, job) for compositor in (self.left, self.right)]
        covers = [cover_page(press.compositor, press.printing()) for press in presses]
        documents = {"cover": covers}
        for name, file in {**kit.documents, **kit.guides}.items():
            documents[name] = [press.pages(name, press.printing(), file) for press in presses]
        for name, (left, right) in documents.items():
            yield _heading(2, name)
            for at in range(max(len(left), len(right))):
                sides = (
                    pages[at].frame if at < len(pages) else Frame(*job.paper.size)
                    for pages in (left, right)
                )
                yield Pair(kit.span, f"{name}, page {at + 1}", *sides, ())  # type: ignore[call-arg, arg-type]

    def other_problems(self, job: PrintJob) -> Iterator[Block]:
        """The texts with problems that are on no piece."""
        ids = [id for id in self.problems if id not in self.shown]
        if ids:
            yield _heading(2, "Other texts with problems")
        printing = Press(self.left, job).printing()
        for id in ids:
            texts = ((self.left, str(self.units[id])), (self.right, self.entries[id].text))
            left, right = (
                Column(own, {}, printing, 80).text(
                    own.passage([text], {}, own.theme.styles["table"], own.kit.span), 80
                )
                for own, text in texts
            )
            yield Pair(self.units[id].span, id, left, _with_height(right), self._problems_of([id]))

    def _problems_of(self, ids: list[str]) -> list[str]:
        self.shown.update(ids)
        return [problem for id in ids for problem in self.problems.get(id, ())]


def _with_height(frame: Frame) -> Frame:
    return frame if frame.height else Frame(frame.width, 1)
