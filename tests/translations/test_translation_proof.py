from kitmaker import edit, kitpress, pdf_text
from translations.translator import FIRST, SECOND


def test_problems_come_first_and_a_broken_text_leaves_no_hole(kit):
    edit(kit / "locales/id.po", "Lari ke bukit", "Lari {jauh}")
    result = kitpress(
        "translate", "proof", kit, "--lang", "id", "--all", "--out", kit / "proof.pdf"
    )
    pages = pdf_text(kit / "proof.pdf")
    problems, _, rest = " ".join(pages).partition("Cover")
    assert result.exit_code == 0
    assert pages[0].count("Run uphill") == 3  # on both cards, and in the note
    assert problems.count(f"({FIRST}) has {{jauh}}") == 1
    assert f"({SECOND}) was made for 'Stay {{numbers.days}} days'" in problems
    assert "Tinggal 30" not in problems
    assert "Make your kit" in rest
    assert "Fix:" not in rest


def test_the_source_language_has_no_proof(kit):
    result = kitpress("translate", "proof", kit, "--lang", "en", "--out", kit / "proof.pdf")
    assert "error[wrong-language]" in result.stderr


def test_a_back_that_cards_share_is_shown_once(kit):
    card = kit / "templates/card.yaml"
    card.write_text(
        card.read_text("utf-8") + 'back:\n  layers:\n    - text: "{{ kit.title }}"\n', "utf-8"
    )
    kitpress("translate", "proof", kit, "--lang", "id", "--out", kit / "proof.pdf")
    assert " ".join(pdf_text(kit / "proof.pdf")).count(", back") == 1
