import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from kitmaker import CARD, KIT, copy_of, edit, kitpress, places, tiny_kit

from kitpress.building import jobs
from kitpress.building.request import KitChoice


def simulated(*arguments):
    return json.loads(kitpress("simulate", *arguments, "--json").stdout)


@pytest.mark.parametrize("more", [(), ("--compare", "numbers.walks=1")])
def test_results_are_the_same_for_any_number_of_jobs(more):
    alone, shared = (simulated("runami", "--games", 50, "--jobs", jobs, *more) for jobs in (1, 3))
    assert alone == shared
    assert alone["games"] == 50


def test_a_comparison_tells_a_real_change_from_noise():
    found = simulated("runami", "--games", 60, "--set", "numbers.board.rows=20", "--compare")
    assert found["compared"]["mean_turns"] > found["mean_turns"]
    assert found["differences"]["turns"]["beyond_noise"]
    assert not found["differences"]["win_rate"]["beyond_noise"]


def test_a_kit_does_not_differ_from_its_copy(tmp_path):
    found = simulated("runami", "--games", 20, "--compare", copy_of("runami", tmp_path))
    assert {(one["value"], one["beyond_noise"]) for one in found["differences"].values()} == {
        (0, False)
    }
    # Twenty games that all agree cannot rule out a change in one game of ten.
    assert found["differences"]["win_rate"]["low"] < -0.1
    assert found["differences"]["win_rate"]["high"] > 0.1


def test_rotating_bots_take_both_seats():
    measures = simulated("runami", "--games", 20, "--bot", "skilled,random", "--rotate")["measures"]
    assert measures["win_rate.skilled"]["value"] > 0.9
    assert 0.4 <= measures["win_rate.seat1"]["value"] <= 0.6


def test_the_summary_says_who_played_and_what_the_box_needs():
    text = kitpress("simulate", "runami", "--games", 5).stdout
    assert "5 games played by skilled bots, not by people" in text
    assert all(said in text for said in ("Won from seat 2", "Printed", "The original game states"))


def living_in_group(group):
    members = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, own_group = stat.read_text().rpartition(") ")[2].split()[:3]
        except OSError:
            continue
        members += [stat.parent.name] * (int(own_group) == group and state != "Z")
    return members


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="finds processes in /proc")
@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL)]
)
def test_no_process_outlives_an_interrupted_run(send, number):
    command = [
        sys.executable,
        "-m",
        "kitpress",
        "simulate",
        "runami",
        "--games=99999999",
        "--jobs=2",
    ]
    with subprocess.Popen(
        command,
        start_new_session=True,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        try:
            assert wait_until(lambda: len(living_in_group(run.pid)) >= 4)  # with Python's tracker
            send(run.pid, number)
            assert wait_until(lambda: not living_in_group(run.pid))
        finally:
            if living_in_group(run.pid):
                os.killpg(run.pid, signal.SIGKILL)


def with_target(tmp_path, target):
    kit = copy_of("runami", tmp_path)
    text = (kit / "kit.yaml").read_text("utf-8")
    kept = [
        block
        for block in text.split("\n\n")
        if "measure:" not in block and "\ntargets:" not in f"\n{block}"
    ]
    text = "\n\n".join(kept).rstrip() + f"\ntargets:\n  aim: {target}\n"
    (kit / "kit.yaml").write_text(text, "utf-8")
    return kit, text.count("\n")


@pytest.mark.parametrize(
    ("target", "state", "status"),
    [
        ("{measure: turns, min: 5, max: 80}", "met", 0),
        ("{measure: win_rate, min: 90%}", "missed", 1),
    ],
)
def test_a_deep_check_stops_when_the_answer_is_clear(tmp_path, target, state, status):
    kit, line = with_target(tmp_path, target)
    result = kitpress("check", kit, "--deep", "--json", "--variant", "duel")
    found = json.loads(result.stdout)
    assert result.exit_code == status
    assert [(one["state"], one["games"]) for one in found["targets"]] == [(state, 100)]
    assert [
        (one["code"], one["line"]) for one in found["diagnostics"] if one["severity"] != "notice"
    ] == [("target-missed", line)] * status


@pytest.mark.parametrize(
    ("target", "code"),
    [
        ("{measure: winrate, min: 5%}", "unknown-measure"),
        ("{measure: win_rate, min: 47}", "bad-value"),
        ("{measure: turns}", "bad-value"),
        ("{measure: turns, min: 1, bot: clever}", "unknown-bot"),
    ],
)
def test_a_faulty_target_is_found_without_playing(tmp_path, target, code):
    kit, line = with_target(tmp_path, target)
    errors = [one for one in jobs.check(KitChoice(kit, variant="duel")) if one.severity == "error"]
    assert places(errors) == [(code, "kit.yaml", line)]


def test_tune_finds_a_value_and_edits_only_when_asked(tmp_path):
    target = "{measure: turns, min: 100, set: {playtest.right_answers: [0, 0]}}"
    kit, _ = with_target(tmp_path, target)
    edit(kit / "kit.yaml", "format: 1\n", "format: 1\r\n")
    before = (kit / "kit.yaml").read_bytes()
    command = ("tune", kit, "numbers.deck_passes=1..6", "--games", 20)

    found = json.loads(kitpress(*command, "--json").stdout)
    assert found["changes"] == [{"path": "numbers.deck_passes", "from": "2", "to": "3"}]
    assert [one["state"] for one in found["targets"]] == ["met"]
    assert (kit / "kit.yaml").read_bytes() == before

    assert kitpress(*command, "--write").exit_code == 0
    assert (kit / "kit.yaml").read_bytes() == before.replace(b"deck_passes: 2", b"deck_passes: 3")


def test_tune_writes_nothing_when_no_value_will_do(tmp_path):
    kit, _ = with_target(
        tmp_path, "{measure: turns, min: 500, set: {playtest.right_answers: [0, 0]}}"
    )
    before = (kit / "kit.yaml").read_bytes()
    result = kitpress("tune", kit, "numbers.deck_passes=1..3", "--games", 20, "--write")
    assert (result.exit_code, (kit / "kit.yaml").read_bytes()) == (1, before)
    assert "missed" in result.stdout


@pytest.mark.parametrize(
    ("text", "more", "expected"),
    [
        ("Wait {numbers.days} days, or {30}", "", []),
        ("Wait 30 days, or {numbers.days}", "", [("bare-number", "kit.yaml", 11)]),
        ("Call 112", "", [("unused-number", "kit.yaml", 5)]),
        (
            "In {numbers.days} days",
            "      - {id: b, text: B, copies: 0}\n",
            [("unused-piece", "kit.yaml", 12)],
        ),
    ],
)
def test_warnings_of_drift(tmp_path, text, more, expected):
    kit = tiny_kit(tmp_path, KIT.replace("Run uphill", text) + more, CARD)
    found = jobs.check(KitChoice(kit))
    assert places(found) == expected
    assert all(one.severity == "warning" for one in found)
