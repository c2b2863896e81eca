"""Leaves out the `N/A` or `-` that people type in an option's cell to show that it is unused."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from kitpress.diagnostics import Report
from kitpress.quiz.readers.tables.notation import Places, plain, truth
from kitpress.quiz.words import Words, from_words
from kitpress.source import Scalar

Options = Mapping[int, Scalar]


@from_words
def _fillers(words: Words) -> frozenset[str]:
    return frozenset(map(plain, (*words.of("filler-option"), "-", "--", "---", "–", "—")))


def without_fillers(rows: Sequence[tuple[Options, Places]], report: Report) -> list[Options]:
    """Takes each question's options and right places, and returns its options.

    A filler is never right, and never before a real option. It repeats, or follows True and False.
    """
    spares = [_spare(options) for options, _ in rows]
    seen, real = Counter[str](), set[str]()
    for (options, rights), spare in zip(rows, spares, strict=True):
        is_pair = all(truth(text) is not None for at, text in options.items() if at not in spare)
        for at, text in options.items():
            if at in spare and at not in rights:
                seen[plain(text)] += 1 + is_pair
            else:
                real.add(plain(text))
    sure = {word for word, count in seen.items() if count > 1} - real
    results: list[Options] = []
    removed = []
    for (options, rights), spare in zip(rows, spares, strict=True):
        removed += [text for text in options.values() if plain(text) in sure]
        results.append({at: text for at, text in options.items() if plain(text) not in sure})
        for text in [options[at] for at in sorted(spare - rights) if at in results[-1]][:1]:
            message = f"'{text}' is printed as an option, but may only fill an unused cell"
            report.warning(text.span, "filler-kept", message, "if it is not an option, delete it")
    for text in removed[:1]:
        message = f"'{text}' only fills an unused cell, so it is left out ({len(removed)} in all)"
        report.notice(text.span, "filler-removed", message)
    return results


def _spare(options: Options) -> set[int]:
    """Returns the places at the end that may hold fillers. Among signs, a dash is a minus."""
    spare = set(takewhile(lambda at: plain(options[at]) in _fillers(), reversed(list(options))))
    others = [text for at, text in options.items() if at not in spare]
    return spare if len(others) > 1 and any(map(str.isalnum, "".join(others))) else set()
