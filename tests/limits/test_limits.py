import shutil
import subprocess
import sys

from kitmaker import write
from limits import oversized
from limits.capped import run_capped


def test_past_each_limit_comes_a_clear_refusal_within_the_caps(tmp_path):
    commands, expected = {}, {}
    for number, (name, (said, (files, command))) in enumerate(oversized.cases().items()):
        (folder := tmp_path / str(number)).mkdir()
        write(
            folder,
            {key: own if isinstance(own, bytes) else own.encode() for key, own in files.items()},
        )
        commands[name], expected[name] = (folder, command), said
    outcomes = run_capped(commands)
    shutil.rmtree(tmp_path)  # pytest would keep these large files
    wrong = [
        f"{name}: {outcome.status}, {outcome.said[-300:]}"
        for name, outcome in outcomes.items()
        if outcome.status != 1 or expected[name] not in outcome.said
    ]
    assert not wrong, "\n".join(wrong)


MANY_JOBS = """
import sys
from kitpress.building.collector import no_garbage_collection

for job in range(15):
    with no_garbage_collection():
        kit = [[] for _ in range(200_000)]
        kit.append(kit)
print(sys.getallocatedblocks())
"""


def test_a_process_that_runs_many_jobs_lets_go_of_the_earlier_ones():
    blocks = subprocess.run([sys.executable, "-c", MANY_JOBS], capture_output=True, check=True)
    assert int(blocks.stdout) < 2_000_000  # of the three million that they made
