"""Says what a kit in two languages prints in only one of them."""

from kitpress.diagnostics import Option, Report, Span
from kitpress.kit import Kit
from kitpress.layout import Compositor


def report_single_texts(kit: Kit, compositor: Compositor, report: Report) -> None:
    if not kit.second_locale:
        return
    used, translator = compositor.used, compositor.context.wording.translator
    single = {text.id: text for text in used.messages if text.id in used.in_first_only}
    lacking = [id for id, text in single.items() if translator.lacks_second(text)]
    crowded = [id for id in single if id not in lacking]
    sentences = [f"documents are in '{kit.language}' only, apart from the questions in them"]
    if crowded:
        sentences.append(
            f"So are these texts, where both languages do not fit: {', '.join(crowded)}"
        )
    if lacking:
        why = f"which are missing or stale in '{kit.second_locale.tag}'"
        sentences.append(f"So are these texts, {why}: {', '.join(lacking)}")
    hints = ["to fit both languages, shorten a text or make its piece larger"] if crowded else []
    report.notice(
        Span(Option("language", kit.languages)), "one-language", ". ".join(sentences), *hints
    )
