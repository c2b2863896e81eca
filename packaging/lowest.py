"""Runs the main jobs with the oldest version of each dependency that pyproject.toml allows.

Start it with the oldest supported Python. The environment is kept in the folder that you name.
"""

import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]

_XML = """<quiz><question type="multichoice"><questiontext><text>Where?</text></questiontext>
<answer fraction="100"><text>Uphill</text></answer><answer fraction="0"><text>Beach</text></answer>
</question></quiz>"""
_CSV = "question,right,wrong\nOù aller après un séisme près de la côte ?,Très haut,À la plage\n"
_WRITE_XLS = """import xlwt
book = xlwt.Workbook()
sheet = book.add_sheet("Questions")
for row, cells in enumerate([("question", "right", "wrong"), ("Where?", "Uphill", "Beach")]):
    for column, cell in enumerate(cells):
        sheet.write(row, column, cell)
book.save("old.xls")"""
# Between them, these use every dependency.
_JOBS = (
    "build runami",
    "questions export runami --out sheet.xlsx",
    "deck sheet.xlsx --count 6 --out sheet.pdf --shop --cmyk --dpi 72 --cut-files",
    "deck old.xls --out old.pdf",
    "deck moodle.xml --out moodle.pdf",
    "deck windows.csv --out windows.pdf --lang fr",
    "new mine --from survivors",
    "translate export mine --lang id --out id.po",
    "translate import mine id.po",
)
_COLOUR = "from kitpress.layout.art.values import colour; assert colour('teal')"


def lowest_versions() -> list[str]:
    """Returns each dependency, pinned at its lower bound."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = [need.partition(",")[0].replace(">=", "==") for need in project["dependencies"]]
    if unbounded := [pin for pin in pins if "==" not in pin]:
        sys.exit(f"pyproject.toml gives no lower bound for: {', '.join(unbounded)}")
    return pins


def install(folder: Path) -> Path:
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not folder.exists():
        venv.create(folder, with_pip=True)
    options = "--quiet", "--no-compile", "--only-binary", ":all:", "--editable", CHECKOUT
    subprocess.run(
        [python, "-m", "pip", "install", *options, *lowest_versions(), "xlwt"], check=True
    )
    return python


def run_jobs(python: Path, folder: Path) -> None:
    def run(*arguments: str | Path) -> None:
        subprocess.run(
            [python, "-I", *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )

    (folder / "moodle.xml").write_text(_XML, "utf-8")
    (folder / "windows.csv").write_text(_CSV, "cp1252")
    run("-c", _WRITE_XLS)
    run("-c", _COLOUR)
    for job in _JOBS:
        print(f"kitpress {job}", flush=True)
        run("-m", "kitpress", *job.split())
    print("kitpress studio", flush=True)
    studio = python, "-I", "-m", "kitpress", "studio", "work", "--no-browser"
    run(CHECKOUT / "packaging/checks/visitor.py", '["/", "/api/kits"]', *studio)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run_jobs(install(Path(sys.argv[1]).resolve()), Path(scratch))
