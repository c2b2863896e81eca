"""What the checks of each system's bundle share."""

import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from sandbox import CHECKOUT, run

# "Water" in Amharic, Arabic, Bengali, Burmese, Chinese, Dhivehi, Hindi, Japanese, Khmer, Lao,
# Sinhala, Tamil and Thai.
_WATER = "ውሃ ماء পানি ရေ 饮用水 飲用水 ފެން पानी お水 ទឹក ນ້ຳ වතුර தண்ணீர் น้ำ"
_SCRIPTS = "Ethiopic Arabic Myanmar CJK Thaana Khmer Lao Sinhala Tamil Thai"
# These share their letters with another language, but need another style.
_STYLES = {"ur": "nastaliq", "ja": "cjkjp", "zh-Hant": "cjktc"}
# Only resvg can draw a blur, and it runs in a process of its own.
_LOGO = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
<filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>
<circle cx="20" cy="20" r="12" fill="teal" filter="url(#soft)"/></svg>
"""


def make_bundle(system: str, out: Path, *options: str) -> Path:
    """Returns the zip."""
    script = CHECKOUT / "packaging/bundle.py"
    run(sys.executable, script, "--platform", system, *options, "--out", out)
    return out / f"kitpress-{system}.zip"


def unzip(archive: Path, into: Path) -> Path:
    into.mkdir(parents=True, exist_ok=True)
    run("unzip", "-qo", archive, "-d", into)  # unlike zipfile, it keeps the mark of a program
    return into / archive.stem


def damaged_copy(bundle: Path, into: Path) -> Path:
    """Returns a copy in which a game's questions have the right length, but one wrong letter."""
    copy = Path(shutil.copytree(bundle, into, ignore=shutil.ignore_patterns("kits")))
    (questions,) = copy.glob("program-*/packages/kitpress/_data/content/runami/questions.yaml")
    questions.write_bytes(questions.read_bytes().replace(b" not ", b" now ", 1))
    return copy


def do_the_main_jobs(kitpress: Callable[..., str], home: Path) -> None:
    """Runs each part that needs a compiled library, a font or another process."""
    (home / "logo é.svg").write_text(_LOGO, "utf-8")
    (home / "local.yaml").write_text("logo: logo é.svg\n", "utf-8")
    kitpress("build", "runami", "--lang", "th", "--local", "local.yaml")
    assert b"/Subtype /Image" in (home / "output/runami/th/kit.pdf").read_bytes()
    played = kitpress("simulate", "survivors", "--games=8", "--jobs=2", "--json")
    assert json.loads(played)["games"] == 8
    kitpress("translate", "export", "runami", "--lang", "id", "--out", "id.xlsx")
    assert (home / "id.xlsx").read_bytes().startswith(b"PK")

    rows = (f"{word} {n}?,{word},{n},A" for n, word in enumerate(_WATER.split()))
    (home / "water.csv").write_text("\n".join(["question,A,B,answer", *rows]), "utf-8")
    kitpress("deck", "water.csv", "--out", "water.pdf")
    embedded = run("pdffonts", home / "water.pdf")
    assert [script for script in _SCRIPTS.split() if f"NotoSans{script}" not in embedded] == []
    for language, style in _STYLES.items():
        fonts = json.loads(kitpress("fonts", "--lang", language, "--json"))["fonts"]
        assert style in " ".join(fonts["text"]).lower()
