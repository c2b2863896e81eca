import shutil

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
