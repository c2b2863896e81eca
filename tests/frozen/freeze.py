"""Stores one of everything that users keep, as this version writes it.

Run `python -m frozen.freeze NAME` in `tests/`, once, when a format is released. After that, the
set is never made again, and never edited.
"""

import io
import sys
import tempfile
import zipfile
from contextlib import chdir
from pathlib import Path

from frozen import kit_files, returned_files, studio_files

HERE = Path(__file__).resolve().parent


def contents(data):
    """The file itself, and all that it holds if it is a zip, as a workbook is."""
    yield data
    if zipfile.is_zipfile(stream := io.BytesIO(data)):
        with zipfile.ZipFile(stream) as archive:
            for name in archive.namelist():
                yield from contents(archive.read(name))


def freeze(name):
    if (target := HERE / f"{name}.zip").exists():
        sys.exit(f"{target.name} is frozen already.")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("scratch").mkdir()
        for part in (kit_files, returned_files, studio_files):
            part.write()
        files = {
            file.as_posix(): file.read_bytes()
            for file in sorted(Path().rglob("*"))
            if file.is_file() and file.parts[0] != "scratch"
        }
    own = [text.encode() for text in (Path(folder).name, str(HERE.parents[1]), sys.prefix + "/")]
    for file, data in files.items():
        if any(path in part for part in contents(data) for path in own):
            sys.exit(f"{file} holds a path of this computer.")
    with zipfile.ZipFile(target, "x") as archive:
        for file, data in files.items():
            archive.writestr(zipfile.ZipInfo(file), data, zipfile.ZIP_DEFLATED, 9)  # with no date


if __name__ == "__main__":
    freeze(sys.argv[1])
