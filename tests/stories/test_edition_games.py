"""An edition is played by its own file."""

import json

from kitmaker import edit, kitpress, write

VARIANTS = "variants: {short: {title: Short game, file: short.yaml}}\nrules:"


def test_a_deep_check_plays_for_each_editions_targets(toy_kit):
    kit = write(toy_kit(), {"short.yaml": "\ntargets: {long: {measure: turns, min: 900}}\n"})
    edit(
        kit / "kit.yaml", "rules:", f"targets: {{quick: {{measure: turns, max: 900}}}}\n{VARIANTS}"
    )
    found = json.loads(kitpress("check", kit, "--deep", "--jobs", "1", "--json").stdout)
    assert [(one["target"], one["variant"]) for one in found["targets"]] == [
        ("quick", None),
        ("long", "short"),
    ]
    [error] = [one for one in found["diagnostics"] if one["severity"] == "error"]
    assert (error["code"], error["line"]) == ("target-missed", 2)
    assert error["file"].endswith("short.yaml")


def test_a_saved_game_outlives_its_edition(toy_kit):
    kit = write(toy_kit(), {"short.yaml": "numbers: {days: 5}\n"})
    edit(kit / "kit.yaml", "rules:", VARIANTS)
    played = kitpress("replay", kit, "--variant", "short", "--save", "game.json").stdout
    edit(kit / "kit.yaml", VARIANTS, "rules:")
    again = kitpress("replay", kit, "game.json")
    assert again.exit_code == 0
    assert played == f"{again.stdout}Wrote game.json\n"
