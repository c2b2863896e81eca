"""Scores 5,000 papers and writes their PDF report, beside a plain script that finds the gain."""

import json
import sys
import tempfile
from pathlib import Path

from measure import least, verdict
from versions import CURRENT

PAPERS, SITES = 5000, 40
SECONDS, MEGABYTES = 5, 200
# Run in its own process, because a child's peak memory is never less than its parent's.
MAKE_FILES = """
import sys
from pathlib import Path
sys.path.insert(0, sys.argv[1])
from example_results import example_rows
from kitpress.source.sheets.writing import csv_of, saved, text_workbook
manifest, folder, papers, sites = Path(sys.argv[2]), Path(sys.argv[3]), *map(int, sys.argv[4:])
rows = example_rows(manifest, papers, sites)[: papers + 1]
(folder / "papers.csv").write_bytes(csv_of(rows))
(folder / "papers.xlsx").write_bytes(saved(text_workbook("Results", [], rows, "")))
"""
# It checks nothing, and writes no report.
PEER = """
import csv, json, statistics, sys
if sys.argv[1].endswith(".xlsx"):
    import openpyxl
    rows = openpyxl.load_workbook(sys.argv[1], read_only=True).active.values
else:
    rows = csv.reader(open(sys.argv[1], encoding="utf-8-sig"))
keys, scores = json.load(open(sys.argv[2], encoding="utf-8"))["tests"], {"before": {}, "after": {}}
for site, pupil, test, sex, age, *answers in list(rows)[1:]:
    marks = [given == key["answer"] for given, key in zip(answers, keys[test]) if key["answer"]]
    scores[test][site, pupil] = sum(marks) / len(marks)
before, after = scores.values()
print(statistics.fmean(after[pupil] - before[pupil] for pupil in after if pupil in before))
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        CURRENT.kitpress("build", "runami", "--out", folder).cost()
        manifest = folder / "runami/en/manifest.json"
        docs = CURRENT.root / "docs"
        CURRENT.python("-c", MAKE_FILES, docs, manifest, folder, PAPERS, SITES).cost()
        for kind in ("csv", "xlsx"):
            table, out = folder / f"papers.{kind}", folder / "report.pdf"
            ours = CURRENT.kitpress(
                "results", table, "--manifest", manifest, "--out", out, "--json"
            )
            peer = CURRENT.python("-c", PEER, table, manifest)
            if abs(json.loads(ours.output())["gain"] - float(peer.output())) > 1e-9:
                sys.exit("kitpress and the plain script find different gains.")
            cost, plain = least(ours, peer)
            met = cost.cpu_seconds <= SECONDS and cost.megabytes <= MEGABYTES
            target = verdict(met, f"{SECONDS} s and {MEGABYTES} MB")
            print(f"results of {PAPERS:,} papers, from {kind.upper()} to PDF: {cost} {target}")
            print(f"  a plain script that finds only the same gain: {plain}")


if __name__ == "__main__":
    main()
