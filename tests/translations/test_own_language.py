"""A kit that is not written in English still gets kitpress's own words in English."""

import csv

from kitmaker import KIT, kitpress, pdf_text, tiny_kit


def written_in(language, tmp_path):
    kit = KIT.replace("language: en", f"language: {language}")
    return tiny_kit(tmp_path, kit.replace("Run uphill", "Kimbia mlimani"))


def exported(kit, language, file):
    assert kitpress("translate", "export", kit, "--lang", language, "--out", file).exit_code == 0
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def hand_in(kit, rows, translations, file):
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(
            {**row, "translation": translations[row["source"]]}
            for row in rows
            if row["source"] in translations
        )
    assert kitpress("translate", "import", kit, file).exit_code == 0


def test_english_that_is_left_is_told_of_and_can_be_translated(tmp_path):
    kit, file = written_in("tet", tmp_path), tmp_path / "tet.csv"
    assert "kit.yaml:3: notice[fallback]" in kitpress("check", kit).stderr
    rows = exported(kit, "tet", file)
    assert "Kimbia mlimani" not in [row["source"] for row in rows]
    hand_in(kit, rows, {"Make your kit": "Halo ita-nia jogu"}, file)
    assert kitpress("build", kit, "--out", tmp_path).exit_code == 0
    printed = " ".join(pdf_text(tmp_path / "tiny/tet/kit.pdf"))
    assert "Halo ita-nia jogu" in printed
    assert "Kimbia mlimani" in printed


def test_a_language_that_kitpress_has_needs_no_notice(tmp_path):
    assert "fallback" not in kitpress("check", written_in("id", tmp_path)).stderr


def test_into_english_only_the_kits_own_texts_are_asked_for(tmp_path):
    kit, file = written_in("sw", tmp_path), tmp_path / "en.csv"
    rows = exported(kit, "en", file)
    assert "Make your kit" not in [row["source"] for row in rows]
    english = {row["source"]: row["source"] for row in rows} | {"Kimbia mlimani": "Run uphill"}
    hand_in(kit, rows, english, file)
    assert "100%" in kitpress("translate", "status", kit).stdout
    assert kitpress("build", kit, "--lang", "en", "--out", tmp_path).exit_code == 0
    printed = " ".join(pdf_text(tmp_path / "tiny/en/kit.pdf"))
    assert "Make your kit" in printed
    assert "Run uphill" in printed
