"""Reads Moodle's XML."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, tostring

from kitpress.diagnostics import Report, Span, fault
from kitpress.quiz.readers import moodle
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.multilang import report_languages
from kitpress.quiz.readers.reading import Reading
from kitpress.quiz.readers.tables.labels import without_typed_labels
from kitpress.source.xml_document import XmlDocument

_NUMBERED = re.compile(r"\d+[.)]\s+(?=\S)")
_CDATA_OR_ENTITY = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w+;)", re.DOTALL)
_SAME_AS = {"match": "matching", "multianswer": "cloze"}
_CHOICES = ("multichoice", "multichoiceset", "oumultiresponse", "truefalse")


def read(text: str, file: str, report: Report) -> Reading:
    document = XmlDocument(_CDATA_OR_ENTITY.sub(_as_xml, text), file)
    if document.root.tag != "quiz":
        message = f"this XML holds <{document.root.tag}>, where Moodle's holds <quiz>"
        hint = "export the questions as Moodle XML, or save them as XLSX or CSV"
        raise fault(Span(file, 1), "unknown-format", message, hint)
    report_languages(text, file, report)
    topic, drafts = "", []
    for element in document.root.iter("question"):
        if element.get("type") == "category":
            topic = moodle.topic_of(element.findtext("category/text") or "")
            continue
        with report.gathering():
            draft = Draft(document.spans[element], topic=topic)
            _fill(draft, element, document, report)
            drafts.append(draft)
    # Cards are dealt in another order, so numbers typed before the questions would mislead.
    are_numbered = sum(bool(_NUMBERED.match(draft.text)) for draft in drafts) > max(
        len(drafts) / 2, 1
    )
    reading = Reading("Moodle XML")
    for draft in drafts:
        if are_numbered and (number := _NUMBERED.match(draft.text)):
            draft.text = draft.text[number.end() :]
        with report.gathering():
            draft.add_to(reading, report)
    reading.questions = without_typed_labels(reading.questions, report)
    return reading


def _as_xml(found: re.Match[str]) -> str:
    """People who type the file use the entities of HTML, such as `&nbsp;`, which XML lacks."""
    return "".join(f"&#{ord(sign)};" for sign in html5.get(found[1], "")) or found[0]


def _fill(draft: Draft, element: Element, document: XmlDocument, report: Report) -> None:
    kind = element.get("type", "").strip().lower()
    draft.id = (element.findtext("idnumber") or "").strip()
    draft.picture = (element.findtext("image") or "").strip()
    if encoded := (element.findtext("image_base64") or "").strip():  # from Moodle 1.9
        moodle.set_picture(draft, draft.picture, {draft.picture: encoded})
    draft.text = _text(element.find("questiontext"), draft, is_stem=True)
    draft.explanation = _text(element.find("generalfeedback"))
    if kind not in (*_CHOICES, "shortanswer", "numerical"):
        other = f"a card cannot hold a question of the type '{kind}'"
        draft.text = draft.text or _text(element.find("name"))
        draft.unfit = moodle.UNFIT.get(_SAME_AS.get(kind, kind), other)
        return
    if draft.picture and not draft.text:
        draft.text, draft.unfit = _text(element.find("name")), "it has a picture but no words"
    answers = []
    unit = (element.findtext("units/unit/unit_name") or "").strip()
    unit_is_first = (element.findtext("unitsleft") or "").strip() == "1"
    for answer in element.findall("answer"):
        span, text = document.spans[answer], _text(answer, draft)
        if kind == "shortanswer":  # Moodle compares a reply with the characters as they are
            text = (answer.findtext("text") or "").strip() or text
        if kind == "truefalse" and text in ("true", "false"):
            text = text.title()
        if kind == "numerical" and text:
            text = moodle.with_tolerance(text, (answer.findtext("tolerance") or "").strip())
            text = f"{unit}{text}" if unit_is_first else f"{text} {unit}".strip()
        feedback = _text(answer.find("feedback"))
        answers.append(moodle.Answer(text, _weight(draft, answer, span), feedback, span))
    if kind in _CHOICES:
        usual = "true" if kind == "multichoice" else ""
        single = (element.findtext("single") or usual).strip().lower()
        is_single = {"true": True, "1": True, "false": False, "0": False}.get(single)
        moodle.set_choices(draft, answers, report, is_single)
    else:
        moodle.set_accepted(draft, answers, report)


def _weight(draft: Draft, answer: Element, span: Span) -> float:
    written = (answer.get("fraction") or "0").strip()
    if not re.fullmatch(r"-?\d+([.,]\d+)?", written):
        problem = f"has the fraction '{written}', which is not a number"
        raise draft.fault("unclear-answer", problem, "write 100 for right, and 0 for wrong", span)
    return float(written.replace(",", "."))


def _text(holder: Element | None, draft: Draft | None = None, *, is_stem: bool = False) -> str:
    if holder is None:
        return ""
    inner = holder.find("text")
    if inner is None:
        raw = holder.text or ""
    else:  # people who type the file leave its HTML unescaped
        raw = (inner.text or "") + "".join(tostring(child, "unicode") for child in inner)
    form = holder.get("format", "moodle_auto_format")
    files = {
        f"@@PLUGINFILE@@{file.get('path', '/')}{file.get('name')}": file.text or ""
        for file in holder.findall("file")
    }
    return moodle.shown(raw, form, draft, is_stem=is_stem, files=files)
