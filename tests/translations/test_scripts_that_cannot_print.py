"""A translation is printed whole, or the build stops at the translator's line."""

import pytest
from kitmaker import edit, lay_out, places


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Lari \U000f0041", "missing-glyph"),
        ("Jangan " * 57, "text-overflow"),
        ("Tsunamifrühwarnsystembetreiber", "text-overflow"),
    ],
)
def test_the_card_and_the_language_are_named(kit, text, code):
    edit(kit / "templates/card.yaml", "size: poker", "size: mini")
    line = edit(kit / "locales/id.po", "Lari ke bukit", text)
    _, found = lay_out(kit, language="id")
    assert places(found) == [(code, "id.po", line)]
    assert found[0].subject.id == "cards.first.text"
