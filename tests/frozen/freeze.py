"""Stores one of everything that users keep, as this version writes it: `freeze.py NAME`.

Run it once when a format is released. A frozen set is never made again, and never edited.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import polib

BUILDS = {"runami": ["en", "id", "ar", "th"], "survivors": ["en", "id"]}
STARTERS = ["quiz", "cards", "board"]
QUESTIONS = """\
id,question,right,wrong,wrong
water,What do you do in a flood?,Go uphill,Swim,Wait by the river
smoke,How do you move through smoke?,Stay low,Stand tall,Jump
"""
LOCAL = "place: Teluk Biru\nemergency_number: 112\nassembly_points: [The school on the hill]\n"


def kitpress(*words):
    command = [sys.executable, "-m", "kitpress", *words]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def kits(out):
    for name in (*BUILDS, *STARTERS):
        kitpress("new", f"kits/{name}", "--from", name)
        for language in BUILDS.get(name, ["en"]):
            kitpress("build", f"kits/{name}", "--lang", language, "--out", out)
            manifest = Path(out, name, language, "manifest.json").read_bytes()
            Path(f"manifests/{name}.{language}.json").write_bytes(manifest)


def games():
    for name in BUILDS:
        kitpress("replay", name, "--seed", "1", "--game", "1", "--save", f"games/{name}.json")


def translations():
    """Each kind of translator's file, filled with the source in capitals."""
    kitpress("new", "scratch", "--from", "kits/cards")
    kitpress("translate", "export", "scratch", "--lang", "fr", "--out", "scratch/fr.po")
    catalog = polib.pofile("scratch/fr.po")
    for entry in catalog:
        entry.msgstr = "" if "{" in entry.msgid else entry.msgid.upper()
    catalog.save()
    kitpress("translate", "import", "scratch", "scratch/fr.po")
    for suffix in ("po", "xlf", "xlsx", "csv"):
        kitpress("translate", "export", "scratch", "--lang", "fr", "--out", f"handouts/fr.{suffix}")


def small_files():
    Path("questions.csv").write_text(QUESTIONS, "utf-8")
    Path("local.yaml").write_text(LOCAL, "utf-8")
    kitpress("deck", "questions.csv", "--out", "scratch/deck.pdf", "--seed", "3")
    Path("scratch/deck.manifest.json").rename("deck.manifest.json")
    settings = ["--paper", "f4", "--layout", "duplex", "--flip", "short", "--back-offset", "1.5,-1"]
    kitpress("calibrate", *settings, "--out", "scratch/test.pdf", "--save", "printer.yaml")


def freeze(name):
    target = Path(__file__).resolve().with_name(f"{name}.zip")
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(target, "x") as archive:
        os.chdir(folder)
        for part in ("manifests", "games", "handouts"):
            Path(part).mkdir()
        kits("built")
        games()
        translations()
        small_files()
        for file in sorted(Path().rglob("*")):
            if file.is_file() and file.parts[0] not in ("scratch", "built"):
                entry = zipfile.ZipInfo(file.as_posix())  # with no date
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
        os.chdir(target.parent)


if __name__ == "__main__":
    freeze(sys.argv[1])
