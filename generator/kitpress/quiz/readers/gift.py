"""Moodle's GIFT: `::title:: question {=right ~wrong #feedback ####explanation}`."""

import re
from collections.abc import Iterator
from itertools import takewhile

from kitpress.diagnostics import Report, Span, fault
from kitpress.quiz.readers import moodle
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.multilang import report_languages
from kitpress.quiz.readers.reading import Reading
from kitpress.quiz.readers.tables.labels import without_typed_labels

# An escaped character is hidden as a Unicode non-character until the text has been split.
_HIDDEN = {symbol: chr(0xFDD0 + at) for at, symbol in enumerate("\\~=#{}:n")}
_SHOWN = {ord(hidden): "\n" if symbol == "n" else symbol for symbol, hidden in _HIDDEN.items()}
_ESCAPE = re.compile(r"\\([\\~=#{}:n])")
_TITLE = re.compile(r"\s*::(.*?)::", re.DOTALL)
_FORM = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d+)?)%")
_NUMBER = r"\s*([-+]?\d*[.,]?\d+(?:[eE][-+]?\d+)?)\s*"
TEST_ONLY = "// [test only]"
_NOTE = re.compile(r"//\s*\[(level|aim|source|picture):(.*)\]$|\[(id):((?:\\.|[^\]])+)\]")
_GAPS = re.compile(r"[^{}\n]*(?:\{[=~][^{}\n]*\}[^{}\n.?!]*)+\{[=~][^{}\n]*\}[^{}\n]*")
_LOOK_AHEAD = 20  # lines
_TRUTHS = {"T": True, "TRUE": True, "F": False, "FALSE": False}


def read(text: str, file: str, report: Report) -> Reading:
    reading = Reading("Moodle GIFT")
    report_languages(text, file, report)
    for draft, body in _blocks(text, file):
        with report.gathering():
            _fill(draft, _ESCAPE.sub(lambda found: _HIDDEN[found[1]], body), report)
            draft.add_to(reading, report)
    reading.questions = without_typed_labels(reading.questions, report)
    return reading


def _blocks(text: str, file: str) -> Iterator[tuple[Draft, str]]:
    """Yields each question. Blank lines separate questions, except inside braces."""
    topic, draft, lines, depth = "", Draft(Span(file)), list[str](), 0
    rows, answered = [line.strip() for line in text.split("\n")], False
    for number, bare in enumerate(rows, 1):
        if depth > 0 and not bare and _opens_again(rows, number):
            depth = 0  # a brace is missing, which must not spoil the questions below
        if depth <= 0 and (not bare or (answered and _starts_question(rows, number - 1))):
            if lines:
                yield draft, "\n".join(lines)
            draft, lines, depth, answered = Draft(Span(file)), [], 0, False
        if not bare and not lines:
            continue
        if bare.startswith("$CATEGORY:"):
            topic = moodle.topic_of(bare.removeprefix("$CATEGORY:"))
        elif bare.startswith("//"):
            _note(draft, bare)
            lines += [""] * bool(lines)
        else:
            if not lines:
                draft.span, draft.topic = Span(file, number), topic
            lines.append(bare)
            symbols = _ESCAPE.sub("", bare)
            depth += symbols.count("{") - symbols.count("}")
            answered = answered or "}" in symbols
    if lines:
        yield draft, "\n".join(lines)


def _opens_again(rows: list[str], at: int) -> bool:
    """Checks whether these lines start with a question, and not with more answers."""
    ahead = _ESCAPE.sub("", "\n".join(takewhile(bool, rows[at : at + _LOOK_AHEAD])))
    return bool(re.match(r"(?![=~#])[^{}]*\{\s*[=~#TF]", ahead))


def _starts_question(rows: list[str], at: int) -> bool:
    """Checks whether a line below the answers starts a new question, with no blank line above.

    It may also be the rest of a sentence that has a gap.
    """
    ahead = [row for row in takewhile(bool, rows[at : at + _LOOK_AHEAD]) if row[:2] != "//"]
    if not ahead:
        return False
    if ahead[0].startswith(("::", "$CATEGORY:")):
        return True
    if ahead[0][0].islower():
        return False
    if rows[at - 1].endswith("}"):
        untitled = takewhile(lambda row: not row.startswith("::"), ahead)
        return any("{" in _ESCAPE.sub("", row) for row in untitled)
    return "}" in rows[at - 1] and rows[at - 1][-1] in ".?!" and "{" in _ESCAPE.sub("", ahead[0])


def _note(draft: Draft, comment: str) -> None:
    if comment.strip() == TEST_ONLY:
        draft.test_only = True
    elif found := _NOTE.search(comment):
        name, value = found[1] or found[3], (found[2] or found[4] or "").strip()
        value = _ESCAPE.sub(lambda symbol: _HIDDEN[symbol[1]], value).translate(_SHOWN)
        if name == "source":
            draft.sources.append(value)
        else:
            setattr(draft, name, value)


def _fill(draft: Draft, body: str, report: Report) -> None:
    title = _TITLE.match(body)
    form = _FORM.match(body, title.end() if title else 0)
    start = form.end() if form else title.end() if title else 0
    style = form[1] if form else "moodle"
    braces = "".join(re.findall("[{}]", body[start:]))
    if braces == "" or re.search(r"\{\d*:[A-Z_]+:", body) or _GAPS.fullmatch(body):
        draft.text = _text(body[start:], style)
        draft.unfit = moodle.UNFIT["cloze" if braces else "description"]
        return
    if braces != "{}":
        message = "a question takes one pair of braces, and this one has " + " ".join(braces[:8])
        hint = "leave a blank line between questions, and write other braces as \\{ and \\}"
        raise fault(draft.span, "gift-syntax", message, hint)
    before, inside, after = re.split("[{}]", body[start:])
    is_gap = bool(_text(after, style))
    stem = f"{before}_____{after}" if is_gap else before + after
    draft.text = _text(stem, style, draft, is_stem=True) or _text(title[1] if title else "", style)
    inside, _, explanation = inside.partition("####")
    draft.explanation = _text(explanation, style)
    line = draft.span.line + body.count("\n", 0, start + len(before))
    truth, *feedback = inside.split("#")
    if not inside.strip():
        draft.unfit = moodle.UNFIT["essay"]
    elif (is_true := _TRUTHS.get(truth.strip().upper())) is not None:
        # The first feedback is for a wrong reply, and the second for a right one.
        said = _text(feedback[1], style) if len(feedback) > 1 else ""
        answers = [
            moodle.Answer(str(value), 100 * (value == is_true), said, draft.span)
            for value in (True, False)
        ]
        moodle.set_choices(draft, answers, report)
    elif not truth.strip():
        answers = _answers(draft, inside.replace("#", "", 1), line, style)
        numbers = [a._replace(text=_number(draft, a)) for a in answers if a.weight > 0]
        moodle.set_accepted(draft, numbers, report)
    elif "~" in inside:
        if inside.count("=") == 1 and not re.search(r"~\s*%", inside):
            inside = re.sub(r"~=(?=[^\s~#])", " =", inside)  # some put a ~ before every option
        moodle.set_choices(draft, _answers(draft, inside, line, style), report)
    elif "->" in truth and "=" in truth:
        draft.unfit = moodle.UNFIT["matching"]
    else:
        moodle.set_accepted(draft, _answers(draft, inside, line, style), report)


def _answers(draft: Draft, inside: str, line: int, style: str) -> list[moodle.Answer]:
    lead, *parts = re.split("([=~])", inside)
    if not parts:
        lead, parts = "", ["=", lead]
    if lead.strip() or _has_stray_symbol(inside):
        problem = "has answers whose start is unclear: an = or a ~ is missing, or is meant as text"
        hint = "start each answer on its own line with = or ~; in its text write \\= and \\~"
        raise draft.fault("gift-syntax", problem, hint, Span(draft.span.file, line))
    answers: list[moodle.Answer] = []
    line += lead.count("\n")
    for symbol, part in zip(parts[::2], parts[1::2], strict=True):
        given = _WEIGHT.match(part)
        weight = float(given[1].replace(",", ".")) if given else 100 * (symbol == "=")
        text, _, feedback = part[given.end() if given else 0 :].partition("#")
        span = Span(draft.span.file, line, len(answers) + 1)
        answers.append(
            moodle.Answer(_text(text, style, draft), weight, _text(feedback, style), span)
        )
        line += part.count("\n")
    return answers


def _has_stray_symbol(inside: str) -> bool:
    """Checks for an = or a ~ that is meant as text. Moodle reads `~2+2=5` as two options."""
    lines = [line for line in inside.strip().split("\n") if line]
    symbols = inside.count("=") + inside.count("~")
    starts = sum(line[0] in "=~" for line in lines)
    if starts == symbols:
        return False
    if starts > 1 and starts * 2 > symbols:
        return True
    if re.search(r"\w=", inside) and re.search(r"\s[=~]", inside.strip()):
        return True
    spaced = {bool(space) for space in re.findall(r"=(\s?)", inside)}
    return len(spaced) > 1 or (
        inside.count("=") > 1 and "~" in inside and bool(re.search(r"\S=", inside))
    )


def _number(draft: Draft, answer: moodle.Answer) -> str:
    if found := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}", answer.text):
        return f"{found[1]} – {found[2]}"
    if found := re.fullmatch(rf"{_NUMBER}(?::{_NUMBER})?", answer.text):
        return moodle.with_tolerance(found[1], found[2] or "")
    problem = f"has the answer '{answer.text}', which is not a number"
    hint = "write it like {#30}, {#30:5} or {#25..35}"
    raise draft.fault("gift-syntax", problem, hint, answer.span)


def _text(raw: str, style: str, draft: Draft | None = None, *, is_stem: bool = False) -> str:
    if not is_stem and (form := _FORM.match(raw)):
        raw, style = raw[form.end() :], form[1]
    text = re.sub(r"\n+", " ", raw).translate(_SHOWN)
    return moodle.shown(text, style, draft, is_stem=is_stem)
