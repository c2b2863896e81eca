"""Finds right options that only the whole file shows to be marked, and removes what marks them."""

import re
from collections.abc import Iterable, Sequence

from kitpress.diagnostics import Report
from kitpress.quiz.readers.format_keys import FormatKey, format_key
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import Item, Key
from kitpress.quiz.words import Words, folded, from_words
from kitpress.source.rich_text import restyled, whole_style, with_styles

_ARROWS = re.compile(r"[←-⇿⬅-⬇➡👈👉]|<[-=]|[-=]>")
_FIRST_ARROW = re.compile(r"(?:[→⇒➡👉]\ufe0f?|[-=]+>)\s*(?=\S)")
_FILLED_BRACKETS = re.compile(
    r"(?:（|(?<=[\u3000-\u9fff])\()\s*([A-F]{1,6})\s*[)）]"
)  # as in Chinese tests
_CROSS = re.compile(r"^[❌✗✘✖]\ufe0f?\s*|\s*[❌✗✘✖]\ufe0f?$")
_SIGNS = "+>=!"


def _spellings(found: Iterable[str]) -> str:
    """Returns a pattern for the words, with their accents or without."""
    both = {one for word in found for one in (word, folded(word))}
    return "|".join(map(re.escape, sorted(both, key=len, reverse=True)))


def _truths(words: Words, more_true: Sequence[str] = (), more_false: Sequence[str] = ()) -> str:
    trues, falses = zip(*words.pairs("true-false"), strict=True)
    true, false = _spellings((*trues, *more_true)), _spellings((*falses, *more_false))
    return f"(?:(?P<true>{true})|(?P<false>{false}))"


@from_words
def _truth_word(words: Words) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){_truths(words)}(?!\w)", re.IGNORECASE)


@from_words
def _verdict(words: Words) -> re.Pattern[str]:
    said = _truths(words, words.of("right-mark"), words.of("heading-wrong"))
    return re.compile(rf"(?<=\S)\s*(?:[(（\[]|→|[-=]>|\s[-–—]\s)\s*{said}[)）\]]?\.?$", re.I)


@from_words
def _ending(words: Words) -> re.Pattern[str]:
    sign = r"\s*(?:[→⇒]|[-=]>)|(?<=[.!?。])\s*[-–—:=(（\[]|\s+[-–—]\s"
    return re.compile(
        rf"(?<=\S)(?:{sign})\s*{_truths(words)}[)）\]]?\.?(?:\s*\((?P<remark>[^()]+)\))?$", re.I
    )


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
        item.mark(at, bare)
    if len(found) > 1:
        message = "the right answer is taken to be the option with an arrow, which is not printed"
        report.notice(items[0].draft.span, "key-convention", message)


def sign_key(questions: Sequence[Sequence[str]]) -> list[dict[int, str]]:
    """Finds a sign on some options of nearly every question, and returns those bare."""
    for sign in _SIGNS:
        found = [
            {at: bare for at, text in enumerate(texts) if (bare := _unsigned(text, sign)) != text}
            for texts in questions
        ]
        # In `+5` or `>10` the sign may be part of the option, so words must show that it is not.
        worded = [any(text[:1].isalpha() for text in one.values()) for one in found]
        found = [
            one if len(one) < len(texts) and (len(one) == 1 or is_worded) else {}
            for one, texts, is_worded in zip(found, questions, worded, strict=True)
        ]
        count = sum(map(bool, found))
        if count >= max(2, 0.8 * len(questions)) and 3 * sum(worded) >= count:
            return found
    return []


def _unsigned(text: str, sign: str) -> str:
    if text[:1] == sign:
        return text[1:].lstrip()
    return text[:-1].rstrip() if sign == "+" and text.endswith(" +") else text


def mark_by_signs(items: Sequence[Item], report: Report) -> None:
    items = [item for item in items if not item.has_key]
    found = sign_key([[option.text for option, _ in item.options] for item in items])
    sign = ""
    for item, rights in zip(items, found, strict=False):
        for at, bare in rights.items():
            sign = item.options[at][0].text.replace(bare, "").strip()
            item.mark(at, bare)
    if sign:
        message = f"the right answer is taken to be the option with '{sign}', which is not printed"
        report.notice(items[0].draft.span, "key-convention", message)


def mark_by_verdicts(items: Sequence[Item], report: Report) -> None:
    """Takes `(true)` and `(false)` as the key, where every option ends with one of them."""
    said = ""
    for item in items:
        found = [_verdict().search(option.text) for option, _ in item.options]
        pairs = list(zip(found, item.options, strict=True))
        if item.keys or not all(one or option.marked for one, (option, _) in pairs):
            continue
        # Options such as "1 - true, 2 - false" are about statements in the question.
        if any(
            one and _truth_word().search(option.text[: one.start()]) for one, (option, _) in pairs
        ):
            continue
        for at, (one, (option, _)) in enumerate(pairs):
            if one:
                item.mark(at, option.text[: one.start()], option.marked or bool(one["true"]))
                said = said or one[0].strip()
    if said:
        message = f"words such as '{said}' after the options are taken as the key, and not printed"
        report.notice(items[0].draft.span, "key-convention", message)


def key_from_endings(items: Sequence[Item], report: Report) -> None:
    """Takes `→ False` as the key, where several statements with no other key end in such a way."""
    statements = (item for item in items if not item.is_answerable)
    found = [(item, one) for item in statements if (one := ending_verdict(item.draft.text))]
    if len(found) < 2:
        return
    for item, one in found:
        draft = item.draft
        item.keys.append(Key(one["true"] or one["false"], draft.span))
        draft.explanation = " ".join(filter(None, (one["remark"], draft.explanation)))
        draft.text = draft.text[: one.start()]
    message = "the 'true' or 'false' after a statement is taken to be its answer"
    report.notice(found[0][0].draft.span, "key-convention", message)


def ending_verdict(text: str) -> re.Match[str] | None:
    return None if offers_both(text) else _ending().search(text)


def offers_both(text: str) -> bool:
    """Checks whether the text ends with a choice such as `True - False`."""
    last = re.findall(r"\w+", text[-40:])[-2:]
    return len(set(last)) == 2 and all(map(_truth_word().fullmatch, last))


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
