import re

from kitmaker import load_kit

from kitpress.diagnostics import Report


def check_edited(rules, original, folder, *edits):
    """The game, and each diagnostic with the text of its line."""
    text = (original / "kit.yaml").read_text(encoding="utf-8")
    for pattern, replacement in edits:
        text, changes = re.subn(pattern, replacement, text)
        assert changes
    (folder / "kit.yaml").write_text(text, encoding="utf-8")
    report = Report()
    game = rules.load(load_kit(folder, report), report)
    assert all(found.hint for found in report)
    return game, [(found, text.splitlines()[found.span.line - 1]) for found in report]
