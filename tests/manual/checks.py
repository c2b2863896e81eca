"""What each command, and each of its flags, must produce. The manual may use only these."""

import json
import re
from collections import defaultdict
from http.client import HTTPConnection
from pathlib import Path

import jsonschema
import openpyxl
import polib
import pypdfium2
import yaml
from kitmaker import CARD, kitpress, pdf_text, tiny_kit
from manual import reader
from manual.pages import ROOT, blocks, names_after
from manual.running import rows_of

from kitpress import bundled
from kitpress.engine.simulation import Match

CHECKS = defaultdict(list)
A4 = (210, 297)


def checks(*names):
    """Each name is a command, or a command and one flag."""

    def register(check):
        for name in names:
            CHECKS[name].append(check)
        return check

    return register


def names_for(run):
    return [run.name, *(f"{run.name} {flag}" for flag in run.flags)]


def load(path):
    return yaml.load(Path(path).read_text("utf-8"), yaml.CBaseLoader)


def folder_of(kit):
    return Path(kit) if Path(kit).is_dir() else Path(bundled.kits()[kit])


def kit_of(kit):
    return load(folder_of(kit) / "kit.yaml")


def bank_of(kit):
    return load(folder_of(kit) / "questions.yaml")["questions"]


def languages_of(kit):
    return ["en", *sorted(file.stem for file in folder_of(kit).glob("locales/*.po"))]


def translations(kit, language):
    file = folder_of(kit) / f"locales/{language}.po"
    entries = polib.pofile(file) if file.exists() else ()
    return {entry.msgctxt: entry.msgstr for entry in entries if entry.msgstr}


def page_sizes(pdf):
    """In millimetres, with the short side first."""
    with pypdfium2.PdfDocument(pdf) as pages:
        return [tuple(sorted(round(side * 25.4 / 72) for side in one.get_size())) for one in pages]


def has(text, words):
    """A line may break inside the words, so only letters and digits count."""
    return re.sub(r"\W", "", words) in re.sub(r"\W", "", text)


# Printing


class Printed:
    """The files of one deck, or of one kit in one language."""

    def __init__(self, run, pdf, kit=None, language=None):
        self.pdf, self.kit, self.language = pdf, kit, language
        self.manifest = run.json(self.beside("manifest.json", "."))
        self.cards_pdf = self.beside("parts/questions.pdf") if kit else pdf

    def beside(self, name, joint="-"):
        return self.pdf.parent / (name if self.kit else f"{self.pdf.stem}{joint}{name}")

    @property
    def cards(self):
        return self.manifest["deck"]["cards"]


def printed(run):
    if run.name == "deck":
        return [Printed(run, Path(run["out"] or "deck.pdf"))]
    found = []
    for kit in run["kits"] or bundled.kits():
        name = "-".join(filter(None, (kit_of(kit)["id"], run["variant"])))
        for tag in languages_of(kit) if run["language"] == "all" else [run["language"] or "en"]:
            folder = Path(run["out"] or "output", name, tag)
            folder = folder / "sites" / reader.SCHOOL if run["sites"] else folder
            found.append(Printed(run, folder / "kit.pdf", kit, tag))
    return found


@checks("build", "build --out", "build --layout", "deck", "deck --out", "deck --layout")
def the_files_and_sheets_are_as_the_manifest_says(run):
    two_sided = run["layout"] == "duplex" or bool(run["printer"])
    for one in printed(run):
        manifest = one.manifest
        assert all(run.file(one.pdf.parent / name).stat().st_size for name in manifest["files"])
        assert manifest["layout"] == ("duplex" if two_sided else "single")
        assert page_sizes(one.pdf) == [A4] * manifest["sheets"] * (2 if two_sided else 1)
        assert run.get("changed_since") or f"{manifest['sheets']} A4 sheets" in run.said
        if "deck" in manifest:
            key = run.pdf(one.beside("key.pdf"))
            assert all(has(key, card["id"]) for card in one.cards)
            assert manifest["deck"]["tests"]["code"] in run.pdf(one.beside("tests.pdf"))
            run.file(one.beside("results.xlsx"))
            run.file(one.beside("kobo-form.xlsx"))


@checks("build")
def a_kit_has_a_cover_a_rulebook_and_its_parts(run):
    for one in printed(run):
        if one.language == "en":
            assert has(pdf_text(one.pdf)[0], kit_of(one.kit)["title"])
        assert run.pdf(one.beside("rulebook.pdf"))
        assert one.manifest["components"]
        for part in one.manifest["components"]:
            run.file(one.beside(f"parts/{part['id']}.pdf"))
            assert list(one.beside(f"svg/{part['id']}").glob("*.svg"))
        assert run["sites"] or set(one.manifest) <= names_after("commands", "| `manifest.json`")


@checks("deck", "build --questions")
def the_cards_have_the_readers_questions(run):
    [one] = printed(run)
    words, text = [card["words"] for card in one.cards], run.pdf(one.cards_pdf)
    assert sorted(words) == sorted(reader.QUESTIONS)
    assert all(has(text, question) and reader.QUESTIONS[question] in text for question in words)


@checks("build --lang", "build --fallback")
def the_cards_are_in_each_language(run):
    for one in printed(run):
        assert one.manifest["language"] == one.language
        text, ids = run.pdf(one.cards_pdf), {card["id"] for card in one.cards}
        source = {
            f"questions.{q['id']}.text": q["text"] for q in bank_of(one.kit) if q["id"] in ids
        }
        for tag in one.language.split("+"):
            wanted = source if tag == "en" else translations(one.kit, tag)
            if "kit.title" in wanted:
                assert has(pdf_text(one.pdf)[0], wanted["kit.title"])
            wanted = source | wanted if run["fallback"] else wanted
            assert all(has(text, wanted[id]) for id in source if "{" not in wanted[id])


@checks("build --variant")
def the_cover_names_the_edition(run):
    [one] = printed(run)
    assert one.manifest["variant"] == run["variant"]
    assert has(pdf_text(one.pdf)[0], kit_of(one.kit)["variants"][run["variant"]]["title"])


@checks("build --card", "deck --card")
def a_flipchart_has_a_sheet_for_each_question(run):
    [one] = printed(run)
    assert run["card"] == one.manifest["deck"]["card"] == "flipchart"
    pages = pdf_text(one.cards_pdf)
    assert len(pages) == 2 * len(one.cards)
    assert all(has(back, card["words"]) for back, card in zip(pages[1::2], one.cards, strict=True))


@checks("build --pictures-only")
def every_option_is_a_picture(run):
    [one] = printed(run)
    options = {question["id"]: question.get("options") for question in bank_of(one.kit)}
    assert one.cards
    assert all(option["picture"] for card in one.cards for option in options[card["id"]])


@checks("build --local")
def the_local_facts_are_printed(run):
    [one], facts = printed(run), load(run["local"])
    for text in pdf_text(one.pdf)[0], run.pdf(one.beside("key.pdf")):
        assert all(has(text, facts[name]) for name in ("place", "emergency_number", "disclaimer"))
    assert has(run.pdf(one.cards_pdf), facts["assembly_points"][0])


@checks("build --sites")
def a_school_gets_its_own_facts(run):
    [one], [row] = printed(run), rows_of(run["sites"])
    assert all(has(pdf_text(one.pdf)[0], fact) for fact in row.values())
    sites = one.pdf.parents[1]
    assert reader.SCHOOL in run.pdf(sites / "summary.pdf")
    assert reader.SCHOOL in run.file(sites / "summary.csv").read_text("utf-8")
    summary = run.json(sites / "manifest.json")
    assert {*summary, *summary["sites"][0]} <= names_after("sites", "| `manifest.json`")


@checks("build --price")
def the_cost_is_the_price_of_all_sheets(run):
    [one] = printed(run)
    assert f"costing {one.manifest['sheets'] * float(run['price']):.2f}" in run.said


@checks("build --changed-since")
def only_the_corrected_card_is_printed(run):
    [one] = printed(run)
    changes = run.pdf(one.beside("changes.pdf"))
    assert has(changes, reader.PHONE[::-1])
    assert sum(has(changes, card["words"]) for card in one.cards) == 1


@checks("build --printer")
def the_saved_settings_are_used(run):
    assert "both sides, flipped on the long edge" in run.said


@checks("build --watch")
def saving_a_file_builds_again(run):
    reader.rename(run["kits"][0], "Saved again")
    run.wait_for("Ctrl-C")
    assert "Saved again" in pdf_text(printed(run)[0].pdf)[0]


@checks("deck --words")
def the_key_has_the_kits_words(run):
    assert reader.TRANSLATED in run.pdf(printed(run)[0].beside("key.pdf"))


@checks("deck --lang")
def the_deck_has_the_language(run):
    assert printed(run)[0].manifest["language"] == run["language"]


@checks("calibrate")
def the_test_sheet_has_two_sides(run):
    assert page_sizes(run.file(run["out"])) == [A4, A4]
    assert "100%" in run.pdf(run["out"])


@checks(*(f"calibrate --{flag}" for flag in ("save", "layout", "flip", "back-offset")))
def the_settings_are_saved(run):
    saved = load(run.file(f"settings/printers/{run['save']}.yaml"))
    assert all(saved[name] == run[name] for name in ("layout", "flip", "back_offset"))


@checks("sites", "sites --out")
def the_empty_sheet_has_the_headings(run):
    [headings] = (
        row for row in openpyxl.load_workbook(run.file(run["out"])).active.values if any(row)
    )
    assert {"Site", "Copies", "Emergency number", "Logo"} <= set(headings)


# Making and checking a kit


@checks("new", "new --starter")
def a_new_kit_is_named_after_its_folder(run):
    kit = load(run.file(run["folder"] / "kit.yaml"))
    assert f"kitpress build {run['folder']}" in run.said
    if not run["source"]:
        starter = load(Path(bundled.starters()[run["starter"] or "quiz"], "kit.yaml"))
        assert kit["id"] == run["folder"].name
        assert kit["components"].keys() == starter["components"].keys()


@checks("new --from")
def a_copy_is_the_same_kit(run):
    assert kit_of(run["folder"]) == kit_of(run["source"])
    assert languages_of(run["folder"]) == languages_of(run["source"])


@checks("new --rows")
def the_kit_has_the_readers_messages(run):
    assert [row["Message"] for row in run.rows(run["folder"] / run["sheet"])] == reader.MESSAGES
    assert run["sheet"].name in (run["folder"] / "kit.yaml").read_text("utf-8")


@checks("check", "check --json")
def the_kit_and_its_editions_are_ready(run):
    assert not run.written
    if run["as_json"]:
        assert "error" not in [found["severity"] for found in run.json()["diagnostics"]]
        return
    assert f"{run['kit']} is ready to print." in run.said
    for name, variant in kit_of(run["kit"]).get("variants", {}).items():
        if "file" in variant and not run["variant"]:
            assert f"Its edition '{name}' is ready to print." in run.said


@checks("check --deep", "check --variant")
def every_target_gets_a_verdict(run):
    kit = kit_of(run["kit"])
    if run["variant"]:
        kit = load(folder_of(run["kit"]) / kit["variants"][run["variant"]]["file"])
    assert kit["targets"]
    for name in kit["targets"]:
        assert re.search(f'"{name}"' if run["as_json"] else rf"(?m)^{name} .*\d", run.stdout), name


@checks("check --lang")
def the_made_up_language_is_laid_out(run):
    """In a kit with a tight box, a text that fits in English must not fit in this language."""
    card = CARD.replace("{inset: 5mm}", "{width: 15mm, height: 5mm}")
    words = [str(tiny_kit(Path(), card=card)) if word == run["kit"] else word for word in run.words]
    assert kitpress(*words[:2]).exit_code == 0
    assert "text-overflow" in kitpress(*words).output


@checks("schema")
def the_schema_accepts_a_real_file_and_no_misspelt_key(run):
    schema = jsonschema.Draft202012Validator(run.json(run.saved_as))
    file = Path(bundled.starters()["quiz"], f"{run['kind']}.yaml")
    assert schema.is_valid(data := yaml.safe_load(file.read_text("utf-8")))
    assert not schema.is_valid(data | {"titel": "A"})


@checks("list", "list --json")
def each_kit_is_listed_with_its_languages(run):
    listed = {kit["id"]: sorted(kit["languages"]) for kit in run.json()["kits"]}
    assert listed == {kit: sorted(languages_of(kit)) for kit in bundled.kits()}


@checks("pictures", "pictures --json")
def the_pictures_are_listed(run):
    listed = set(re.findall(r"""(?m)(?:^|"name": ")library/([\w-]+)""", run.stdout))
    library = {file.stem for file in ROOT.glob("templates/art/library/*.svg")}
    if run["word"]:
        assert {name for name in library if run["word"] in name} < listed < library
    else:
        assert listed == library
    if run["as_json"]:
        assert all(Path(picture["file"]).is_file() for picture in run.json()["pictures"])


@checks("fonts", "fonts --lang")
def the_font_is_named(run):
    font = {"th": "NotoSansThai", "ar": "NotoSansArabic"}[run["language"]]
    assert f"{run['language']}, text: {font}" in run.said


@checks("completion")
def the_script_is_for_that_shell(run):
    assert f"_KITPRESS_COMPLETE={run['shell']}_complete" in run.stdout


@checks("studio", "studio --port", "studio --no-browser")
def the_studio_answers_at_its_address(run):
    address, port = re.search(r"http://127\.0\.0\.1:(\d+)/", run.said).group(0, 1)
    connection = HTTPConnection("127.0.0.1", int(port), timeout=120)
    connection.request("GET", "/api/stamp")
    kits = json.load(connection.getresponse())["kits"]
    connection.close()
    assert set(bundled.kits()) <= set(kits)
    assert run["folder"].is_dir()
    run.stop()
    assert (f"A browser opens {address}" in run.said) != run["no_browser"]


# Questions, reviews and results


@checks("questions show")
def the_right_answers_have_a_star(run):
    assert re.findall(r"\* [A-F]\) (.*)", run.stdout) == list(reader.QUESTIONS.values())
    assert all(question in run.stdout for question in reader.QUESTIONS)


@checks("questions template", "questions template --out")
def the_sheet_has_examples(run):
    assert [row for row in run.rows(run["out"]) if row["question"] and row["answer"]]


@checks("questions export", "questions export --out")
def every_question_is_exported(run):
    ids = [question["id"] for question in bank_of(run["source"])]
    assert [row["id"] for row in run.rows(run["out"])] == ids


@checks("questions add", "questions add --to")
def the_questions_are_added(run):
    assert f"{len(reader.QUESTIONS)} added, 0 changed" in run.said
    texts = {question["text"] for question in bank_of(run["kit"])}
    assert run["dry_run"] or texts > set(reader.QUESTIONS)


@checks("questions add --dry-run", "translate import --dry-run", "review import --dry-run")
def nothing_is_written(run):
    assert "Nothing was written" in run.said
    assert not run.written


@checks("review export", "review export --out", "review export --sites")
def there_is_a_workbook_and_a_page_to_sign(run):
    rows = run.rows(run["out"], "Review")
    if run["sites"]:
        assert {row["value"] for row in rows} == set(rows_of(run["sites"])[0].values())
    else:
        assert {row["id"] for row in rows} == {question["id"] for question in bank_of(run["kit"])}
    [page] = pdf_text(run.file(f"{run['out'].stem}-sign.pdf"))
    assert re.search(r"with the code (\w+)", run.said)[1] in page


@checks("review import")
def the_decisions_are_kept_as_the_page_shows(run):
    kept = load(run.file(Path(run["kit"], "questions.review.yaml")))["decisions"]
    decided = {row["id"]: row["decision"] for row in rows_of(run["file"], "Review")}
    assert {one["id"]: one["decision"] for one in kept} == {k: v for k, v in decided.items() if v}
    [shown] = yaml.safe_load(blocks(ROOT / "docs/reviewing.md", "yaml")[0])["decisions"]
    assert all(one.keys() <= shown.keys() and reader.REVIEWER in one["by"] for one in kept)


@checks("results", "results --manifest", "results --out", "results --json")
def the_gain_is_that_of_the_answers(run):
    keys = json.loads(run["manifest"].read_text("utf-8"))["tests"]
    scores = {"before": 0, "after": 0}
    for line in run["files"][0].read_text("utf-8").splitlines()[1:]:
        _, _, test, _, _, *answers = line.split(";")
        marked = [a == q["answer"] for a, q in zip(answers, keys[test], strict=True) if q["answer"]]
        scores[test] += sum(marked) / len(marked) / reader.PUPILS
    if run["as_json"]:
        assert all(abs(run.json()[test] - score) < 0.001 for test, score in scores.items())
        assert set(run.json()) <= names_after("results", "| `pairs`, `unmatched`")
    else:
        said = re.search(r"Mean score: (\d+)% before, (\d+)% after", run.said).groups()
        assert all(abs(int(n) - 100 * s) < 0.51 for n, s in zip(said, scores.values(), strict=True))
    if out := run["out"]:
        report = run.pdf(out) if out.suffix == ".pdf" else run.file(out).read_text("utf-8")
        assert "What to teach again" in report
        assert any(f"{round(100 * scores['after'] + half)}%" in report for half in (-0.01, 0.01))
    else:
        assert not run.written


# Translating


@checks(*(f"translate export{flag}" for flag in ("", " --lang", " --out", " --back")))
def the_sheet_has_the_texts_in_that_language(run):
    rows = run.rows(run["out"])
    texts = int(re.search(r"([\d,]+) texts", run.said)[1].replace(",", ""))
    assert len(rows) in (texts, texts + len("ABCDEF"))  # the options' letters are not counted
    if run["back"]:
        assert rows[0]["text"] == translations(run["kit"], run["language"])["kit.title"]
        assert not {"source", "id", "note"} & set(rows[0])
    else:
        assert rows[0]["source"] == kit_of(run["kit"])["title"]
        assert all(row["stamp"].split()[1] == run["language"] for row in rows)
        assert set(rows[0]) - {"old source"} <= names_after("translating", "| `where`, `source`")


@checks("translate export --scope")
def the_sheet_has_the_cards_and_not_the_rulebook(run):
    rows = run.rows(run["out"])
    texts = " ".join(row["text" if run["back"] else "source"] for row in rows)
    assert run["scope"] == "cards"
    assert bank_of(run["kit"])[0]["text"] in texts
    rulebook = (folder_of(run["kit"]) / "rulebook.md").read_text("utf-8")
    assert not has(texts, max(re.findall(r"(?m)^\w[\w ,]+", rulebook), key=len))


@checks("translate status")
def a_finished_language_is_complete(run):
    assert re.search(r"(?m)^fr +100% +0 +[1-9]\d* +0 +0$", run.stdout)


@checks("translate import")
def the_translations_are_kept(run):
    assert re.search(r"[1-9]\d* added", run.said)
    if not run["dry_run"]:
        [file] = (file for file in run.written if file.suffix == ".po")
        kept = translations(run["kit"], file.stem).values()
        assert any(text.startswith(reader.TRANSLATED) for text in kept)


@checks(*(f"translate proof{flag}" for flag in ("", " --lang", " --out", " --back")))
def the_proof_has_source_and_translation(run):
    proof, title = run.pdf(run["out"]), translations(run["kit"], run["language"])["kit.title"]
    assert has(proof, title)
    assert has(proof, kit_of(run["kit"])["title"])
    assert not run["back"] or has(proof, f"{reader.TRANSLATED} {title}")


# Playing


@checks("simulate", "simulate --games")
def the_games_are_counted_and_timed(run):
    assert run.stdout.startswith(f"{run['games']} games ")
    assert re.search(r"(?m)^Minutes, estimated +\d", run.stdout)


def without(words, flag):
    at = words.index(flag) if flag in words else len(words)
    return words[:at] + words[at + 2 :]


@checks("simulate --set", "simulate --variant", "simulate --seed")
def each_of_these_flags_changes_the_games(run):
    for flag in {"--set", "--variant", "--seed"} & set(run.flags):
        assert kitpress(*without(without(run.words, flag), "--report")).stdout != run.stdout, flag


@checks("simulate --jobs")
def one_core_gives_the_same_results(run):
    assert kitpress(*run.words, "--jobs", 1).stdout == run.stdout


@checks("simulate --compare")
def both_versions_are_shown(run):
    assert f"The change is: {run['others'][0] or run['settings'][0]}" in run.stdout
    before, after = re.search(r"(?m)^Turns +([\d.]+) +([\d.]+) .* noise", run.stdout).groups()
    assert (before == after) == Path(run["others"][0], "kit.yaml").exists()  # a copy is the same


@checks("simulate --report")
def the_report_has_the_same_figures(run):
    report = run.pdf(run["report"])
    assert kit_of(run["kit"])["title"] in report
    said = float(re.search(r"(?m)^Turns +([\d.]+)", run.stdout)[1])
    assert any(abs(float(shown) - said) < 0.11 for shown in re.findall(r"\d+\.?\d*", report))


@checks("tune")
def the_best_version_is_played_again(run):
    assert re.search(r"The best of \d+ versions? tried", run.stdout)
    assert all(
        re.search(rf"(?m)^{name} ", run.stdout)
        for name in run["only"] or kit_of(run["kit"])["targets"]
    )
    assert not run.written


@checks("play", "play --seats", "play --save", "play --resume")
def quitting_saves_the_game(run):
    game = run.json(run["save"] or run["resume"] or f"{kit_of(run['kit'])['id']}-game-1.json")
    assert game.keys() == json.loads(blocks(ROOT / "docs/playing.md", "json")[0]).keys()
    if run["seats"]:
        assert ",".join(game["seats"]) == run["seats"]
    assert all(f"Player {n}: {seat}." in run.said for n, seat in enumerate(game["seats"], 1))
    assert game["seats"][0] == "you"


@checks("replay", "replay --step", "replay --save")
def every_move_is_told(run):
    assert re.search(r"(?m)^ +1  \w", run.stdout)
    if file := run["file"] or (run["save"] and run.file(run["save"])):
        assert f"Game seed {json.loads(file.read_text('utf-8'))['seed']}." in run.stdout
    assert run["file"] or re.search(r"after \d+ turns\. Ending: ", run.stdout)


@checks("replay --seed", "replay --game")
def it_is_that_game_of_the_simulation(run):
    assert f"Game seed {Match(seed=run['seed']).seed_of(run['game'])}." in run.stdout


@checks("replay --story")
def the_story_has_the_same_ending(run):
    assert has(run.pdf(run["story"]), re.search(r"(?m)^(.*), after \d+ turns", run.stdout)[1])
