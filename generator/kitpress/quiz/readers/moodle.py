"""What Moodle's two formats share: weights, feedback, categories and pictures."""

import re
from base64 import b64decode
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from kitpress.diagnostics import Report, Span
from kitpress.quiz.readers import latex
from kitpress.quiz.readers.drafts import Choice, Draft
from kitpress.quiz.readers.markup import from_html, is_blank, pictures_in
from kitpress.quiz.readers.multilang import in_one_language
from kitpress.source.pictures import embedded
from kitpress.source.rich_text import joined, substituted

UNFIT = {
    "matching": "a card cannot hold a matching question",
    "essay": "an essay has no right answer to print",
    "description": "it gives no answers, so it is a description and not a question",
    "cloze": "it has several gaps with answers of their own (cloze)",
}
_FULL = 99.9  # per cent; three thirds are written 33.333
_MEDIA = re.compile(r"<(audio|video|iframe|object|embed|svg|math)\b", re.IGNORECASE)
_INLINE_PICTURE = re.compile(r"data:image/[\w+]+;base64,(.*)", re.DOTALL)
_MERGED_CELL = re.compile(r"""<t[dh]\b[^<>]*\b(?:col|row)span=["']?(?!1\b)\d""", re.IGNORECASE)
_PRAISE = re.compile(
    r"(\W*(yes|correct|right( answer)?|that.s right|good( job)?|well done"
    r"|your answer is correct))+\W*",
    re.IGNORECASE,
)


class Answer(NamedTuple):
    text: str
    weight: float  # per cent of the marks
    feedback: str
    span: Span


def shown(
    text: str,
    form: str,
    draft: Draft | None = None,
    *,
    is_stem: bool = False,
    files: Mapping[str, str] | None = None,
) -> str:
    """Returns the text as Moodle shows it, and notes on the draft any picture that it needs.

    `files` holds the embedded files in Base64, by the address that the text gives them.
    """
    if form in ("plain", "plain_text"):
        return text.strip()
    if form == "markdown":
        text = _from_markdown(text)
    elif form == "html":
        text = _on_one_line(text)
    text, has_hard_formula = latex.as_html(in_one_language(text))
    if draft and has_hard_formula:
        draft.unfit = "it has a LaTeX formula that cannot be printed on one line"
    if draft and _MERGED_CELL.search(text):
        draft.unfit = "it has a table with merged cells"
    if draft and "<" in text:
        pictures = pictures_in(text)
        if _MEDIA.search(text):
            draft.unfit = "it needs a sound, a film or a drawing"
        elif pictures and not is_stem:
            draft.unfit = "its options are pictures"
        elif len(pictures) + bool(pictures and draft.picture) > 1:
            draft.unfit = "it has several pictures, and a card holds one"
        elif pictures:
            set_picture(draft, unquote(pictures[0]), files or {})
    return "" if not draft and is_blank(text) else from_html(text).strip()


def set_picture(draft: Draft, address: str, files: Mapping[str, str]) -> None:
    """Gives the draft the picture at this address: an embedded one, or a file beside this one."""
    inline = _INLINE_PICTURE.match(address)
    # Moodle may add `?time=…` to the address.
    encoded = inline[1] if inline else files.get(address) or files.get(address.partition("?")[0])
    if encoded:
        try:
            picture = embedded(b64decode(encoded), draft.span)
        except ValueError:
            picture = None
        if picture:
            draft.picture = picture
        else:
            draft.unfit = "its picture is damaged, or is not a PNG or JPEG"
    elif re.match(r"@@|/|\w+:", address):
        draft.unfit = "it needs a picture that is not in this file or beside it"
    else:
        draft.picture = address


def _from_markdown(text: str) -> str:
    from markdown_it import MarkdownIt

    # Markdown would take the backslashes of a formula for its own.
    text = latex.FORMULA.sub(lambda found: re.sub(r"([\\*_])", r"\\\1", found[0]), text)
    return _on_one_line(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def _on_one_line(html: str) -> str:
    """A line break in HTML is a space, except in `<pre>`."""
    return re.sub(r"(?is)(<pre\b.*?(?:</pre>|$))|(?<!\s)\s*\n\s*", lambda at: at[1] or " ", html)


def topic_of(category: str) -> str:
    """Returns the last part of a path like `$course$/top/Floods`, where `//` means a slash."""
    path = re.sub(r"^\$\w+\$(/|$)(top(/|$))?|^top(/|$)", "", category.strip())
    names = [name.replace("//", "/").strip() for name in re.findall(r"(?://|[^/])+", path)]
    return names[-1] if names and not names[-1].startswith("Default for ") else ""


def set_choices(
    draft: Draft, answers: Sequence[Answer], report: Report, single: bool | None = None
) -> None:
    """Sets the draft's options. `single` is whether only one may be picked, if the file says."""
    scoring = [answer for answer in answers if answer.weight > 0]
    right = [answer for answer in scoring if answer.weight >= _FULL]
    if single is False or (not right and not single and _add_up(scoring)):
        right = scoring
    if scoring and not right and not draft.unfit:
        problem = "has no option, or set of options, that earns full marks"
        hint = "give the right option 100%, or allow several answers that add up to 100%"
        raise draft.fault("unclear-answer", problem, hint)
    draft.choices = [Choice(answer.text, answer in right, answer.span) for answer in answers]
    _finish(draft, answers, right, report)


def set_accepted(draft: Draft, answers: Sequence[Answer], report: Report) -> None:
    """Makes an open question. In its answers `*` stands for any letters, and `\\*` for a star."""
    full = [answer for answer in answers if answer.weight >= _FULL]
    right = [answer for answer in full if not re.search(r"(?<!\\)\*", answer.text)]
    if full and not right:
        draft.unfit = "its answers are patterns with *, which a card cannot show"
    draft.is_open = True
    draft.choices = [
        Choice(substituted(r"\\\*", "*", answer.text), True, answer.span) for answer in right
    ]
    _finish(draft, answers, right, report)


def with_tolerance(number: str, tolerance: str) -> str:
    return f"{number} ± {tolerance}" if tolerance.strip("0., ") else number


def _add_up(answers: Sequence[Answer]) -> bool:
    return abs(sum(answer.weight for answer in answers) - 100) <= 2


def _finish(draft: Draft, answers: Sequence[Answer], right: list[Answer], report: Report) -> None:
    said = dict.fromkeys(
        answer.feedback for answer in right if not _PRAISE.fullmatch(answer.feedback)
    )
    draft.explanation = draft.explanation or joined(said, " ").strip()
    for answer in answers:
        if 0 < answer.weight < _FULL and answer not in right and not draft.unfit:
            message = (
                f"in {draft.subject}, '{answer.text}' earns {answer.weight:g}%; "
                "on the card it counts as wrong"
            )
            hint = "give it 100% if it is right"
            report.warning(answer.span, "partial-credit", message, hint, subject=draft.subject)
