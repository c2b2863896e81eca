import pytest
from kitmaker import KIT, places, tiny_kit, words_on

from kitpress.building.jobs import check
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Report
from kitpress.documents import DocumentContext, document_pages
from kitpress.geometry import Size
from kitpress.layout import Compositor


def printed(kit, settings=(), playing=True):
    """The words of the kit's first document, and the diagnostics."""
    kit, game = open_game(KitChoice(kit, settings=settings))
    report = Report()
    printing = DocumentContext("A4", Size(210, 297), 6.35, [], game=game if playing else None)
    name, file = next(iter(kit.documents.items()))
    compositor = Compositor(kit, report)
    pages = compositor.take(document_pages(name, file, compositor.context, printing))
    return " ".join(words_on(page.frame) for page in pages), places(report)


def rulebook(example):
    return f"# Rules\n\n```example\n{example}\n```\n"


def test_an_example_shows_the_moves_that_it_asks_for(toy_kit):
    words, found = printed(toy_kit(rulebook=rulebook("moves: [[draw ripe, keep], [draw sour]]")))
    assert (found, "draw berries.ripe keep draw berries.sour" in words) == ([], True)


@pytest.mark.parametrize("example", ["moves: [[drop]]", "turns: [40]"])
def test_an_example_that_never_happens_does_not_stop_the_build(toy_kit, example):
    kit = toy_kit(rulebook=rulebook(example))
    words, found = printed(kit)
    assert (found, "keep" in words) == ([("example-not-found", "rules.md", 4)], True)
    assert [str(one) for one in check(KitChoice(kit)) if one.severity == "error"] == []


def test_without_a_game_an_example_is_silent(toy_kit):
    words, found = printed(toy_kit(rulebook=rulebook("turns: [1]")), playing=False)
    assert (found, "keep" in words) == ([], False)


@pytest.mark.parametrize(
    ("example", "code"),
    [("bot: clever\nturns: [1]", "unknown-bot"), ("seed: 1", "bad-value")],
)
def test_a_badly_written_example_is_located(toy_kit, example, code):
    assert printed(toy_kit(rulebook=rulebook(example)))[1] == [(code, "rules.md", 4)]


def test_an_example_needs_rules(tmp_path):
    files = {"rules.md": rulebook("turns: [1]")}
    kit = tiny_kit(tmp_path, KIT + "documents: {rules: rules.md}\n", files=files)
    assert places(check(KitChoice(kit))) == [("no-rules", "rules.md", 4)]


@pytest.mark.parametrize(
    ("kit", "setting", "words"),
    [
        ("survivors", "numbers.gather.edge=3", "gathers"),
    ],
)
def test_the_rulebooks_examples_follow_the_numbers(kit, setting, words):
    examples = []
    for settings in ((), (setting,)):
        text, found = printed(kit, settings)
        assert found == []
        examples.append(text.partition("An example")[2].partition(words)[0::2])
    before, after = (told + rest[:30] for told, rest in examples)
    assert all(rest for _, rest in examples)
    assert before != after
