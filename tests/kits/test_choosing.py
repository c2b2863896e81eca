"""The README and every cover must give the figures that each edition really has."""

import re
from pathlib import Path

import pytest
from kitmaker import proof_of, words_on

from kitpress import bundled
from kitpress.building.options import read_request

README = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
ROW = r"(?m)^\| `{}(?: --variant (\w+))?` \|[^|]+\| (\S+) \| (\S+) \| (\d+) \| (\d+) \|$"


@pytest.mark.parametrize("name", bundled.kits())
def test_the_readme_and_the_covers_agree_with_each_edition(name):
    rows = re.findall(ROW.format(name), README)
    for variant, *said in rows:
        proof, _ = proof_of(read_request(kit=name, variant=variant or None))
        kit, manifest = proof.kit, proof.products.manifest
        minutes = "{}–{}".format(*kit.playing_time)
        making = str(manifest["pieces_to_cut"]), str(manifest["making_minutes"])
        assert said == [f"{kit.age}+", minutes, *making], variant
        cover = words_on(next(proof.products.printouts["kit"].pages()).frame)
        if kit.editions:
            assert [row for row in rows if " ".join(row[1:4]) not in cover] == []
        else:
            assert f"Age {kit.age} and up" in cover
            assert "{} to {} minutes".format(*kit.playing_time) in cover
        assert ("This edition is our own" in cover) == bool(variant)
        assert "written by an AI model" in cover
        assert "were changed" not in cover
    assert [row[0] for row in rows] == ["", *(edition.name for edition in kit.editions)]
