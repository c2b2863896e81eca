"""Chooses one language where each text has a field for each, as `question_en` and `question_fr`."""

import re

from kitpress.diagnostics import Report
from kitpress.quiz.readers.records.names import role_of
from kitpress.quiz.words import Words, folded, from_words
from kitpress.source import Fields

_SUFFIXED = re.compile(r"(.+)(?:[_. -]|(?<=[a-z])(?=[A-Z]))([^\W\d_]+)")


@from_words
def _split(words: Words, name: str) -> tuple[str, str]:
    """Returns a field's name without its language, and that language if it has one."""
    if (found := _SUFFIXED.fullmatch(name)) and role_of(found[1]):
        for spellings in (names.split("/") for names in words.of("language-name")):
            if folded(found[2]) in map(folded, spellings):
                return found[1], spellings[0]
    return name, ""


def in_first_language(entries: list[Fields], report: Report) -> list[Fields]:
    names = {name: _split(name) for entry in entries for name in entry}
    asked = [language for bare, language in names.values() if role_of(bare) == "question"]
    if len(set(asked)) < 2 or not all(asked):
        return entries
    kept = {name: bare for name, (bare, language) in names.items() if language in ("", asked[0])}
    has_answers = any(role_of(bare) in ("option", "answer", "right") for bare in kept.values())
    if not has_answers or len(set(kept.values())) < len(kept):
        return entries
    unused = ", ".join(name for name in names if name not in kept)
    message = f"the questions are read in {asked[0]}, so these fields are not used: {unused}"
    hint = "to read another language, put its question before the others in the first record"
    report.notice(entries[0].span, "unused-column", message, hint)
    return [
        Fields(entry.span, [(kept[name], value) for name, value in entry.items() if name in kept])
        for entry in entries
    ]
