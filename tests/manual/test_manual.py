"""The manual's Python runs as written, its links lead somewhere, and it names every option."""

import re

import click
from manual.pages import PAGES, blocks, pages

from kitpress.cli import main


@pages(having=lambda page: blocks(page, "python"))
def test_the_python_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
    for name, value in names.items():
        if name.startswith("test_"):
            value()
    assert "kitpress" in names


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)$", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pages(having=lambda page: True)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"(?s)(`+).*?\1", "", page.read_text("utf-8"))
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def every_command(group):
    for command in group.commands.values():
        yield from every_command(command) if isinstance(command, click.Group) else [command]


def test_the_manual_names_every_option_and_no_other():
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    options = [own for command in every_command(main) for own in command.params]
    spellings = [
        [name for name in (*own.opts, *own.secondary_opts) if name[:2] == "--"] for own in options
    ]
    assert [
        names for names in spellings if names and not any(name in manual for name in names)
    ] == []
    real = {name for names in spellings for name in names} | {
        "--help",
        "--version",
        "--prefer-binary",
    }  # the last is pip's
    lines = re.findall(r"(?m)(?:^|`)(?:kitpress |(?=--))[^`#\n]*", manual)
    assert {name for line in lines for name in re.findall(r"--[a-z][\w-]*", line)} - real == set()
