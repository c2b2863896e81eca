"""Cards and boards in two languages."""

import pytest
from kitmaker import CARD, KIT, edit, kitpress, lay_out, lines_of, pdf_text, tiny_kit

from kitpress.building import jobs
from kitpress.building.request import BuildRequest
from kitpress.layout import LayoutCache

TITLES = {"kit.title": ("tiny", "mungil"), "components.cards.title": ("cards", "kartu")}
RUN = {"cards.first.text": ("Run uphill", "Lari ke bukit")}


def po(texts, comment=""):
    return 'msgid ""\nmsgstr ""\n\n' + "\n".join(
        f'{comment}\nmsgctxt "{id}"\nmsgid "{source}"\nmsgstr "{text}"\n'
        for id, (source, text) in texts.items()
    )


def kit_with(tmp_path, texts=RUN, kit=KIT, card=CARD, tag="id", comment=""):
    return tiny_kit(tmp_path, kit, card, {f"locales/{tag}.po": po(TITLES | texts, comment)})


def in_box(width, height):
    return CARD.replace("{inset: 5mm}", f"{{width: {width}mm, height: {height}mm}}")


def printed(kit, language="id+en"):
    [card], faults = lay_out(kit, language=language)
    assert faults == []
    assert min(line.size for line, _ in lines_of(card.front)) >= 8
    return [line.text.strip("\n\u2066\u2067\u2069") for line, _ in lines_of(card.front)]


def built(kit, language):
    result = kitpress("build", kit, "--lang", language, "--out", kit.parent / "out")
    assert result.exit_code == 0, result.output
    assert result.output.count("notice[one-language]") == 1
    return result.output, " ".join(pdf_text(kit.parent / f"out/tiny/{language}/kit.pdf"))


@pytest.mark.parametrize(
    ("width", "height", "lines"),
    [
        (50, 20, ["Lari ke bukit", "Run uphill"]),
        (50, 5, ["Lari ke bukit / Run uphill"]),
        (25, 5, ["Lari ke bukit"]),
    ],
)
def test_the_second_language_goes_below_or_beside_or_is_named(tmp_path, width, height, lines):
    kit = kit_with(tmp_path, card=in_box(width, height))
    assert printed(kit) == lines
    output, _ = built(kit, "id+en")
    assert "documents are in 'id' only" in output
    assert ("do not fit: cards.first.text" in output) == (width == 25)


def test_numbers_quoted_words_and_equal_texts_are_not_printed_too_often(tmp_path):
    source = "Take {numbers.days} {words.wood}"
    kit = KIT.replace("Run uphill", source) + "words: {wood: wood, radio: Radio}\n"
    layers = ("{{ numbers.days }} {{ words.wood }}", "{{ words.radio }}", "{{ card.text }}")
    card = "size: poker\nlayers:\n- stack:\n" + "".join(f'  - text: "{one}"\n' for one in layers)
    texts = {
        "cards.first.text": (source, "Ambil {numbers.days} {words.wood}"),
        "words.wood": ("wood", "kayu"),
        "words.radio": ("Radio", "Radio"),
    }
    lines = printed(kit_with(tmp_path, texts, kit, card))
    assert lines == ["30 kayu", "wood", "Radio", "Ambil 30 kayu", "Take 30 wood"]


def test_each_language_has_its_own_digits(tmp_path):
    source = "Wait {numbers.days}"
    texts = {"cards.first.text": (source, "অপেক্ষা {numbers.days}")}
    kit = kit_with(tmp_path, texts, KIT.replace("Run uphill", source), tag="bn")
    assert printed(kit, "bn+en") == ["অপেক্ষা ৩০", "Wait 30"]


def test_every_line_of_a_second_language_runs_in_its_own_direction(tmp_path):
    texts = {"cards.first.text": ("Run!\\nWait!", "اركض!\\nانتظر!")}
    kit = kit_with(tmp_path, texts, KIT.replace("Run uphill", '"Run!\\nWait!"'), tag="ar")
    [card], _ = lay_out(kit, language="ar+en")
    from_left = "".join(word.text for line, _ in lines_of(card.front) for word in line.words)
    assert "Run!" in from_left
    assert "Wait!" in from_left


def test_a_second_language_never_takes_the_room_that_another_layer_needs(tmp_path):
    card = """\
size: poker
layers:
  - box: {width: 25mm, height: 20mm}
    stack:
      - {text: "{{ card.text }}"}
      - {columns: 1, rows: 1, grid: [{stack: [{shape: rect, box: {height: 14mm}}]}]}
"""
    kit = kit_with(tmp_path, card=card)
    assert printed(kit) == printed(kit, "id") == ["Lari ke bukit"]


def test_a_text_that_the_second_language_lacks_is_named_and_stops_nothing(tmp_path):
    kit = kit_with(tmp_path, {})
    assert "missing or stale in 'id': cards.first.text" in built(kit, "en+id")[0]
    assert printed(kit, "en+id") == ["Run uphill"]


def test_a_second_language_is_checked_and_marked_as_a_draft_like_the_first(tmp_path):
    kit = kit_with(tmp_path, comment="# kitpress: draft")
    assert "unreviewed draft" in built(kit, "en+id")[1]
    for file in ("kit.yaml", "locales/id.po"):
        edit(kit / file, "Run uphill", "Run for {numbers.days}")
    assert "error[lost-placeholder]" in kitpress("check", kit, "--lang", "en+id").output


def test_a_rebuild_prints_a_changed_second_language(tmp_path):
    kit, cache = kit_with(tmp_path), LayoutCache()

    def cards(out, cache):
        jobs.build(BuildRequest(str(kit), language="en+id", out=tmp_path / out), cache=cache)
        return tmp_path / out / "tiny/en+id/parts/cards.pdf"

    cards("first", cache)
    edit(kit / "locales/id.po", "bukit", "gunung")
    again = cards("again", cache)
    assert "Lari ke gunung" in " ".join(pdf_text(again))
    assert again.read_bytes() == cards("fresh", None).read_bytes()
