"""Builds a kit, changes one text, and builds it again in the same process, as `--watch` does."""

import gc
import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

from measure import ratio
from versions import CURRENT, baseline

TARGET = 0.25
# The kit, the file, and the text to change in it.
EDITS = {
    "a question of RUNAMI": ("runami", "questions.yaml", "What causes most tsunamis?"),
    "a sentence of RUNAMI's rulebook": ("runami", "rulebook.md", "Your town lies by the sea"),
    "a card of Survivors": ("survivors", "decks/land.yaml", "Only the wind moves"),
}


def main() -> None:
    with baseline() as earlier:
        for title, (name, file, text) in EDITS.items():
            runs = []
            for _ in range(3):
                with tempfile.TemporaryDirectory() as folder:
                    kit = shutil.copytree(earlier.content / name, Path(folder, name))
                    runs.append(json.loads(CURRENT.python(__file__, kit, file, text).output()))
                    CURRENT.kitpress("build", kit, "--out", Path(folder, "fresh")).cost()
                    if files_in(Path(folder, "rebuilt")) != files_in(Path(folder, "fresh")):
                        sys.exit(f"After changing {title}, a rebuild differs from a first build.")
            loading, first, again = map(min, zip(*runs, strict=True))
            print(f"rebuild after changing {title}: {again:.2f} s of CPU, with the same bytes")
            print(f"  first build: {first:.2f} s of CPU; {ratio(again, first, TARGET)}")
            print(
                f"  without its {loading:.2f} s of loading: ratio {again / (first - loading):.2f}"
            )


def files_in(folder: Path) -> dict[Path, bytes]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder): file.read_bytes() for file in files}


def _build_twice(kit: Path, file: Path, text: str) -> tuple[float, float, float]:
    """Returns the CPU time of loading, of the first build with its loading, and of the rebuild."""
    gc.disable()  # as the command line does during a build
    from kitpress.building.jobs import build
    from kitpress.building.options import read_request
    from kitpress.layout import LayoutCache

    loading = time.process_time()
    request, cache = read_request(kit=str(kit), out=kit.parent / "rebuilt"), LayoutCache()
    build(request, cache=cache)
    first = time.process_time()
    source = file.read_text("utf-8")
    if text not in source:
        sys.exit(f"{file.name} does not have the text '{text}'.")
    file.write_text(source.replace(text, f"Now {text}", 1), "utf-8")
    start = time.process_time()
    build(request, cache=cache)
    return loading, first, time.process_time() - start


if __name__ == "__main__":
    if arguments := sys.argv[1:]:
        kit_folder, file_name, old_text = arguments
        print(json.dumps(_build_twice(Path(kit_folder), Path(kit_folder, file_name), old_text)))
    else:
        main()
