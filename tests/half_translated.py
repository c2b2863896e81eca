"""Tiny kits for the Translate page's tests."""

from kitmaker import tiny_kit

from kitpress.diagnostics import Report
from kitpress.kit.translation.entries import read_po
from kitpress.source import File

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


def kit_in(folder, quiz=False, **locales):
    files = {"rulebook.md": RULEBOOK, **({"questions.yaml": QUESTIONS} if quiz else {})}
    files |= {f"locales/{tag}.po": text for tag, text in locales.items()}
    return tiny_kit(folder, KIT + QUIZ * quiz, files=files)


def saved(po):
    """By id, each text with its state."""
    entries = read_po(File(po.name, po.read_bytes()), Report())[1]
    return {entry.id: (entry.text, entry.state) for entry in entries}
