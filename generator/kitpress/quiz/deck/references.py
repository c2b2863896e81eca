"""Finds where a question refers to its options by letter or by position.

Such options must not be shuffled. An unclear case counts too: a missed one prints a wrong key.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.question import Question
from kitpress.quiz.words import Words, from_words
from kitpress.source.style_tags import from_tags

_SPELLINGS = {"أ": "ا", "إ": "ا", "الف": "ا", "هـ": "ه", "ہ": "ه", "جـ": "ج"}
_NUMERALS = frozenset(("1", "2", "3", "4", "5", "6", "i", "ii", "iii", "iv", "v", "vi"))
# What is left of a sentence when the word "option" is understood.
_UNDERSTOOD = re.compile(
    r"\b(?:the (?:former|latter|(?:first|second|third|fourth|last|previous) "
    r"(?:ones?|is|was|and|or|(?:two|three) (?:are|were))\b)"
    r"|(?-i:[A-F] (?:only|is|was|would)\b|(?:[Bb]oth|[Nn]either|[Oo]nly|[Nn]ot) [A-F]\b))"
    r"|\([a-f]\)",
    re.IGNORECASE,
)
_MOST_LETTERS = 26
# A capital that starts a sentence may be a word.
_LONE_CAPITAL = re.compile(
    r"(?<=[\s(\u0e00-\u9fff])(?<![.:!?] )[A-Z](?![0-9A-Za-zÀ-ɏḀ-ỿ+#'’-])(?!\. \w)"
)
_COUNTED_OTHERS = re.compile(
    r"\b(?:previous|preceding|foregoing|former|latter|sebelumnya)\b"
    r"|\b(?:both|neither|either|two|three)\b.*\b(?:above|below|these|those)\b"
    r"|^(?:keduanya|ketiganya|keempatnya)|[前后後][两兩二三]"
)
# Scripts that put no space between words. It is far quicker if each choice starts with a letter.
_JOINED = re.compile(
    "และ|หรือ|กับ|ข้อ|ตัวเลือก|คำตอบ|แรก|สุดท้าย|ที่(?:สอง|สาม|สี่)?|ทั้ง|ແລະ|និង|和|与|與|或|及|と|第"
    r"|选项|選項|答案|選択肢|最[后後初]|番目|و(?<!\S.)(?=[بجد](?!\w))"
)
_WORD = re.compile(r"""[a-zß-ɏḀ-ỿ]+|\d+|[,،、&+/]|[^\s\d!-~،、。।؟‘’“”«»]+""")


@from_words
def _known(words: Words, name: str) -> frozenset[str]:
    if name == "letters":
        return frozenset(letter for line in words.of(name) for letter in line.split()[:6])
    return frozenset((*map(str.lower, words.of(name)), *(",،、&+/" if name == "joining" else "")))


@lru_cache(maxsize=16)  # several tests read each text of a question
def _words(text: str) -> Sequence[str]:
    text = unicodedata.normalize("NFC", text).lower()
    if text.isascii():
        return _WORD.findall(text)
    return [
        str(int(word)) if len(word) == 1 and word.isdecimal() else _SPELLINGS.get(word, word)
        for word in _WORD.findall(_JOINED.sub(lambda found: f" {found[0]} ", text))
    ]


def _labels(words: Sequence[str], labels: frozenset[str]) -> list[str]:
    """Returns the letters that name options, as in "A and B" or "option C"."""
    if labels.isdisjoint(words):
        return []
    words = [word for word in words if word not in _known("filler")]
    found = []
    for at, word in enumerate(words):
        if word in labels and at:
            other = words[at - 2] if at > 1 else word
            if words[at - 1] in _known("option"):
                found.append(word)
            elif words[at - 1] in _known("joining") and other in labels and other != word:
                found += [other, word]
    return found


def _names_a_place(text: str) -> bool:
    words = _words(text)
    if _labels(words, _known("letters")) or _UNDERSTOOD.search(text):
        return True
    return not _known("option").isdisjoint(words) and any(
        not _known("ordinal").isdisjoint(words[max(at - 3, 0) : at + 3])
        or not _NUMERALS.isdisjoint(words[at + 1 : at + 3])
        for at, word in enumerate(words)
        if word in _known("option")
    )


def _stands_for_others(option: str) -> bool:
    """Whether the text names options by position, like "1 and 2" or "The first two"."""
    words = _words(option)
    return bool(
        _labels(words, _NUMERALS)
        or _COUNTED_OTHERS.search(option.lower())
        or (
            not _known("count").isdisjoint(words)
            and any(w in _known("ordinal") or w in _known("all") for w in words)
        )
        or (not _NUMERALS.isdisjoint(words) and not _known("all").isdisjoint(words))
        or len(_known("ordinal").intersection(words)) > 1
    )


@from_words
def _alphabets(words: Words) -> list[list[str]]:
    """Returns each language's first letters, spelled as `_words` gives them."""
    return [list(_words(line))[:6] for line in words.of("letters")]


def _is_only_letters(option: str, count: int) -> bool:
    """Whether the text is just letters of options in their order, like "AB" or "B, C"."""
    typed = list(islice(filter(str.isalnum, option), count + 1))
    if not 0 < len(typed) <= count:
        return False
    letters = [_SPELLINGS.get(letter, letter.lower()) for letter in typed]
    # Small letters may spell a word, such as "be", unless they are the first ones.
    could_be_word = option.isalpha() and option != option.upper()
    return any(
        letters == [letter for letter in alphabet[:count] if letter in letters]
        and (not could_be_word or letters == alphabet[: len(letters)])
        for alphabet in _alphabets()
    )


def _has_a_letter(option: str, count: int) -> bool:
    """Whether the text has an option's letter standing alone, like "Same as A"."""
    if any(ord(letter) - ord("A") < count for letter in _LONE_CAPITAL.findall(option)):
        return True
    last = [] if option.isascii() else _words(option)[-1:]
    is_letter = bool(last) and last[0] in _known("letters") and not last[0].isascii()
    return is_letter and any(last[0] in alphabet[:count] for alphabet in _alphabets())


def names_options(question: Question) -> bool:
    """Whether any new order of the options might change what the card says."""
    options, count = list(map(from_tags, question.options)), len(question.options)
    texts = (from_tags(question.text), from_tags(question.explanation or ""), *options)
    return (
        any(map(_names_a_place, texts))
        or any(_stands_for_others(text) or _is_only_letters(text, count) for text in options)
        # If every option has a letter, they are names, such as "Vitamin A" and "Vitamin C".
        or (
            any(_has_a_letter(text, count) for text in options)
            and not all(_has_a_letter(text, _MOST_LETTERS) for text in options)
        )
    )


def check_letters(questions: Sequence[Question], printed: Sequence[str], report: Report) -> None:
    """Warns when a question names options by letters that its card does not print."""
    known = {word for letter in printed for word in _words(letter)}
    label_words = _NUMERALS | _known("joining") | _known("all") | _known("option")
    for question in questions:
        if not question.options:
            continue
        numbered = not all(any(map(str.isdecimal, option)) for option in question.options)
        for text in filter(None, (question.text, *question.options, question.explanation)):
            words = _words(text)
            only_labels = numbered and label_words.issuperset(words)
            named = _labels(
                words, _known("letters") | _NUMERALS if only_labels else _known("letters")
            )
            if not known.issuperset(named):
                letters = ", ".join(printed[: len(question.options)])
                message = f"'{text[:60]}' seems to name options, but the card labels them {letters}"
                hint = (
                    "use those letters or the options' own words",
                    Choose("language", purpose="if the language is wrong"),
                )
                report.warning(text.span, "other-letters", message, *hint)
