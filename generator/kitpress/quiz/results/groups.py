"""Gives each group one spelling in all papers, so that `f` and `Female` are counted together."""

import re
from collections import defaultdict
from collections.abc import Mapping

from kitpress.diagnostics import Report, Span
from kitpress.quiz.results.answers import is_blank, yes_or_no
from kitpress.quiz.results.marking import Marking
from kitpress.quiz.results.spelling import tidy, uniform
from kitpress.quiz.words import folded, words

_SEXES = ("female", "male")
_YEARS = re.compile(r"(\d{1,3})[^\W\d]*\.?")


class GroupReader:
    def __init__(self, marking: Marking, report: Report) -> None:
        self._report = report
        self._language = re.split("[-+]", marking.language)[0]
        self._spellings: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._choices: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._choices["sex"] = {folded(w): sex for sex in _SEXES for w in words().of(f"sex-{sex}")}
        for group in marking.groups:
            for choice in group.choices:
                texts = map(folded, (choice.label, choice.value))
                self._choices[group.name] |= dict.fromkeys(texts, choice.value)

    def values(self, name: str, cells: Mapping[str, Span]) -> dict[str, str]:
        """Returns what each text of one column means. `cells` has the first place of each."""
        typed = {text: span for text, span in cells.items() if not is_blank(text)}
        letters = self._sex_letters(typed) if name == "sex" else {}
        return {
            text: letters.get(text) or self._value(name, tidy(text), span)
            for text, span in typed.items()
        }

    def _value(self, name: str, text: str, span: Span) -> str:
        choices, key = self._choices[name], uniform(text)
        if choice := choices.get(folded(text)):
            return choice
        values = dict.fromkeys(choices.values())
        is_yes_or_no = set(values) == {"yes", "no"} or (name == "disability" and not values)
        if is_yes_or_no and (said := yes_or_no(text)) is not None:
            return "yes" if said else "no"
        if name == "age" and (years := _YEARS.fullmatch(key)):
            return years[1]
        if values and key not in self._spellings[name]:
            message = f"'{text[:40]}' is not {' or '.join(values)}, so it is a group of its own"
            self._report.warning(span, "unknown-group", message, "fix it, if it is a mistake")
        return self._spellings[name].setdefault(key, key if key.isdecimal() else text)

    def _sex_letters(self, cells: Mapping[str, Span]) -> dict[str, str]:
        """Reads single letters. M is male beside F, but female beside the Spanish H."""
        keys = {text: folded(tidy(text)) for text in cells}
        every, english = _pairs(None), _pairs("en")
        own = [*_pairs(self._language), *english]
        unclear = {female for female, _ in every} & {male for _, male in every}
        elsewhere = [pair for pair in every if not set(pair) <= unclear]
        typed = set(keys.values())
        meanings: dict[str, str] = {}
        for text, key in keys.items():
            possible = [pair for pair in (*own, *elsewhere) if key in pair]
            if key in meanings or not possible or key in self._choices["sex"]:
                continue
            whole = [pair for pair in possible if set(pair) <= typed]
            whole = [pair for pair in whole if pair in own] or whole
            pair = (whole or possible)[0]
            meanings[key] = sex = _SEXES[pair.index(key)]
            has_rival = any(each.index(key) != pair.index(key) for each in own if key in each)
            is_usual = pair == english[0] and (whole or not has_rival)
            span, hint = cells[text], "type female or male in its place"
            if len({each.index(key) for each in whole}) > 1:
                others = " and ".join(sorted({e.upper() for p in whole for e in p} - {key.upper()}))
                message = f"'{text}' can mean female or male, because this column also has {others}"
                self._report.error(span, "unclear-sex", message, hint)
            elif key in unclear and not is_usual:
                message = f"'{text}' is read as {sex}, but some people use it for the other sex"
                say = self._report.notice if whole else self._report.warning
                say(span, "guessed-sex", message, f"if that is wrong, {hint}")
        return {text: meanings[key] for text, key in keys.items() if key in meanings}


def _pairs(language: str | None) -> list[tuple[str, ...]]:
    """Returns the letters for female and male, the commonest pair first."""
    return [tuple(map(folded, pair.split("/"))) for pair in words().of("sex-letters", language)]
