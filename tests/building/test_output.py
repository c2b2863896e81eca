import pytest
from kitmaker import write

from kitpress.building.output.folder import write_folder
from kitpress.diagnostics import InputError

MANIFEST = {"kit": "tiny"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def built(tmp_path):
    write_folder(tmp_path / "en", [("kit.pdf", b"old"), ("svg/gone/a.svg", b"old")], MANIFEST)
    return write(tmp_path / "en", {"notes.txt": b"mine", "svg/mine.svg": b"mine"})


def test_a_build_replaces_its_own_files_and_keeps_the_users(built):
    write_folder(built, [("kit.pdf", b"new")], MANIFEST)
    after = contents(built)
    del after["manifest.json"]
    assert after == {"kit.pdf": b"new", "notes.txt": b"mine", "svg/mine.svg": b"mine"}
    assert not (built / "svg/gone").exists()
    assert list(built.parent.iterdir()) == [built]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), InputError)],
)
def test_a_failed_build_leaves_the_last_one_whole(built, failure, raised):
    def files():
        yield "kit.pdf", b"new"
        raise failure

    before = contents(built.parent)
    with pytest.raises(raised):
        write_folder(built, files(), MANIFEST)
    assert contents(built.parent) == before


def test_a_build_killed_between_its_two_renames_loses_nothing(built):
    built.rename(built.with_name(".en.kitpress-old"))
    write(built.with_name(".en.kitpress-new"), {"kit.pdf": b"half"})
    write_folder(built, [("kit.pdf", b"new")], MANIFEST)
    assert (built / "notes.txt").read_bytes() == b"mine"
    assert list(built.parent.iterdir()) == [built]


def test_a_users_file_with_one_of_our_names_is_not_overwritten(built):
    before = contents(built)
    with pytest.raises(InputError, match="would-overwrite"):
        write_folder(built, [("svg/mine.svg", b"new")], MANIFEST)
    assert contents(built) == before


def test_a_build_is_done_even_if_the_old_folder_cannot_be_removed(tmp_path, monkeypatch):
    def held(path):
        raise PermissionError(13, "in use")

    write_folder(tmp_path / "en", [("kit.pdf", b"old")], {"kit": "tiny"})
    monkeypatch.setattr("shutil.rmtree", held)
    write_folder(tmp_path / "en", [("kit.pdf", b"new")], {"kit": "tiny"})
    assert (tmp_path / "en/kit.pdf").read_bytes() == b"new"
