"""Makes a deck from a bank: picks the questions, then deals the rewards onto them."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from kitpress.diagnostics import Report, fault, suggest
from kitpress.kit.files import KitFiles
from kitpress.kit.message import named
from kitpress.kit.questions import Question, read_bank
from kitpress.kit.schema import QuizSchema, RewardSchema
from kitpress.source import Fields, Items, Node, Scalar, validate


def quiz_rows(
    component: Scalar, quiz: QuizSchema, files: KitFiles, report: Report
) -> tuple[list[Fields], list[Fields]]:
    """The rows of the deck, and those of the other questions that could have been picked."""
    bank = read_bank(files.yaml(quiz.bank, quiz.bank.span, report), report)
    bank = _of_levels(bank, quiz.levels, report) if quiz.levels else bank
    rewards = _dealt(quiz.rewards or [], report)
    count = len(rewards) if quiz.rewards else quiz.count or len(bank)
    if quiz.count not in (None, count) and not report.errors:
        message = f"{component} asks for {quiz.count} cards, but its rewards are for {count}"
        hint = "leave `count` out: the rewards give the size of the deck"
        raise fault(component.span, "wrong-count", message, hint)
    if len(bank) < max(count, 1) and not report.errors:
        message = f"{component} needs {max(count, 1)} questions, but only {len(bank)} can be used"
        hint = "add questions, allow more `levels`, or make the deck smaller"
        raise fault(quiz.bank.span, "too-few-questions", message, hint)
    picked = pick(bank, count)
    ids = {question.id for question in picked}
    rows = [_row(component, question) for question in picked]
    spares = [_row(component, question) for question in bank if question.id not in ids]
    for row, reward in zip(rows + spares, cycle(rewards)):
        row["reward"] = reward
    return rows, spares


def pick(bank: Sequence[Question], count: int) -> list[Question]:
    """One of each topic, then each topic's share of the bank, earlier questions first."""
    sizes = Counter(question.topic for question in bank)
    before: Counter[str | None] = Counter()
    ranks = []
    for at, question in enumerate(bank):
        earlier = before[question.topic]
        ranks.append(((earlier + 0.5) / sizes[question.topic] if earlier else 0.0, at))
        before[question.topic] += 1
    return [bank[at] for at in sorted(at for _, at in sorted(ranks)[:count])]


def _of_levels(bank: list[Question], levels: list[Scalar], report: Report) -> list[Question]:
    known = {question.level for question in bank if question.level}
    for level in levels:
        if level not in known:
            message = f"no question has the level '{level}'"
            report.error(level.span, "unknown-level", message, suggest(level, known))
    return [question for question in bank if question.level in levels]


def _dealt(table: list[Fields], report: Report) -> list[Fields]:
    """One reward for each card, each kind spread evenly so that no topic gets all the good ones."""
    spread = []
    for line in table:
        copies = Fields(line.span, (pair for pair in line.items() if pair[0] == "copies"))
        reward = Fields(line.span, (pair for pair in line.items() if pair[0] != "copies"))
        if read := validate(RewardSchema, copies, report, "rewards"):
            spread += [((n + 0.5) / read.copies, reward) for n in range(read.copies)]
    return [reward for _, reward in sorted(spread, key=lambda pair: pair[0])]


def _row(component: str, question: Question) -> Fields:
    span = question.span
    options = Items(span)
    answers = Items(span)
    for number, option in enumerate(question.options, 1):
        options.append(named(option, f"{component}.{question.id}.option{number}"))
        if option in question.answers:
            answers.append(Scalar(str(number), option.span))
    blank = Scalar("", span)
    fields: dict[str, Node] = {
        "id": question.id,
        "text": question.text,
        "options": options,
        "answers": answers,
        "explanation": question.explanation or blank,
        "topic": question.topic or blank,
        "level": question.level or blank,
    }
    return Fields(span, fields.items())
