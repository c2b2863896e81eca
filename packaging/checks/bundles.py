"""What the checks of each system's bundle share."""

import json
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from sandbox import CHECKOUT, run

# "Water", in each script that needs a font of its own, and the font that must print it.
_WATER = {
    "am": ("ውሃ", "Noto Sans Ethiopic"),
    "ar": ("ماء", "Noto Sans Arabic"),
    "bn": ("পানি", "Bengali|Siliguri"),
    "dv": ("ފެން", "Noto Sans Thaana"),
    "hi": ("पानी", "Noto Sans"),
    "ja": ("お水", "Noto Sans CJK JP"),
    "km": ("ទឹក", "Noto Sans Khmer"),
    "lo": ("ນ້ຳ", "Noto Sans Lao"),
    "my": ("ရေ", "Noto Sans Myanmar"),
    "si": ("වතුර", "Noto Sans Sinhala"),
    "ta": ("தண்ணீர்", "Noto Sans Tamil"),
    "th": ("น้ำ", "Noto Sans Thai"),
    "ur": ("پانی", "Noto Nastaliq Urdu"),
    "zh-Hans": ("饮用水", "Noto Sans CJK SC"),
    "zh-Hant": ("飲用水", "Noto Sans CJK TC"),
}
# Only resvg can draw a blur, and it runs in a process of its own.
_LOGO = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
<filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>
<circle cx="20" cy="20" r="12" fill="teal" filter="url(#soft)"/></svg>
"""


def make_bundle(system: str, out: Path, *options: str) -> Path:
    """Returns the zip."""
    command = [sys.executable, CHECKOUT / "packaging/bundle.py", "--platform", system, *options]
    run(*command, "--out", str(out))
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
    kitpress("build", "runami", "--lang", "th", "--logo", "logo é.svg")
    assert b"/Subtype /Image" in (home / "output/runami/th/kit.pdf").read_bytes()
    played = kitpress("simulate", "survivors", "--games=8", "--jobs=2", "--json")
    assert json.loads(played)["games"] == 8
    kitpress("translate", "export", "runami", "--lang", "id", "--out", "id.xlsx")
    assert (home / "id.xlsx").read_bytes().startswith(b"PK")

    rows = (f"{word} {n}?,{word},{n},A" for n, (word, _) in enumerate(_WATER.values()))
    (home / "water.csv").write_text("\n".join(["question,A,B,answer", *rows]), "utf-8")
    kitpress("deck", "water.csv", "--out", "water.pdf")
    printed = run("pdftotext", home / "water.pdf", "-")
    assert all(_WATER[tag][0] in printed for tag in ("am", "ja", "zh-Hans", "zh-Hant"))
    for tag, (_, font) in _WATER.items():
        chosen = json.loads(kitpress("fonts", "--lang", tag, "--json"))
        assert any(re.search(font, name) for name in chosen["fonts"]["text"]), chosen
