"""Files from a stranger reach nothing outside their folder, run no code, and hang nothing."""

import json
import os
from pathlib import Path

from kitmaker import CARD, KIT, kitpress, write
from limits import samples
from limits.capped import run_capped
from wordmaker import docx

SECRET = "Zq7canary"
URL = "http://canary.invalid/a"  # no such name can exist, and the runner has no sockets
PIPE = object()
BUILD = ("build", ".")
ADD = ("questions", "add", "../in/q.csv", "--to", ".")
DECK = ("deck", "q.csv", "--no-pack", "--card", "poker")
QUIZ = f"{KIT}  quiz: {{template: cards/quiz, quiz: {{bank: bank.yaml}}}}\n"
PICTURED = "question,a,b,answer,picture\nWhich sign?,Red,Green,B,{}\n"
OUTSIDE = {
    "secret.yaml": f"a: {SECRET}",
    "secret.md": SECRET,
    "secret.svg": samples.svg(f'<title>{SECRET}</title><rect id="a" width="5" height="5"/>'),
    "secret.png": samples.picture(),
    f"{SECRET}.yaml": CARD,
    "id.po": samples.PO,
    "font.ttf": SECRET,
}
ROUTES = (
    "../outside/",
    "..\\outside\\",
    "{outside}/",
    "C:\\outside\\",
    "C:",
    "//canary.invalid/s/",
    "\\\\canary.invalid\\s\\",
    "link/",
)


def _named_in_a_kit(name):
    def kit(more):
        return {"kit.yaml": f"{KIT}{more}"}

    return {
        "words": kit(f"words: '{name}.yaml'"),
        "rows": kit(f"  more: {{template: card, rows: '{name}.yaml'}}"),
        "template": kit(f"  more: {{template: '../{name}'}}"),
        "bank": {"kit.yaml": QUIZ.replace("bank.yaml", f"'{name}.yaml'")},
        "document": kit(f"documents: {{rules: '{name}.md'}}"),
        "art": {"templates/card.yaml": f"size: poker\nlayers: [art: '{name}.svg']"},
        "language's art": {"locales/en.yaml": f"art: {{kit.yaml: '{name}.svg'}}"},
    }


def _cases():
    """For each: the files of the folder, the command, and what it must say."""
    for route in ROUTES:
        name = f"{route}secret"
        everywhere = route in ("../outside/", "link/")  # all names meet the same guard
        for kind, files in _named_in_a_kit(name).items():
            if everywhere or kind == "art":
                yield f"{kind} at {route}", files, BUILD, "outside-kit"
        yield f"picture at {route}", {"q.csv": PICTURED.format(f"{name}.png")}, DECK, "outside-kit"
    local = {"q.csv": samples.CSV, "l.yaml": "logo: ../outside/secret.png"}
    yield "logo", local, (*DECK, "--local", "l.yaml"), "outside-kit"
    rulebook = {"kit.yaml": f"{KIT}documents: {{rules: r.md}}"}
    yield "figure", rulebook | {"r.md": "![a](../outside/secret.svg)"}, BUILD, "outside-kit"
    yield "figure online", rulebook | {"r.md": f"![a]({URL}.svg)"}, BUILD, "missing-file"
    # Inside when a backslash parts folders, and two folders up when it does not.
    winding = QUIZ.replace("bank.yaml", "'a\\b/../../bank.yaml'")
    bank = samples.BANK.replace("topic: sea", "picture: outside/secret.png")
    yield "backslashes", {"kit.yaml": winding, "bank.yaml": bank}, BUILD, "missing-file"
    yield from _links()
    yield from _names()
    yield from _references()
    yield from _code()
    yield from _pipes()


def _links():
    outside = Path("../outside")
    for name in ("fonts", "locales", "templates", "art", "output", "output/tiny"):
        target = outside if "/" not in name else ".." / outside
        yield f"{name} as a link", {name: target}, BUILD, "outside-kit"
    yield "kit.yaml as a link", {"kit.yaml": outside / "secret.yaml"}, BUILD, "outside-kit"
    yield "font as a link", {"fonts/a.ttf": ".." / outside / "font.ttf"}, BUILD, "unusable-font"
    yield "link to itself", {"templates/card.yaml": Path("card.yaml")}, BUILD, "error["
    leftover = {"output/tiny/.en.kitpress-old": "../.." / outside}
    yield "leftover as a link", leftover, BUILD, "to cut up"
    po = {"locales/id.po": ".." / outside / "id.po", "../in/x.po": samples.PO}
    yield "translation as a link", po, ("translate", "import", ".", "../in/x.po"), "outside-kit"
    adding = {"kit.yaml": QUIZ, "bank.yaml": samples.BANK, "../in/q.csv": PICTURED.format("a.png")}
    adding["../in/a.png"] = samples.picture()
    yield "pictures as a link", adding | {"pictures": Path("{outside}")}, ADD, "outside-kit"
    yield (
        "cut files into a link",
        {"q.csv": samples.CSV, "deck-cut": outside},
        (*DECK, "--cut-files"),
        "outside-kit",
    )
    copied = {"art/a.svg": ".." / outside / "secret.svg"}
    yield "copy of a link", copied, ("new", "../in/copy", "--from", "."), "outside-kit"


def _names():
    up = "../../../outside/a"
    for kind, text in {
        "kit": KIT.replace("tiny", up),
        "component": KIT.replace("cards:", f"{up}:"),
        "row": KIT.replace("first", up),
        "language": KIT.replace(": en", f": {up}"),
        "device": KIT.replace("first", "NUL"),
        "variant": f"{KIT}variants: {{{up}: {{title: A, set: {{}}}}}}",
        "document": f"{KIT}documents: {{{up}: r.md}}",
    }.items():
        yield f"{kind}'s id", {"kit.yaml": text}, BUILD, "bad-value"
    importing = ("translate", "import", ".", "x.po")
    po = samples.PO.replace("Language: id", "Language: ../../outside/id")
    yield "translation's language", {"x.po": po}, importing, "error["
    fallback = {"locales/id.yaml": "fallback: ../../outside/id"}
    yield "fallback", fallback, (*BUILD, "--lang", "id"), "unknown-language"
    game = {"format": 1, "kit": "runami", "variant": None, "seed": 1, "seats": ["you"] * 2}
    game |= {"settings": ["components.questions.quiz.bank={outside}/secret.yaml"], "actions": []}
    yield "saved game", {"g.json": json.dumps(game)}, ("replay", "runami", "g.json"), "outside-kit"
    listed = ["../../../../outside/secret.md", "{outside}/secret.md", "deck-shop/secret.svg"]
    listed += ["deck-cut/../../outside/secret.svg", "deck-shop/../link/secret.png"]
    manifest = json.dumps({"kit": "tiny", "deck": {}, "files": listed})
    yield "kit's manifest", {"output/tiny/en/manifest.json": manifest}, BUILD, "to cut up"
    files = {"q.csv": samples.CSV, "deck.manifest.json": manifest, "deck-shop": Path("../outside")}
    yield "deck's manifest", files, DECK, "deck.pdf"


def _references():
    for where in ("file://{outside}/secret.svg", URL):
        entity = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{where}">]>'
        for kind, drawing in {
            "use": samples.svg(f'<use href="{where}#a"/>'),
            "image": samples.svg(f'<image href="{where}"/>'),
            "paint": samples.svg(f'<rect width="1" height="1" fill="url({where}#a)"/>'),
            "import": samples.svg(f'<style>@import url("{where}");</style>'),
            "style sheet": samples.svg(start=f'<?xml-stylesheet href="{where}"?>'),
            "entity": samples.svg("<title>&e;</title>", entity),
            "DTD": samples.svg("<title>&e;</title>", f'<!DOCTYPE svg SYSTEM "{where}">'),
        }.items():
            files = {"templates/card.yaml": "size: poker\nlayers: [art: a.svg]", "a.svg": drawing}
            yield f"SVG {kind} at {where}", files, BUILD, "a.svg:1: error["
        xliff = {"x.xlf": f'{entity}<xliff version="1.2">&e;</xliff>'}
        yield f"XLIFF at {where}", xliff, ("translate", "import", ".", "x.xlf"), "xml-syntax"
        parts = samples.unzipped(samples.xlsx())
        parts["xl/workbook.xml"] = (entity + parts["xl/workbook.xml"].decode()).encode("utf-16")
        for name, data, code in (
            ("q.xml", f"{entity}<quiz>&e;</quiz>", "xml-syntax"),
            ("q.ods", samples.ods(samples.ods_table([["&e;"]]), entity), "bad-workbook"),
            ("q.xlsx", samples.zipped(parts), "bad-workbook"),
            ("q.docx", docx("&e;", start=entity), "bad-document"),
        ):
            yield f"{name} at {where}", {name: data}, ("questions", "show", name), code


def _code():
    tag = "!!python/object/apply:builtins.open ['{outside}/ran', w]"
    yield "tag in a kit", {"kit.yaml": f"{KIT}title: {tag}"}, BUILD, "yaml-syntax"
    yield "tag in questions", {"q.yaml": f"questions: {tag}"}, ("deck", "q.yaml"), "yaml-syntax"
    for option in ("--printer", "--local"):
        files = {"q.csv": samples.CSV, "p.yaml": f"format: 1\npaper: {tag}"}
        yield f"tag in {option}", files, (*DECK, option, "p.yaml"), "yaml-syntax"
    module = "open('{outside}/ran', 'w')"
    yield "rules", {"kit.yaml": f"{KIT}rules: own", "own.py": module}, BUILD, "unknown-rules"
    for value in ("{{ card.__class__ }}", "{{ card.items() }}", "{% include 'link/secret.md' %}"):
        files = {"templates/card.yaml": CARD.replace("{{ card.text }}", value)}
        yield f"template with {value}", files, BUILD, "error["


def _pipes():
    yield "pipe as a template", {"templates/card.yaml": PIPE}, BUILD, "missing-file"
    yield "pipe as a language", {"locales/en.yaml": PIPE}, BUILD, "missing-file"
    yield "pipe as a font", {"fonts/a.ttf": PIPE}, BUILD, "unusable-font"
    yield "pipe as a manifest", {"output/tiny/en/manifest.json": PIPE}, BUILD, "would-overwrite"
    yield "pipe as questions", {"q.csv": PIPE}, DECK, "missing-file"
    yield "pipe as the PDF", {"q.csv": samples.CSV, "deck.pdf": PIPE}, DECK, "cannot-write"
    files = {"q.csv": samples.CSV, "deck.manifest.json": PIPE}
    yield "pipe as a deck's manifest", files, DECK, "would-overwrite"
    files = {"kit.yaml": QUIZ, "bank.yaml": samples.BANK, "../in/q.csv": PICTURED.format("")}
    yield "pipe beside a bank", files | {"notes": PIPE}, ADD, "1 added"


def _lay_out(folder, files):
    outside = write(folder.parent / "outside", OUTSIDE)
    files = {"kit.yaml": KIT, "link": Path("../outside"), **files}
    if "templates" not in files:
        files.setdefault("templates/card.yaml", CARD)
    folder.mkdir()
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if data is PIPE:
            os.mkfifo(path)
        elif isinstance(data, Path):
            path.symlink_to(str(data).replace("{outside}", str(outside)))
        else:
            data = (
                data
                if isinstance(data, bytes)
                else data.replace("{outside}", str(outside)).encode()
            )
            path.write_bytes(data)
    return outside.resolve()


def _contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_nothing_outside_is_read_written_or_called(tmp_path):
    commands, expected = {}, {}
    for number, (name, files, command, said) in enumerate(_cases()):
        outside = _lay_out(tmp_path / str(number) / "kit", files)
        commands[name] = outside.parent / "kit", command
        expected[name] = said, outside, _contents(outside)
    wrong = {}
    outcomes = run_capped(commands)
    assert any(one.endswith("card.yaml") for one in outcomes["font as a link"].touched)
    for name, outcome in outcomes.items():
        said, outside, before = expected[name]
        reached = [one for one in outcome.touched if Path(one).is_relative_to(outside)]
        found = (reached, outcome.connections, SECRET in outcome.said, _contents(outside) != before)
        if any(found) or outcome.status not in (0, 1) or said not in outcome.said:
            wrong[name] = (outcome.status, outcome.said[-300:], found)
    assert not wrong, "\n".join(f"{name}: {found}" for name, found in wrong.items())


def test_a_manifest_cannot_have_a_users_own_files_deleted(tmp_path):
    mine = {"deck-notes.docx": "mine", "deck-old.pdf": "mine", "decks/flood.pdf": "mine"}
    manifest = json.dumps({"deck": {}, "files": list(mine)})
    write(tmp_path, {**mine, "q.csv": samples.CSV, "deck.manifest.json": manifest})
    assert (
        kitpress("deck", tmp_path / "q.csv", "--no-pack", "--out", tmp_path / "deck.pdf").exit_code
        == 0
    )
    assert {name: (tmp_path / name).read_text() for name in mine} == mine
