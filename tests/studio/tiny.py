"""Tiny kits and banks for the studio's tests."""

import re
import shutil

from kitmaker import tiny_kit, write

from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.kit.languages.po_file import read_po
from kitpress.source import File

BUNDLED = bundled.kits()  # as they are before any test hides them
KIT = """\
format: 1
id: tiny
language: en
numbers: {days: 30}
documents: {rulebook: rulebook.md}
components:
  cards:
    template: card
    rows:
      - {id: first, text: Run uphill}
      - {id: wait, text: "Wait {numbers.days} days"}
      - {id: count, text: "{numbers.days, plural, one {# day} other {# days}} left"}
"""
RULEBOOK = "# Rules\n\nDo **not** go back.\n"
QUIZ = "  questions:\n    template: cards/quiz\n    quiz: {bank: questions.yaml}\n"
QUESTIONS = """\
questions:
  - id: wave
    text: Where is it safe?
    options: [On the beach, On the hill]
    answer: On the hill
"""
PO = """\
# Ours.
msgid ""
msgstr "Language: fr\\n"

#. A note of another tool's
#: cards.yaml
msgctxt "cards.first.text"
msgid "Run"
msgstr "Cours"
# Checked twice
msgctxt "cards.wait.text"
msgid ""
"Wait {numbers.days} "
"days"
msgstr "Attends {numbers.days} jours"

#~ msgid "Gone"
#~ msgstr "Parti"
"""
BANK = """\
# Checked with the harbour master.
questions:
  - id: sea
    text: The sea falls. What now?  # keep this short
    options: [Collect fish, Go uphill]
    answer: Go uphill
    explanation: A wave may follow.

  - id: who
    text: Who goes back first?
    answer: Nobody
"""
VARIANTS = """\
variants:
  short: {title: A week, set: {numbers.days: 7}}
  plain: {title: Just the same, set: {}}
"""
INDONESIAN = """\
msgid ""
msgstr "Language: id\\n"

msgctxt "questions.wave.text"
msgid "Where is it safe?"
msgstr "Di mana yang aman?"
"""


def game_in(folder):
    """A kit that is made for three questions, and has two versions and some Indonesian."""
    kit = kit_in(folder, quiz=True, id=INDONESIAN)
    more = "".join(
        f"  - {{id: q{n}, text: 'Who warns {who}?', answer: Radio}}\n"
        for n, who in enumerate(("ships", "farms", "{local.place}"))
    )
    quiz = QUIZ.replace("}", ", count: 3}")
    return write(kit, {"kit.yaml": KIT + quiz + VARIANTS, "questions.yaml": QUESTIONS + more})


def survivors_in(folder):
    """Without its cover, its rulebook and its other languages, which only take time."""
    kit = shutil.copytree(
        BUNDLED["survivors"], folder / "survivors", ignore=shutil.ignore_patterns("*.po")
    )
    file = kit / "kit.yaml"
    file.write_text(
        re.sub(r"(?m)^(cover|documents|guides):.*\n( .*\n)*", "", file.read_text("utf-8")), "utf-8"
    )
    return kit


def kit_in(folder, quiz=False, **locales):
    files = {"rulebook.md": RULEBOOK, **({"questions.yaml": QUESTIONS} if quiz else {})}
    files |= {f"locales/{tag}.po": text for tag, text in locales.items()}
    return tiny_kit(folder, KIT + QUIZ * quiz, files=files)


def saved(po):
    """By id, each text with its state."""
    entries = read_po(File(po.name, po.read_bytes()), Report())[1]
    return {entry.id: (entry.text, entry.state) for entry in entries}
