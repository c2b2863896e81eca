"""A kit of one's own: from a starter, or as a copy of another."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from kitpress import bundled
from kitpress.diagnostics import Span, fault
from kitpress.kit import KIT_FILE, find_folder
from kitpress.source import Folder
from kitpress.source.file_names import as_text
from kitpress.source.schema import is_id


def start_kit(starter: str, folder: Path) -> None:
    """The kit takes its id and title from the folder's name."""
    files = dict(_files_of(bundled.starters()[starter]))
    name = as_text(folder.resolve().name)
    words = re.findall(r"[^\W_]+", name)
    id, title = "-".join(words).lower()[:64], re.sub("[-_]", " ", name).strip()
    own = {"id": id if is_id(id) else starter, "title": title[:1].upper() + title[1:]}
    text = files[KIT_FILE].decode()
    for key, value in own.items():
        old = re.search(rf"(?m)^{key}: [^#\n]*[^#\s]", text)
        if old and words and "{" not in value and "}" not in value:
            text = text.replace(old[0], f"{key}: {json.dumps(value, ensure_ascii=False)}", 1)
    _write(folder, files | {KIT_FILE: text.encode()})


def copy_kit(kit: str | Path, folder: Path) -> None:
    """The copy keeps its id, so that translators' files for the original fit it too."""
    _write(folder, dict(_files_of(find_folder(kit))))


def _files_of(root: Path) -> Iterator[tuple[str, bytes]]:
    source = Folder(root)
    for name in source.names("**/*"):
        span, steps = Span(source.shown(name)), name.split("/")
        is_content = steps[0] != "output" and not any(step.startswith(".") for step in steps)
        if is_content and source.has(name, span):
            yield name, source.read(name, span).data


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    real, span = folder.resolve(), Span(str(folder))
    draft = real.with_name(f".{real.name}.kitpress-new")
    try:
        if real.exists() and (not real.is_dir() or any(real.iterdir())):
            message = "this is already there, and nothing is ever written over"
            raise fault(span, "would-overwrite", message, "name a new or empty folder")
        shutil.rmtree(draft, ignore_errors=True)
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        if not real.exists():
            draft.rename(real)
            return
        # A terminal may stand in the empty folder. It becomes a kit with the last move.
        for path in sorted(draft.iterdir(), key=lambda path: path.name == KIT_FILE):
            path.rename(real / path.name)
    except OSError as error:
        message = f"the kit cannot be written here: {error.strerror or error}"
        raise fault(
            span, "cannot-write", message, "free some disk space, or choose another place"
        ) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
