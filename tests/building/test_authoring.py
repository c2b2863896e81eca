"""`new`, `build --watch`, `schema` and completion."""

import json
import subprocess
import sys

import jsonschema
import pytest
import yaml
from click.testing import CliRunner
from kitmaker import edit, kitpress, pdf_text, tiny_kit, write

from kitpress import bundled
from kitpress.cli import main


@pytest.mark.parametrize("starter", ["quiz", "cards", "board"])
def test_a_new_kit_builds_at_once_under_its_folders_name(tmp_path, starter):
    folder = tmp_path / "our flood_game #2"
    assert kitpress("new", folder, "--starter", starter).exit_code == 0
    built = kitpress("build", folder, "--out", tmp_path / "out")
    assert (built.exit_code, built.stderr) == (0, "")
    assert "Our flood game #2" in pdf_text(tmp_path / "out/our-flood-game-2/en/kit.pdf")[0]


def files_in(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def test_a_copy_has_every_file_of_the_kit(tmp_path):
    assert kitpress("new", tmp_path, "--from", "runami").exit_code == 0
    assert files_in(tmp_path) == files_in(bundled.kits()["runami"])


def test_the_command_offered_for_a_copy_leaves_the_original_s_build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = kitpress("new", "ours", "--from", tiny_kit(tmp_path)).stdout
    assert kitpress(*said.rpartition("run: kitpress ")[2].split()).exit_code == 0
    assert (tmp_path / "ours/output/tiny/en/kit.pdf").exists()
    assert not (tmp_path / "output").exists()


def test_a_copy_leaves_out_builds_and_hidden_files(tmp_path):
    kit = tiny_kit(tmp_path)
    content = files_in(kit)
    write(kit, {"output/kit.pdf": "", ".git/HEAD": ""})
    kitpress("new", tmp_path / "copy", "--from", kit)
    assert files_in(tmp_path / "copy") == content


def test_nothing_is_written_over(tmp_path):
    before = files_in(write(tmp_path, {"notes.txt": "mine"}))
    result = kitpress("new", tmp_path, "--from", "runami")
    assert (result.exit_code, files_in(tmp_path)) == (1, before)
    assert "would-overwrite" in result.stderr


def test_a_link_out_of_the_kit_is_not_copied(tmp_path):
    kit = tiny_kit(tmp_path)
    (kit / "secret.txt").symlink_to(write(tmp_path, {"secret": "x"}) / "secret")
    assert "outside-kit" in kitpress("new", tmp_path / "copy", "--from", kit).stderr
    assert not (tmp_path / "copy").exists()


WAITING = "Waiting for you to save a file. Press Ctrl-C to stop.\n"


def test_watching_builds_after_each_save_and_outlives_a_mistake(tmp_path):
    kit = tiny_kit(tmp_path)
    command = [sys.executable, "-m", "kitpress", "build", ".", "--watch"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=kit, **streams) as watcher:

        def said():
            lines = iter(watcher.stdout.readline, WAITING)
            return "".join(line or pytest.fail("it stopped") for line in lines)

        try:
            assert "kit.pdf" in said()
            edit(kit / "kit.yaml", "Run uphill", "Run: uphill")
            assert "error[yaml-syntax]" in said()
            edit(kit / "kit.yaml", "Run: uphill", "Climb")
            assert "kit.pdf" in said()
        finally:
            watcher.kill()
    assert "Climb" in pdf_text(kit / "output/tiny/en/parts/cards.pdf")[0]


def faults(kind, text):
    schema = json.loads(kitpress("schema", kind).stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    return [
        [e.json_path for e in validator.iter_errors(yaml.load(one, yaml.CSafeLoader))]
        for one in text
    ]


@pytest.mark.parametrize(
    ("kind", "patterns"),
    [
        ("kit", ["kit.yaml"]),
        ("template", ["templates/*.yaml", "cards/*.yaml", "pieces/*.yaml", "boards/*.yaml"]),
        ("questions", ["questions.yaml"]),
        ("locale", ["locales/*.yaml"]),
    ],
)
def test_the_schemas_accept_every_file_that_we_ship(kind, patterns):
    folders = [*bundled.kits().values(), *bundled.starters().values(), bundled.TEMPLATES]
    files = [file for folder in folders for one in patterns for file in folder.glob(one)]
    found = faults(kind, [file.read_bytes() for file in files])
    assert files
    assert {str(file): own for file, own in zip(files, found, strict=True) if own} == {}


@pytest.mark.parametrize(
    ("kind", "text", "path"),
    [
        (
            "kit",
            "{format: 1, id: a, language: en, components: {a: {templat: b}}}",
            "$.components.a",
        ),
        ("template", "{size: poker, layers: [{stack: [{txet: a}]}]}", "$.layers[0]"),
        ("questions", "{questions: [{id: a, text: b}]}", "$.questions[0]"),
    ],
)
def test_the_schemas_find_slips(kind, text, path):
    assert set(faults(kind, [text])[0]) == {path}


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("kitpress tr", ["translate"]),
        ("kitpress check ti", ["tiny"]),
        ("kitpress build su", ["survivors"]),
        ("kitpress build --paper le", ["letter", "legal"]),
        ("kitpress check runami --lang a", ["ar"]),
        ("kitpress check survivors --lang a", []),
    ],
)
def test_completion(tmp_path, monkeypatch, line, offered):
    monkeypatch.chdir(tiny_kit(tmp_path).parent)
    shell = {
        "_KITPRESS_COMPLETE": "bash_complete",
        "COMP_WORDS": line,
        "COMP_CWORD": str(line.count(" ")),
    }
    result = CliRunner().invoke(main, prog_name="kitpress", env=shell)
    assert result.stdout.split() == [f"plain,{one}" for one in offered]


def test_the_completion_script_is_valid_bash():
    script = kitpress("completion", "bash").stdout + "\ncomplete -p kitpress"
    assert b"_kitpress_completion" in subprocess.check_output(["bash", "-c", script])
