"""The words that the summary, the report and the workbook share."""

from kitpress.documents.numerals import counted, percent
from kitpress.quiz.results.marking import Marking
from kitpress.quiz.results.privacy import SMALLEST_GROUP
from kitpress.quiz.results.scores import Answers, Results, Score

NO_CAUSE = (
    "A before and after test with no comparison group does not prove the cause of a change. "
    "Pupils also learn elsewhere, and they have seen the questions once already."
)
PRIVACY = (
    f"No pupil is named. A group of fewer than {SMALLEST_GROUP} is not shown by itself, and a "
    "larger group is joined to it if subtracting would give its figures away."
)
TOO_FEW = (
    f"Fewer than {SMALLEST_GROUP} pupils took both tests. To protect them, this report shows no "
    "scores. Add the papers of another class."
)


def points(share: float) -> str:
    """Returns a change of share in percentage points, with its sign."""
    text = f"{abs(share) * 100:.1f}"
    return text if text == "0.0" else "+−"[share < 0] + text


def gain_range(score: Score) -> str:
    return " to ".join(map(points, score.interval)) if score.interval else "too few pupils"


def finding(score: Score) -> str:
    """Says what the interval allows one to conclude."""
    if not score.interval:
        return "With one pupil, there is no interval."
    low, high = score.interval
    if low == high:
        return "Every pupil’s score changed by the same amount, so the interval has no width."
    if low <= 0 <= high:
        return "The 95% interval includes zero, so these tests show no clear change."
    moved, side = ("rose", "above") if low > 0 else ("fell", "below")
    return f"Scores {moved}: the whole 95% interval is {side} zero."


def partners(results: Results) -> str:
    both = f"{counted(results.pairs, 'pupil')} took both tests."
    if not results.unmatched:
        return f"{both} Every paper had a partner."
    return (
        f"{both} {counted(results.unmatched, 'paper')} had no partner "
        f"({results.only_before:,} before, {results.only_after:,} after), "
        f"and {'is' if results.unmatched == 1 else 'are'} left out."
    )


def method(results: Results) -> str:
    return (
        f"A score is the share right of {counted(results.keyed, 'question')}. “I don’t know” and "
        f"blank answers ({results.blanks:,}) count as not known. The interval is the paired t "
        "interval, which treats pupils as independent. Classmates learn together, so the real "
        "uncertainty may be larger."
    )


def nothing_to_teach(results: Results) -> str:
    return f"At least {results.pass_mark}% of pupils got each question right on the after test."


def answer_words(letters: str, answers: Answers, marking: Marking) -> str:
    """Returns the options' words, or their letters on that paper if the words are not known."""
    item = answers.item
    return " + ".join(
        "I don’t know"
        if letter == item.dont_know
        else item.option(letter) or f"Option {marking.printed(letter)}"
        for letter in letters
    )


def wrong_words(answers: Answers, marking: Marking) -> str:
    return " / ".join(answer_words(letters, answers, marking) for letters in answers.wrong)


def wrong_share(answers: Answers) -> str:
    return percent(answers.wrong_share) + " each" * (len(answers.wrong) > 1)


def group_title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def value_title(name: str, value: str) -> str:
    """Names of sites and classes stay as they were typed."""
    return value.capitalize() if name in ("sex", "disability") and value.islower() else value
