"""Finds right options that only the whole file shows to be marked, and removes what marks them."""

import re
from collections.abc import Sequence

from kitpress.diagnostics import Report
from kitpress.quiz.readers.format_keys import FormatKey, format_key
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import Item, Key
from kitpress.source.rich_text import restyled, whole_style, with_styles

_ARROWS = re.compile(r"[←-⇿⬅-⬇➡👈👉]|<[-=]|[-=]>")
_FIRST_ARROW = re.compile(r"(?:[→⇒➡👉]\ufe0f?|[-=]+>)\s*(?=\S)")
_FILLED_BRACKETS = re.compile(
    r"(?:（|(?<=[\u3000-\u9fff])\()\s*([A-F]{1,6})\s*[)）]"
)  # as in Chinese tests
_CROSS = re.compile(r"^[❌✗✘✖]\ufe0f?\s*|\s*[❌✗✘✖]\ufe0f?$")


def mark_by_arrows(items: Sequence[Item], report: Report) -> None:
    """Takes an arrow as the key if it is on one option of each question, and on no other."""
    found = []
    for item in items:
        texts = [option.text for option, _ in item.options]
        arrowed = [at for at, text in enumerate(texts) if _ARROWS.search(text)]
        if len(arrowed) != 1:
            return
        text = texts[arrowed[0]]
        first = _FIRST_ARROW.match(text)
        bare = text[first.end() :] if first else lines.without_arrow(text)
        if bare == text:
            return
        found.append((item, arrowed[0], bare))
    for item, at, bare in found if len(found) > 1 else ():
        option, span = item.options[at]
        item.options[at] = option._replace(text=bare, marked=True), span
    if len(found) > 1:
        message = "the right answer is taken to be the option with an arrow, which is not printed"
        report.notice(items[0].draft.span, "key-convention", message)


def key_from_brackets(items: Sequence[Item], report: Report) -> None:
    """Takes a letter in brackets as the key, if each question has one and has no other key."""
    found = [list(_FILLED_BRACKETS.finditer(item.draft.text)) for item in items]
    if any(item.keys or any(option.marked for option, _ in item.options) for item in items):
        return
    if any(len(letters) != 1 for letters in found) or len({one[1] for (one,) in found}) < 2:
        return
    for item, (letters,) in zip(items, found, strict=True):
        draft = item.draft
        item.keys.append(Key(letters[1], draft.span))
        draft.text = draft.text[: letters.start(1)] + " " + draft.text[letters.end(1) :]
    message = "the right answer is taken to be the letter in brackets, which is not printed"
    report.notice(items[0].draft.span, "key-convention", message)


def remove_crosses(item: Item) -> None:
    """Removes the crosses from the wrong options, where the right one has a tick."""
    wrong = [(at, one, span) for at, (one, span) in enumerate(item.options) if not one.marked]
    if len(wrong) < len(item.options) and all(_CROSS.search(one.text) for _, one, _ in wrong):
        for at, option, span in wrong:
            bare = restyled(_CROSS.sub("", option.text), option.text)
            item.options[at] = option._replace(text=bare or option.text), span


def key_by_format(items: Sequence[Item], *, asked: bool) -> FormatKey | None:
    """Looks at the options' words, and then at their letters, which some people mark alone."""
    texts = [[option.text for option, _ in item.options] for item in items]
    letters = [[option.lead for option, _ in item.options] for item in items]
    clear = format_key(texts) or format_key(letters)
    if clear or not asked:
        return clear
    return format_key(texts, asked=True) or format_key(letters, asked=True)


def without_decoration(text: str) -> str:
    """Removes formatting that the whole text has. It stresses nothing, or gives an answer away."""
    whole = whole_style(text)
    return with_styles(
        text,
        lambda style: style._replace(
            bold=style.bold and not whole.bold,
            underline=style.underline and not whole.underline,
            colour="" if whole.colour else style.colour,
            highlight="" if whole.highlight else style.highlight,
        ),
    )
