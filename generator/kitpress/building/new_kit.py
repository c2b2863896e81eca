"""Makes a new kit, from a starter or as a copy of another kit."""

import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from kitpress import bundled
from kitpress.building.sheet_kit import with_sheet, with_unchecked_sheet
from kitpress.diagnostics import Diagnostic, Span, fault
from kitpress.kit import KIT_FILE, find_folder
from kitpress.source import File, Folder
from kitpress.source.busy_files import when_free
from kitpress.source.editor import with_fields
from kitpress.source.file_names import as_text
from kitpress.source.schema import is_id


def start_kit(starter: str, folder: Path, sheet: Path | File | None = None) -> list[Diagnostic]:
    """Writes a starter into the folder. The kit's id and title come from the folder's name.

    With the path of a sheet of messages, the kit is also checked. Returns what that finds.
    A sheet that is given as a File is taken with its mistakes, for an editor to show them.
    """
    files = dict(_files_of(bundled.starters()[starter]))
    name = as_text(folder.resolve().name)
    words = re.findall(r"[^\W_]+", name)
    id, title = "-".join(words).lower()[:64], re.sub("[-_]", " ", name).strip()
    names = {"id": id if is_id(id) else starter, "title": title[:1].upper() + title[1:]}
    # In a kit's text, braces would start a placeholder.
    usable = {key: name for key, name in names.items() if words and not re.search("[{}]", name)}
    files[KIT_FILE] = with_fields(File(KIT_FILE, files[KIT_FILE]), usable).data
    found: list[Diagnostic] = []
    if isinstance(sheet, File):
        files = with_unchecked_sheet(starter, files, sheet)
    elif sheet:
        files, found = with_sheet(starter, files, sheet, folder)
    _write(folder, files)
    return found


def copy_kit(kit: str | Path, folder: Path) -> None:
    """Copies a kit. The copy keeps the id, so that translations of the original fit it too."""
    _write(folder, dict(_files_of(find_folder(kit))))


def _files_of(root: Path) -> Iterator[tuple[str, bytes]]:
    source = Folder(root)
    for name in source.content_names():
        if source.has(name, span := Span(source.shown(name))):
            yield name, source.read(name, span).data


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    real, span = folder.resolve(), Span(str(folder))
    draft = real.with_name(f".{real.name}.kitpress-new")
    try:
        if real.exists() and (not real.is_dir() or any(real.iterdir())):
            message = "this name is already used by a file, or by a folder that is not empty"
            raise fault(span, "would-overwrite", message, "name a new or empty folder")
        shutil.rmtree(draft, ignore_errors=True)
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        if not real.exists():
            when_free(draft.rename, real)
            return
        # The empty folder is kept, as a terminal may be open in it. kit.yaml is moved in last.
        for path in sorted(draft.iterdir(), key=lambda path: path.name == KIT_FILE):
            when_free(path.rename, real / path.name)
    except OSError as error:
        message = f"the kit cannot be written here: {error.strerror or error}"
        raise fault(
            span, "cannot-write", message, "free some disk space, or choose another place"
        ) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
