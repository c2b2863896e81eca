"""The manual's commands and Python run as written, and its links lead somewhere."""

import re
import runpy
import shlex
from pathlib import Path

import click
import openpyxl
import pytest
from click.testing import CliRunner

from kitpress.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FEW_GAMES = {
    "simulate": ["--games", "4"],
    "tune": ["--games", "20", "--target", "luck-is-not-enough"],
}


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text("utf-8"))


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("kitpress ")]


def pages(having):
    found = [page for page in PAGES if having(page)]
    return pytest.mark.parametrize("page", found, ids=[page.stem for page in found])


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """An empty folder but for the sheets of questions and of schools that the manual speaks of."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click, "get_app_dir", lambda name: str(tmp_path / "settings"))
    book = openpyxl.Workbook()
    book.active.append(["Question", "Right answer", "Wrong answer"])
    for n in range(2, 42):
        book.active.append([f"What is {n} times {n + 40}?", str(n * (n + 40)), str(n * 7)])
    book.save("questions.xlsx")
    book = openpyxl.Workbook()
    book.active.append(["School", "Emergency number"])
    book.active.append(["SD 2 Pantai", "112"])
    book.save("schools.xlsx")


def invent_messages(path):
    book = openpyxl.Workbook()
    for text in ("Message", *"abcdefghijkl"):
        book.active.append([text])
    book.save(path)


def invent_answers(table, manifest):
    rows = runpy.run_path(ROOT / "docs/example_results.py")["example_rows"](manifest, 20)
    table.write_text("".join(f"{';'.join(row)}\n" for row in rows), "utf-8")


@pages(having=commands)
def test_the_commands_run(page, desk):
    for words in commands(page):
        if words[0] == "studio" or "--watch" in words:  # these never end, and have their own tests
            main.commands[words[0]].make_context(words[0], words[1:])
            continue
        if "--rows" in words:
            invent_messages(Path(words[words.index("--rows") + 1]))
        if words[0] == "results":
            invent_answers(Path(words[1]), Path(words[words.index("--manifest") + 1]))
        words = words[: words.index(">")] if ">" in words else words
        arguments = [*words, *FEW_GAMES.get(words[0], [])]
        typed = "quit\n" if words[0] == "play" else "\n" * 50
        result = CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)
        assert result.exit_code == 0, f"kitpress {shlex.join(words)}\n{result.output}"


@pages(having=lambda page: blocks(page, "python"))
def test_the_python_runs(page, desk):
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
