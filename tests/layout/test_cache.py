"""A rebuild with a cache gives just what a first build gives, whatever has changed."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from kitmaker import copy_of, edit, load_kit, write
from PIL import Image

from kitpress.building.jobs import build
from kitpress.building.request import BuildRequest
from kitpress.diagnostics import InputError, Report
from kitpress.documents import DocumentContext, document_pages
from kitpress.geometry import Size
from kitpress.layout import Compositor, Context, LayoutCache, layout
from kitpress.text import FontLibrary

KIT = """\
format: 1
id: tiny
language: en
title: Tiny
numbers:
  days: 30
words:
  label: Be ready
  signs: {up: Go up, down: Go down}
documents:
  rules: rules.md
components:
  cards:
    title: Cards
    template: card
    rows:
      - {id: first, sign: up, text: Run uphill}
      - {id: second, sign: down, text: "Wait {numbers.days} days {icon.dot}"}
      - {id: third, sign: up, text: "Go to school in 30 steps"}
  posters:
    title: Posters
    template: poster
    rows:
      - {id: only}
"""
CARD = """\
size: poker
layers:
  - {art: art/square.svg, box: {top: 5mm, height: 10mm}}
  - box: {inset: 5mm, top: 20mm}
    stack:
      - group:
          - {shape: rect, fill: main-tint}
          - {text: "{{ words.label }}"}
      - text: "{{ words.signs[card.sign] }}"
      - text: "{{ card.text }}"
"""
SQUARE = '<svg viewBox="0 0 9 9"><rect width="8" height="8" fill="#123456"/></svg>'
FILES = {
    "kit.yaml": KIT,
    "templates/card.yaml": CARD,
    "templates/poster.yaml": "size: poker\nlayers: [{piece: cards/first, box: {inset: 9mm}}]",
    "templates/item.yaml": '- text: "{{ card.text }}"',
    "art/square.svg": SQUARE,
    "art/icons/dot.svg": SQUARE,
    "local.yaml": "place: the school\n",
    "rules.md": (
        "# Rules\n\nPlay for {{ numbers.days }} days.\n\n"
        "![](piece:cards/second)\n\n```parts\n```\n\n"
        '```each\nrows: "{{ components.cards.rows }}"\nlayers: item\n```\n'
    ),
    "locales/id.po": (
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        'msgctxt "words.label"\nmsgid "Be ready"\nmsgstr "Bersiaplah"\n'
    ),
}
A4 = DocumentContext("a4", Size(210, 297), 6)
LONG = "very long " * 300


@pytest.fixture
def kit(tmp_path):
    return write(tmp_path / "tiny", FILES)


def outcome(folder, cache=None, **options):
    """Returns a build's diagnostics, and the bytes of its files."""
    try:
        built = build(BuildRequest(kit=folder, out=folder.parent / "out", **options), cache=cache)
    except InputError as error:
        return error.diagnostics, {}
    files = {name: (built.folder / name).read_bytes() for name in built.manifest["files"]}
    return built.diagnostics, {**files, "manifest": built.manifest_file.read_bytes()}


def assert_each_change_shows(folder, changes, **options):
    cache = LayoutCache()
    before = outcome(folder, cache, **options)
    assert before[1], before[0]
    for change in changes:
        if callable(change):
            change()
        else:
            edit(folder / change[0], *change[1:])
        rebuilt, first = outcome(folder, cache, **options), outcome(folder, **options)
        assert rebuilt[0] == first[0], change
        assert [name for name in first[1] if first[1][name] != rebuilt[1].get(name)] == [], change
        assert first != before, change
        before = first


def test_a_rebuild_shows_each_change_to_the_kit(kit):
    changes = [
        ("kit.yaml", "Run uphill", "Walk uphill"),
        ("kit.yaml", "Be ready", "Be quick"),
        ("kit.yaml", "Go down", "Come down"),
        ("kit.yaml", "title: Tiny", "title: Small"),
        ("kit.yaml", "title: Posters", "title: Signs"),
        ("kit.yaml", "{id: first,", "{id: first, copies: 3,"),
        ("kit.yaml", "numbers:", "# The warning about 30 moves down a line.\nnumbers:"),
        ("kit.yaml", "days: 30", "days: 31"),
        ("kit.yaml", "words:", 'theme: {colours: {main: "#aa0000"}}\nwords:'),
        ("kit.yaml", "Go to school", "Go to {local.place}"),
        ("local.yaml", "the school", "the hill"),
        ("templates/card.yaml", "inset: 5mm", "inset: 1mm"),
        ("templates/card.yaml", "layers:", "# The warning about the cut moves.\nlayers:"),
        ("templates/item.yaml", "card.text", "card.sign"),
        ("art/square.svg", "#123456", "#654321"),
        ("art/icons/dot.svg", "#123456", "#654321"),
        ("rules.md", "Play for", "Play on for"),
    ]
    assert_each_change_shows(kit, changes, local=kit / "local.yaml")


def test_a_rebuild_shows_each_change_to_a_translation(kit):
    changes = [
        ("locales/id.po", "Bersiaplah", "Siaplah"),
        ("kit.yaml", "Be ready", "Be quick"),
        lambda: write(kit, {"locales/id.yaml": "digits: ٠١٢٣٤٥٦٧٨٩"}),
    ]
    assert_each_change_shows(kit, changes, language="id", fallback=True)


def test_a_rebuild_shows_a_replaced_font_or_photo(kit):
    def font(italic):  # a font in the kit takes the place of the usual one with its name
        face = next(face for face in FontLibrary().family("Noto Sans") if face.italic == italic)
        write(kit, {"fonts/mine.ttf": Path(face.file).read_bytes()})

    def photo(shade):
        noise = Image.effect_noise((500, 500), shade).convert("RGB")
        noise.save(saved := io.BytesIO(), "png")
        write(kit, {"art/photo.png": saved.getvalue()})

    font(italic=False)
    photo(10)
    edit(kit / "templates/card.yaml", "square.svg", "photo.png")
    assert_each_change_shows(kit, [lambda: font(italic=True), lambda: photo(60)])


def test_an_error_in_a_reused_text_has_its_new_line(kit):
    changes = [
        ("kit.yaml", "Be ready", "be ready " * 40),
        lambda: (edit(kit / "kit.yaml", "words:", "\n\nwords:"), longer_row()),
        ("kit.yaml", "words:", "\n\nwords:"),
    ]

    def longer_row():
        edit(kit / "kit.yaml", "Run uphill", "run uphill " * 30)
        edit(kit / "kit.yaml", "Go up", "go up " * 50)

    assert_each_change_shows(kit, changes, local=kit / "local.yaml")
    assert "words.label" in {found.subject.id for found in outcome(kit)[0] if found.subject}


def test_a_rebuilt_game_shows_changed_questions_and_rules(tmp_path):
    kit = copy_of("runami", tmp_path)
    question = re.findall(r"text: \w+", (kit / "questions.yaml").read_text("utf-8"))[0]
    changes = [
        ("questions.yaml", question, f"{question} now"),
        ("kit.yaml", "start_people: ", "start_people: 1"),
    ]
    assert_each_change_shows(kit, changes)


def laid_out(folder, cache):
    """Returns the kit's pieces and its rules, by name."""
    kit = load_kit(folder, Report())
    context = Context.of(kit, Report(), cache)
    rows = (row for component in kit.components.values() for row in component.rows)
    pieces = {row.id: layout(row, context) for row in rows}
    return pieces | {"rules": document_pages("rules", kit.documents["rules"], context, A4)}


def test_only_what_has_changed_gets_new_frames(kit):
    cache = LayoutCache()
    old = laid_out(kit, cache)
    edit(kit / "kit.yaml", "numbers:", "\n\nnumbers:")
    moved = laid_out(kit, cache)
    assert moved["rules"].result[0].frame is old["rules"].result[0].frame
    assert moved["first"].result.front is old["first"].result.front
    assert moved["first"].result.span.line == old["first"].result.span.line + 2
    lines = [[text.span.line for text in one["first"].used.messages] for one in (old, moved)]
    assert lines[1] == [line + 2 for line in lines[0]]

    edit(kit / "kit.yaml", "Run uphill", "Walk uphill")
    new = laid_out(kit, cache)
    changed = [
        id for id in old if id != "rules" and new[id].result.front is not old[id].result.front
    ]
    assert changed == ["first", "only"]  # the poster shows the first card


def test_the_cache_stays_within_its_limit(kit):
    cache, weights = LayoutCache(limit=600), []
    for size in range(9, 15):
        write(kit, {"templates/card.yaml": CARD.replace("10mm", f"{size}mm")})
        assert laid_out(kit, cache)["first"].result
        weights.append(cache.weight)
    assert 550 < max(weights) <= 600


def test_threads_can_share_a_cache(tmp_path):
    folders = [write(tmp_path / name / "tiny", FILES) for name in "abc"]
    for folder in folders:
        edit(folder / "kit.yaml", "Be ready", f"Be {folder.parent.name}")
    expected, cache = [outcome(folder) for folder in folders], LayoutCache()
    assert all(files for _, files in expected)
    with ThreadPoolExecutor(3) as pool:
        for _ in range(2):
            assert list(pool.map(lambda folder: outcome(folder, cache), folders)) == expected


def test_a_piece_reports_its_own_messages_and_mistakes(kit):
    edit(kit / "kit.yaml", "Run uphill", LONG)
    pieces = laid_out(kit, None)
    (found,) = pieces["first"].diagnostics
    assert (found.code, found.subject) == ("text-overflow", ("cards.first.text", LONG.strip()))
    assert pieces["second"].diagnostics == ()
    ids = [message.id for message in pieces["second"].used.messages]
    assert ids == ["words.label", "words.signs.down", "cards.second.text", "numbers.days"]


def test_a_build_reports_only_the_fonts_that_it_uses(kit):
    edit(kit / "kit.yaml", "Run uphill", "วิ่ง")
    cache, fonts = LayoutCache(), []
    for _ in range(2):
        loaded = load_kit(kit, Report())
        compositor = Compositor(Context.of(loaded, Report(), cache))
        compositor.pieces(loaded.components["cards"])
        fonts.append(any("Thai" in name for name in compositor.fonts_used()))
        write(kit, {"kit.yaml": KIT})
    assert fonts == [True, False]
