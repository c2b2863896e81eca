"""Checks that a translation keeps its source's placeholders, and has its language's plurals."""

from collections.abc import Iterable, Iterator, Sequence

from kitpress.diagnostics import Report
from kitpress.kit.languages.catalog import Translation
from kitpress.kit.languages.plurals import numbers_of, only_number, plural_forms
from kitpress.kit.message import Emphasis, Part, Placeholder, Plural


def every_part(parts: Iterable[Part], form: str | None = None) -> Iterator[Part]:
    """Yields the parts and those inside them. With `form`, a plural gives only that form."""
    for part in parts:
        yield part
        if isinstance(part, Emphasis):
            yield from every_part(part.parts, form)
        elif isinstance(part, Plural):
            chosen = [part.forms.get(form, part.forms["other"])] if form else part.forms.values()
            for inner in chosen:
                yield from every_part(inner, form)


def placeholder_names(parts: Iterable[Part]) -> list[str]:
    """Returns the names in order, each once. A number in braces is not a name."""
    found = (part.name for part in every_part(parts) if isinstance(part, Placeholder | Plural))
    return [name for name in dict.fromkeys(found) if not name.isdecimal()]


def _printed(parts: Sequence[Part], form: str | None) -> set[str]:
    found = (part.name for part in every_part(parts, form) if isinstance(part, Placeholder))
    return {name for name in found if not name.isdecimal()}


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names))


def check_placeholders(
    entry: Translation, source: Sequence[Part], text: Sequence[Part], language: str, report: Report
) -> None:
    known = set(placeholder_names(source))
    if invented := set(placeholder_names(text)) - known:
        problem = f"has {_listed(invented)}, which is not in the source"
        hint = f"the source has {_listed(known) or 'none'}; do not translate a name in braces"
        entry.report_error(report, "invented-placeholder", problem, hint)

    lost = _printed(source, None) - _printed(text, None)
    counts = _counts(source) | _counts(text)
    covered = ""
    for form in plural_forms(language):
        # "One day" and "two days" may be said without their number.
        spelt_out = set() if only_number(language, form) is None else counts
        in_form = _printed(source, "other") - _printed(text, form) - spelt_out
        if in_form & counts & _printed(text, None):
            covered = covered or _numbers_covered(language, form)
        lost |= in_form
    if lost:
        hint = "put it back wherever your sentence needs it, and in each form of a plural"
        entry.report_error(report, "lost-placeholder", f"is missing {_listed(lost)}{covered}", hint)
    if (empty := _empty_forms(text)) and not _empty_forms(source):
        problem = f"has no words in the plural form '{empty[0]}'"
        entry.report_error(report, "empty-plural", problem, "type the words inside its braces")
    _check_plurals(entry, source, text, language, report)
    if tags := _meaningful_tags(source) - _meaningful_tags(text):
        hint = "put it around the same words, unless your language writes them without it"
        entry.report_warning(report, "lost-emphasis", f"is missing {_listed(tags)}", hint)


def _numbers_covered(language: str, form: str) -> str:
    """Explains why a form needs its number. In Filipino, `one` is also for 2 and 3."""
    if len(numbers := numbers_of(language, form)) < 2:
        return ""
    others = ", ".join(map(str, numbers[1:4])) + (" and more" if numbers[4:] else "")
    return (
        f": in '{language}', the form '{form}' is not only for {numbers[0]}, but also for {others}"
    )


def _empty_forms(parts: Sequence[Part]) -> list[str]:
    """Returns the forms whose words were left out. An ending, such as "s", may be empty."""
    empty = []
    for plural in (part for part in every_part(parts) if isinstance(part, Plural)):
        count = Placeholder(plural.name)
        worded = {
            name
            for name, form in plural.forms.items()
            if any(part != count and (not isinstance(part, str) or part.strip()) for part in form)
        }
        is_ending = worded and not any(count in form for form in plural.forms.values())
        empty += [
            name
            for name, form in plural.forms.items()
            if name not in worded
            and not (is_ending or name.startswith("="))
            and (worded or form != (count,))  # with `#` alone in each, the words stand outside
        ]
    return empty


def _meaningful_tags(parts: Sequence[Part]) -> set[str]:
    """Without these, 10³ reads 103, and a question about an underlined word has none."""
    kinds = {part.kind for part in every_part(parts) if isinstance(part, Emphasis)}
    return kinds - {"bold", "italic"}


def _counts(parts: Sequence[Part]) -> set[str]:
    return {part.name for part in every_part(parts) if isinstance(part, Plural)}


def _check_plurals(
    entry: Translation, source: Sequence[Part], text: Sequence[Part], language: str, report: Report
) -> None:
    needed = plural_forms(language)
    hint = f"'{language}' has the forms: {', '.join(needed)}"
    plurals = [part for part in every_part(text) if isinstance(part, Plural)]
    inflected = {
        part.name for part in every_part(source) if isinstance(part, Plural) and "one" in part.forms
    }
    for plural in plurals:
        given = {form for form in plural.forms if not form.startswith("=")}
        # With exact numbers alone, it chooses between sentences and needs no plural forms.
        is_choice = given == {"other"} and len(plural.forms) > 1 and plural.name not in inflected
        lacking = [
            form
            for form in needed
            if not {form, f"={only_number(language, form)}"} & set(plural.forms)
        ]
        if lacking and not is_choice:
            problem = f"is missing the plural forms: {', '.join(lacking)}"
            entry.report_warning(report, "plural-forms", problem, hint)
        if unused := given - set(plural_forms(language, rare=True)):
            problem = f"has plural forms that are never printed: {', '.join(sorted(unused))}"
            entry.report_warning(report, "plural-forms", problem, f"{hint}; =1 is for exactly 1")
    for wanted in (part for part in every_part(source) if isinstance(part, Plural)):
        given = {form for plural in plurals if plural.name == wanted.name for form in plural.forms}
        if cases := [form for form in wanted.forms if form.startswith("=") and form not in given]:
            problem = f"is missing the form {cases[0]} of {{{wanted.name}}}, which the source has"
            entry.report_warning(report, "plural-forms", problem, f"add {cases[0]} {{…}} to it")
        elif not given and len(needed) > 1:
            problem = f"has no plural forms for {{{wanted.name}}}"
            entry.report_warning(report, "plural-forms", problem, hint)
