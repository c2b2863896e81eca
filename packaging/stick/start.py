"""Opens the studio with the bundle's own Python. If it cannot, it says what to do.

Nothing is written to the bundle, which may be on a read-only stick.
"""

import hashlib
import json
import os
import sys
import tempfile
import traceback
import zlib
from contextlib import suppress
from pathlib import Path

_PROGRAM = Path(__file__).absolute().parent
_COPY_AGAIN = (
    "Unzip or copy the whole kitpress folder again, from where you got it. Your work is safe.\n"
    "If this happens again, an antivirus program may be removing the file."
)
_ASK_FOR_HELP = (
    "kitpress could not start. Restart the computer and try again. If that does not help,\n"
    "send a photo of this window to the person who gave you kitpress. Your work is safe."
)


def main() -> None:
    _check_files_once()
    # The studio starts more Pythons, which must not use the settings of another one.
    for name in [name for name in os.environ if name.upper().startswith("PYTHON")]:
        del os.environ[name]
    os.environ.update(PYTHONNOUSERSITE="1", PYTHONDONTWRITEBYTECODE="1")
    try:
        from kitpress.cli import main as kitpress

        work = Path.home() / "kitpress-studio"
        print(f"Your work is kept in {work}", flush=True)
        kitpress(["studio", str(work), *sys.argv[1:]], "kitpress")
    except SystemExit as stop:
        if stop.code != 1:  # which follows an error that kitpress has explained
            raise
    except Exception:
        traceback.print_exc()
    _check_files()
    sys.exit(f"\n{_ASK_FOR_HELP}")


def _check_files_once() -> None:
    name = hashlib.sha256(os.fsencode(_PROGRAM)).hexdigest()[:16]
    note = Path(tempfile.gettempdir()) / f"kitpress-{name}.checked"
    if not note.exists():
        print("Checking this copy of kitpress. This can take a minute.", flush=True)
        _check_files()
        with suppress(OSError):
            note.touch()


def _check_files() -> None:
    name = "contents.json"
    with suppress(OSError, ValueError):
        for name, checksum in json.loads((_PROGRAM / "contents.json").read_bytes()).items():
            if zlib.crc32((_PROGRAM / name).read_bytes()) != checksum:
                break
        else:
            return
    sys.exit(f"\nThe file {_PROGRAM.name}/{name} is missing or damaged.\n{_COPY_AGAIN}")


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
