import subprocess
import sys

from kitpress.source import lock

ADD = """
import sys, time
from pathlib import Path
from kitpress.source import lock
with lock(path := Path(sys.argv[1])):
    before = path.read_text()
    time.sleep(0.3)
    path.write_text(before + "x")
"""


def test_edits_from_two_processes_are_both_kept(tmp_path):
    (path := tmp_path / "a").write_text("")
    runs = [subprocess.Popen([sys.executable, "-c", ADD, path]) for _ in range(2)]
    assert [run.wait() for run in runs] == [0, 0]
    assert path.read_text() == "xx"


def test_code_that_holds_a_file_can_lock_it_again_by_another_name(tmp_path):
    with lock(tmp_path / "a"), lock(tmp_path / "b/../a", tmp_path / "c"):
        assert not list(tmp_path.iterdir())
