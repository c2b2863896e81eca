"""Help shows the manual's guides, and the guides name what the studio really has."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kitpress import bundled, studio

STATIC = Path(studio.__file__).with_name("static")
READERS = ("teachers", "translators", "designers")


def every(elements):
    for element in elements:
        if not isinstance(element, str):
            yield element
            yield from every(element[2:])


@pytest.fixture
def guides(client):
    return {name: [*every(client.get(f"/api/help/{name}").json["elements"])] for name in READERS}


def values(elements, attribute):
    return [own[attribute] for _, own, *_ in elements if attribute in own]


@pytest.mark.parametrize("reader", READERS)
def test_bold_words_are_the_studios_own(guides, reader):
    scripts = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    real = set(re.findall(r'\bt\(\s*"((?:[^"\\]|\\.)*)"', scripts))
    real |= {words.replace("{game}", "RUNAMI") for words in real}
    bold = {"".join(inside) for tag, _, *inside in guides[reader] if tag == "strong"} - {"bold"}
    assert len(bold) > 20
    assert bold - real == set()


def test_every_link_to_help_leads_to_a_part(guides):
    real = {f"#help/{name}" for name in READERS}
    real |= {f"#help/{name}/{p}" for name in READERS for p in values(guides[name], "data-part")}
    links = [link for guide in guides.values() for link in values(guide, "href")]
    from_pages = re.findall(r'"(\w+/[\w-]+)"', (STATIC / "help/place.js").read_text("utf-8"))
    assert links
    assert from_pages
    assert {*links, *(f"#help/{part}" for part in from_pages)} - real == set()


def test_the_pictures_that_are_installed_are_those_that_help_shows(guides, client):
    shown = {source for guide in guides.values() for source in values(guide, "src")}
    files = list(bundled.GUIDES.glob("pictures/studio-*.png"))
    assert shown == {f"/help/pictures/{file.name}" for file in files}
    assert {client.get(source, buffered=True).mimetype for source in shown} == {"image/png"}
    assert sum(file.stat().st_size for file in files) < 1_200_000


def test_the_guides_use_only_what_help_can_show(guides, client):
    known = {"h1", "h2", "p", "ol", "ul", "li", "strong", "code", "a", "cite", "img"}
    assert {tag for guide in guides.values() for tag, *_ in guide} == known
    assert client.get("/api/help/pilots").status_code == 404


@pytest.mark.slow
def test_help_opens_at_the_part_about_the_page(page, usable):
    def heading(name):
        return page.get_by_role("heading", name=name, exact=True)

    page.goto("#results")
    expect(heading("Results")).to_be_visible()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Help").press("Enter")
    expect(opened.value.get_by_role("heading", name="Report the results")).to_be_focused()
    expect(heading("Results")).to_be_visible()

    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(opened.value.url)
    opened.value.close()
    expect(heading("Report the results")).to_be_focused()
    expect(heading("Report the results")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(heading("For translators")).to_be_in_viewport()
    page.go_back()
    expect(heading("Report the results")).to_be_in_viewport()
    usable()
    page.get_by_label("Language of the studio").select_option("id")
    expect(page.get_by_text("Bantuan ini berbahasa Inggris")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Hasil")
