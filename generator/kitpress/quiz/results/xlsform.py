"""The tests as an XLSForm, which KoboToolbox and ODK turn into a form for phones."""

from collections.abc import Iterable, Sequence

from kitpress.quiz.deck.record import fingerprint
from kitpress.quiz.results.answers import CROSS, TICK, option_label
from kitpress.quiz.results.columns import field_name, label_of_test
from kitpress.quiz.results.marking import TESTS, Marking
from kitpress.source.sheets.writing import fill, saved, text_workbook

_SURVEY = ("type", "name", "label", "hint", "required", "relevant", "calculation")


def write_xlsform(marking: Marking) -> bytes:
    labels = marking.labels
    survey: list[Sequence[str]] = [_SURVEY]
    choices: list[Sequence[str]] = [("list_name", "name", "label")]

    def ask(kind: str, name: str, label: str, options: Iterable[tuple[str, str]] = ()) -> list[str]:
        listed = [(name, value, _plain(text)) for value, text in options]
        choices.extend(listed)
        return [f"{kind} {name}" if listed else kind, name, _plain(label)]

    survey.append(("calculate", "code", "", "", "", "", f"'{marking.code}'"))
    tests = [(test, labels.get(test, test)) for test in TESTS]
    survey.append([*ask("select_one", "test", label_of_test(marking), tests), marking.code, "yes"])
    survey.append([*ask("text", "pupil", labels.get("pupil", "pupil")), "", "yes"])
    for group in marking.groups:
        kind = "select_one" if group.choices else "integer" if group.name == "age" else "text"
        options = [(choice.value, choice.label) for choice in group.choices]
        survey.append(ask(kind, field_name(group.name), group.label, options))
    for test, title in tests:
        survey.append(("begin_group", test, _plain(title), "", "", f"${{test}} = '{test}'"))
        for number, item in enumerate(marking.items(test), 1):
            # The label starts with the test and the number, so that an export can be read by it.
            name, label = f"{test}_q{number}", f"{title} {number}. {item.text}"
            if item.answer:
                # The paper too says when more than one answer is right.
                kind = "select_multiple" if len(item.answer) > 1 else "select_one"
                options = [(each, option_label(marking, item, each)) for each in item.letters]
                survey.append(ask(kind, name, label, options))
            else:
                ticks = ask("select_one", name, label, [("1", TICK), ("0", CROSS)])
                survey.append([*ticks, _plain(labels.get("tick", ""))])
        survey.append(("end_group",))
    book = text_workbook("survey", (28, 14, 70, 24, 10, 20, 14), survey, "")
    fill(book.create_sheet("choices"), choices)
    # A server accepts a changed form only if its version has changed too.
    version = str(int(fingerprint(survey, choices), 16) % 10**9)
    title = _plain(f"{marking.title} {marking.code}".strip())
    settings = title, f"kitpress_{marking.code}_{marking.language.replace('+', '_')}", version
    fill(book.create_sheet("settings"), [("form_title", "form_id", "version"), settings])
    return saved(book)


def _plain(text: str) -> str:
    """In a form, `${name}` would stand for the answer to another question."""
    return text.replace("${", "$ {")
