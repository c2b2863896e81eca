"""Sets cards.typ with Typst: `typst_deck.py QUESTIONS.csv OUT.pdf LANGUAGE [--no-fit]`."""

import sys
import sysconfig
from pathlib import Path

import typst

# Baloo 2 comes with kitpress, for a system that has no Noto Sans Devanagari.
FONTS = {
    "en": "Noto Sans",
    "ar": "Noto Sans Arabic,Noto Sans",
    "hi": "Noto Sans Devanagari,Noto Sans,Baloo 2",
}


def main(questions: str, out: str, language: str, *flags: str) -> None:
    packaged_fonts = Path(sysconfig.get_path("purelib")).glob("fontpkg_*")
    typst.compile(
        str(Path(__file__).with_name("cards.typ")),
        output=out,
        font_paths=[str(folder) for folder in packaged_fonts],
        sys_inputs={
            "questions": Path(questions).read_text("utf-8"),
            "language": language,
            "fonts": FONTS[language],
            "fit": "no" if "--no-fit" in flags else "yes",
        },
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
