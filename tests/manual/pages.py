"""Reads the manual: its pages, their blocks, and the commands that they show."""

import re
import shlex
from pathlib import Path

import click
import pytest

from kitpress.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

# What a reader might type where the manual has a word in capitals.
EXAMPLES = {
    "KIT": "my-race",
    "FILE_OR_KIT": "my-kit",
    "DIR": "our-folder",
    "FOLDER": "our-folder",
    "FILE": "questions.xlsx",
    "M": "X.manifest.json",
    "N": "0",
    "TAG": "th",
    "RANGE": "numbers.seed=1,2",
    "WORD": "flood",
    "KIND": "questions",
    "SHELL": "bash",
}
EXAMPLES_FOR = {
    "new": {"DIR": "our-bingo", "NAME": "bingo", "FILE": "messages.xlsx"},
    "results": {"FILE": "answers.csv", "X": "report.html"},
    "simulate": {"FOLDER": "my-race"},
    "questions": {"KIT": "my-kit"},
}


def text_of(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def blocks(page, language):
    found = re.findall(r"(?ms)^ *(`{3,})(\w*)\n(.*?)^ *\1$", page.read_text("utf-8"))
    return [text for _, kind, text in found if kind == language]


def pages(having):
    found = [page for page in PAGES if having(page)]
    return pytest.mark.parametrize("page", found, ids=[page.stem for page in found])


def find_command(words):
    """Returns the command's name, such as `review export`, the command, and the other words."""
    command, depth = main, 0
    while isinstance(command, click.Group) and depth < len(words):
        command, depth = command.commands[words[depth]], depth + 1
    return " ".join(words[:depth]), command, words[depth:]


def commands(page):
    """The words after `kitpress` in each command, from blocks, sentences and tables alike."""
    pattern = r"(?ms)^ *(`{3,})\w*\n(.*?)^ *\1$|`(kitpress\s[^`]*)`"
    found = []
    for _, block, quoted in re.findall(pattern, page.read_text("utf-8")):
        lines = re.findall(r"(?m)^ *kitpress (.*)", block)
        found += [shlex.split(line, comments=True) for line in lines]
        if quoted and (words := _filled_in(quoted)) not in found and _is_whole(words, page):
            found.append(words)
    return found


def _filled_in(quoted):
    """A pattern such as `check KIT [--deep]` becomes a command with all its optional parts."""
    words = [word.strip("[]").removesuffix("...") for word in shlex.split(quoted)[1:]]
    examples = EXAMPLES | EXAMPLES_FOR.get(words[0], {})
    return [examples.get(word, word) for word in words]


def _is_whole(words, page):
    """A name by itself, as in "`kitpress check` finds more", only mentions a command."""
    _, command, rest = find_command(words)
    needs_more = isinstance(command, click.Group) or any(one.required for one in command.params)
    return bool(rest) or (page.stem == "commands" and not needs_more)


def names_after(page, start):
    """The names in backticks, from these words to the end of their table or paragraph."""
    text = text_of(page)
    return set(re.findall(r"`(\w+)`", text[text.index(start) :].split("\n\n")[0]))
