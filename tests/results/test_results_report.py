"""`kitpress results`: its figures, whom it protects, and its three kinds of file."""

import csv
import json
import random
import re

import openpyxl
import pypdfium2
import pytest
from click.testing import CliRunner
from scipy import stats

import kitpress
from kitpress.cli import main
from kitpress.quiz.results.privacy import ShownGroups, age_bands
from kitpress.quiz.results.statistics import t_quantile

OPTIONS = {"before": ["Uphill", "Beach", "=1+1"], "after": ["Beach", "=1+1", "Uphill"]}
TEXTS = {"where": "=Where {now} <b>?", "ar": "إلى أين تذهب؟", "th": "คุณควรไปที่ไหน", "own": "Name it"}
ORDER = {"before": ["where", "ar", "th", "own"], "after": ["th", "where", "ar", "own"]}
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="#ab12cd"/></svg>'  # noqa: E501


@pytest.fixture(autouse=True)
def manifest(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    keys, record = {}, {"code": "J6MJ"}
    for test, ids in ORDER.items():
        right = "ABC"[OPTIONS[test].index("Uphill")]
        keys[test] = [{"id": id, "answer": None if id == "own" else right} for id in ids]
        common = {"order": [1, 2, 3], "right": "", "printed": "", "options": OPTIONS[test]}
        record[test] = [
            {"id": id, "words": TEXTS[id], "aim": "go" if id == "where" else "know", **common}
            | {"dont_know": "D"}
            for id in ids
        ]
    aims = [{"id": "go", "text": "Go at once"}, {"id": "know", "text": "Know the way"}]
    written = {"format": 1, "tests": keys, "deck": {"tests": record}, "aims": aims}
    (tmp_path / "m.json").write_text(json.dumps(written))
    return tmp_path / "m.json"


def paper(pupil, test, right, wrong="Beach", **groups):
    """A paper on which the first `right` of where, ar and th are right."""
    letters = dict(zip([*OPTIONS[test], "?", ""], [*"ABCD", ""], strict=True))
    chosen = {id: letters["Uphill" if n < right else wrong] for n, id in enumerate(ORDER["before"])}
    chosen["own"] = "yes" if right == 3 else "no"
    answers = {f"q{n}": chosen[id] for n, id in enumerate(ORDER[test], 1)}
    return {"pupil": f"ZQX{pupil}", "test": test, **groups, **answers}


def pupils(scores, start=0, **more):
    return [
        paper(n, test, right, **more)
        for n, pair in enumerate(scores, start)
        for test, right in zip(ORDER, pair, strict=True)
    ]


def scored(rows, out=None, **options):
    with open("t.csv", "w", encoding="utf-8", newline="") as stream:  # noqa: PTH123
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return kitpress.results("t.csv", "m.json", out, **options)


def run(*words):
    return CliRunner().invoke(main, ["results", "t.csv", "--manifest", "m.json", *words])


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(
            page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)
        )
    if path.suffix == ".xlsx":
        return str([list(sheet.values) for sheet in openpyxl.load_workbook(path)])
    return path.read_text("utf-8")


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 30, 239, 2500])
def test_t_is_that_of_scipy(freedom):
    assert t_quantile(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-9)


@pytest.mark.parametrize("count", [2, 5, 60])
def test_the_gain_and_its_interval_are_those_of_scipy(count):
    rng = random.Random(count)
    scores = [(0, 3), *((rng.randint(1, 2), rng.randint(0, 3)) for _ in range(count - 1))]
    found = scored([*pupils(scores), paper(900, "before", 3), paper(901, "after", 0)])
    before, after = ([right / 3 for right in test] for test in zip(*scores, strict=True))
    low, high = stats.ttest_rel(after, before).confidence_interval()
    means = [sum(before) / count, sum(after) / count]
    assert (found["pairs"], found["unmatched"]) == (count, 2)
    figures = [found[key] for key in ("before", "after", "gain", "gain_low", "gain_high")]
    assert figures == pytest.approx([*means, means[1] - means[0], low, high])


@pytest.mark.parametrize(
    ("rows", "expected", "says"),
    [
        ([paper(1, "before", 2)], [None, None, None], "no-pairs"),
        (pupils([(0, 3)]), [1, None, None], "there is no interval"),
        (pupils([(0, 1), (1, 2), (2, 3)] * 2), [1 / 3] * 3, "has no width"),
    ],
)
def test_no_pair_one_pair_and_equal_gains(rows, expected, says):
    found = scored(rows, "r.pdf")
    assert [found[key] for key in ("gain", "gain_low", "gain_high")] == expected
    assert says in run().output


def test_the_same_code_at_two_sites_is_two_pupils():
    found = scored([paper(1, "before", 0, site="Hill"), paper(1, "after", 3, site="Coast")])
    assert (found["pairs"], found["unmatched"]) == (0, 2)


def test_questions_and_aims_follow_the_options_as_they_move():
    rows = pupils([(0, 1)] * 4, wrong="=1+1") + pupils([(0, 3)], 10)
    found = scored(rows + pupils([(0, 1)] * 5, 20, wrong="?"))
    _, arabic, _, own = found["questions"]
    assert (arabic["before"], arabic["after"], arabic["not_known_after"]) == (0, 0.1, 0.5)
    assert arabic["wrong_before"] == [{"answer": "C", "text": "=1+1", "share": 0.4}]
    assert arabic["wrong_after"] == [{"answer": "B", "text": "=1+1", "share": 0.4}]
    assert (own["open"], own["after"], own["wrong_after"]) == (True, 0.1, [])
    assert {aim["id"]: aim["after"] for aim in found["aims"]} == {"go": 1, "know": 0.1}
    assert found["teach_again"] == ["ar", "th", "own"]


def test_the_pass_mark_can_be_chosen():
    rows = pupils([(0, 2)] * 3 + [(2, 3)] * 2)
    assert [scored(rows, pass_mark=mark)["passed_after"] for mark in (66, None, 100)] == [
        1,
        0.4,
        0.4,
    ]


def sizes(found, name):
    return {value: row["pairs"] for value, row in found["groups"][name].items()}


def test_a_small_group_is_joined_to_another():
    rows = pupils([(0, 2)] * 9, site="Big") + pupils([(1, 2)] * 6, 20, site="Middle")
    found = scored(rows + pupils([(1, 3)] * 2, 40, site="Tiny"))
    assert sizes(found, "site") == {"Big": 9, "All others": 8}
    assert found["groups"]["site"]["All others"]["gain"] == pytest.approx(10 / 24)


def test_one_table_cannot_be_subtracted_from_another():
    classes = [("Hill", "5A", 20), ("Hill", "5B", 3), ("Coast", "6A", 10), ("Coast", "6B", 7)]
    rows = []
    for site, name, size in classes:
        rows += pupils([(1, 2)] * size, len(rows), site=site, **{"class": name})
    found = scored(rows)
    assert sizes(found, "site") == {"Coast": 17, "Hill": 23}
    assert sizes(found, "class") == {"6A": 10, "6B": 7, "All others": 23}


def test_no_sum_of_shown_groups_leaves_under_five_and_no_safe_group_is_hidden():
    def smallest(groups):
        sets = {frozenset()}
        for group in groups:
            sets |= {each ^ group for each in sets}
        return min(len(each) for each in sets if each)

    rng, refused = random.Random(0), 0
    for _ in range(150):
        count = rng.randint(12, 26)
        shown, sets = ShownGroups(count), [frozenset(range(count))]
        for _ in range(8):
            group = frozenset(rng.sample(range(count), rng.randint(5, count - 5)))
            is_safe = smallest([*sets, group]) >= 5
            assert bool(shown.admit({"group": list(group)})) == is_safe
            sets += [group] * is_safe
            refused += not is_safe
    assert refused > 100


def test_ages_are_joined_into_bands():
    counts = {"7": 1, "8": 4, "9": 12, "10": 3, "11": 3, "12": 5, "15": 1, "Not given": 6}
    bands = age_bands({age: [0] * count for age, count in counts.items()})
    expected = {"8 or younger": 5, "9": 12, "10 to 11": 6, "12 or older": 6, "Not given": 6}
    assert {name: len(band) for name, band in bands.items()} == expected


@pytest.mark.parametrize("kind", ["pdf", "html", "xlsx"])
def test_a_report_is_honest_and_names_no_child(kind, tmp_path):
    long_name = "=HYPERLINK(1)" + "x" * 70
    rows = pupils([(0, 1), (1, 3)] * 4, site=long_name) + pupils([(0, 1)] * 5, 20, site="Middle")
    rows += [*pupils([(1, 1)], 40, site="Tiny"), paper(50, "after", 1, site="Tiny")]
    found = scored(rows, f"r.{kind}")
    text = " ".join(text_of(tmp_path / f"r.{kind}").split())
    for words in ("does not prove the cause", "no partner", "All others", "=Where {now}"):
        assert words in text
    assert not re.search("(?i)ZQX|Tiny|Middle", text + json.dumps(found) + run().stdout)
    if kind == "html":
        assert all(TEXTS[id] in text for id in ("ar", "th"))
        assert not re.search(r'<script|<link|<b>\?|(src|href)="(?!#|data:)', text)
    if kind == "xlsx":
        book = openpyxl.load_workbook("r.xlsx")
        assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}
        assert dict(book["Summary"].values)["Gain"] == pytest.approx(found["gain"])


@pytest.mark.parametrize("kind", ["pdf", "html", "xlsx"])
def test_under_five_pairs_give_only_the_overall_figures_and_no_file_shows_them(kind, tmp_path):
    found = scored(pupils([(1, 2)] * 4, sex="f"), f"r.{kind}")
    assert found["after"] == pytest.approx(2 / 3)
    assert (found["groups"], found["questions"], found["aims"]) == ({}, [], [])
    assert found["diagnostics"]["few-pairs"] == 1
    text = text_of(tmp_path / f"r.{kind}")
    assert "Too few pupils" in text
    assert not re.search(r"67%|0\.66", text)


def test_a_manifest_with_only_the_keys_gives_ids_and_letters(manifest, tmp_path):
    manifest.write_text(json.dumps({"tests": json.loads(manifest.read_text())["tests"]}))
    where = scored(pupils([(0, 0)] * 5), "r.pdf")["questions"][0]
    assert (where["text"], where["wrong_after"][0]["text"]) == ("where", "Option A")
    assert "Option C" in text_of(tmp_path / "r.pdf")


def test_logos_are_drawn_and_a_missing_one_stops_the_report(tmp_path):
    (tmp_path / "logo.svg").write_text(LOGO)
    scored(pupils([(0, 1)] * 5), "r.html", logo="logo.svg", title="Term 2")
    assert all(words in text_of(tmp_path / "r.html") for words in ("#ab12cd", "<h1>Term 2"))
    failed = run("--out", "r.pdf", "--logo", "lost.png")
    assert (failed.exit_code, "missing-file" in failed.stderr) == (1, True)
    assert not (tmp_path / "r.pdf").exists()


def test_an_input_is_never_overwritten(tmp_path):
    scored(pupils([(0, 1)] * 5))
    (tmp_path / "same.xlsx").hardlink_to("t.csv")
    typed = (tmp_path / "t.csv").read_bytes()
    failed = run("--out", "same.xlsx")
    assert (failed.exit_code, "same-file" in failed.stderr) == (1, True)
    assert (tmp_path / "same.xlsx").read_bytes() == typed


@pytest.mark.parametrize(
    "words",
    [
        "--out r.doc",
        "--pass-mark 0",
        "--pass-mark 0.7",
        "--logo a.png",
        "--paper a4 --out r.html",
        "--paper a5 --out r.pdf",
    ],
)
def test_an_option_that_cannot_be_used_is_refused(words):
    failed = run(*words.split())
    assert (failed.exit_code, words.split()[0] in failed.stderr) == (2, True)


def test_the_command_prints_a_summary_or_the_json():
    found = scored(pupils([(0, 1), (1, 3)] * 3))
    assert json.loads(run("--json").stdout) == found
    assert "Mean score: 17% before, 67% after." in run().stdout
