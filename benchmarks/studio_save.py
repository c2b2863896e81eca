"""Saves one question of a large bank in the studio, in this version and in the earlier one."""

import csv
import json
import sys
import tempfile
import time
from pathlib import Path

from filler import write_questions
from measure import verdict
from versions import CURRENT, baseline

QUESTIONS = 3000
TARGET = 0.2  # seconds of CPU time
_BANK = "/api/banks/decks/large"


def main() -> None:
    with baseline() as earlier:
        # The versions take turns, and each runs in a new process.
        rounds = [
            [
                json.loads(version.python(__file__, "once").output())
                for version in (earlier, CURRENT)
            ]
            for _ in range(3)
        ]
    for job in ("open", "change", "add", "delete"):
        before, now = (min(seconds[job] for seconds in runs) for runs in zip(*rounds, strict=True))
        title = "open a bank" if job == "open" else f"{job} one question"
        result = "" if job == "open" else f" {verdict(now <= TARGET, f'{TARGET} s')}"
        print(f"studio, {title} of {QUESTIONS:,}: {now:.2f} s of CPU{result}")
        print(f"  {earlier.name}: {before:.2f} s of CPU")


def _measure_once(folder: Path) -> dict[str, float]:
    """Returns the CPU time of each request that the page would send."""
    from kitpress.studio import create_app
    from kitpress.studio.guards import TOKEN_HEADER

    bank = _write_bank(folder)
    client, seconds = create_app(folder).test_client(), {}
    headers = {TOKEN_HEADER: client.get("/api/session").get_json()["token"]}
    start = time.process_time()
    old = client.get(_BANK).get_json()["questions"][QUESTIONS // 2]
    seconds["open"] = time.process_time() - start
    changed = {**old, "text": "Where do you go first?"}
    added = {**old, "id": "added", "text": "Who do you warn?"}
    for job, value, base in (
        ("change", changed, old),
        ("add", added, None),
        ("delete", None, changed),
    ):
        question = value or base or {}
        request = {"id": question["id"], "value": value, "base": base}
        start = time.process_time()
        answer = client.post(f"{_BANK}/question", json=request, headers=headers)
        seconds[job] = time.process_time() - start
        if answer.status_code != 200 or (question["text"] in bank.read_text("utf-8")) != bool(
            value
        ):
            raise RuntimeError(f"'{job}' was not saved: {answer.text[:500]}")
    return seconds


def _write_bank(folder: Path) -> Path:
    lines = ["questions:"]
    with write_questions(folder, "en", QUESTIONS).open(encoding="utf-8", newline="") as file:
        for number, row in enumerate(csv.DictReader(file)):
            lines += [f"  - id: {row['id']}", f"    topic: topic {number % 12}"]
            lines += [f"    text: {row['question']}", "    options:"]
            lines += [f"      - {row[letter]}" for letter in "abc"]
            lines += [f"    answer: {row[row['answer'].lower()]}"]
            lines += [f"    explanation: Because {row['a']} is not {row['b']}.", ""]
    bank = folder / "decks/large/questions.yaml"
    bank.parent.mkdir(parents=True)
    bank.write_text("\n".join(lines), "utf-8")
    return bank


if __name__ == "__main__":
    if sys.argv[1:] == ["once"]:
        with tempfile.TemporaryDirectory() as scratch:
            print(json.dumps(_measure_once(Path(scratch))))
    else:
        main()
