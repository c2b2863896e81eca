import pytest

from kitpress.choices import paper_named
from kitpress.impose import SheetSetup


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("A4", (210, 297)),
        ("LETTER", (215.9, 279.4)),
        ("f4", (215, 330)),
        ("Long bond", (215.9, 330.2)),
        ("tabloid", (279.4, 431.8)),
        ("21x33cm", (210, 330)),
        ("210mm x 13in", (210, 330.2)),
        ("330x210", (210, 330)),
        ("8.5 x 13 in", (215.9, 330.2)),
    ],
)
def test_papers_by_name_or_size(text, size):
    paper = paper_named(text)
    assert paper.size == pytest.approx(size)
    assert paper_named(paper.name) == paper


@pytest.mark.parametrize(
    ("text", "hint"),
    [("a44", "did you mean 'a4'"), ("F5x", "a5, f4, legal"), ("9x900in", "at most 5080")],
)
def test_an_unknown_paper_is_refused(text, hint):
    with pytest.raises(ValueError, match=hint):
        paper_named(text)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"margin": -1}, "0 mm or more"),
        ({"margin": 70}, "leaves less"),
        ({"back_offset": (0, float("nan"))}, "within 20 mm"),
    ],
)
def test_impossible_settings_are_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        SheetSetup(paper_named("a4"), **settings)
