"""Puts a user's sheet of messages, with its pictures, in place of a starter's example."""

import os
import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kitpress.building import jobs
from kitpress.building.options import read_request
from kitpress.diagnostics import Diagnostic, InputError, MoreRoom, Report, Span, fault
from kitpress.kit import KIT_FILE
from kitpress.kit.files import KitFiles
from kitpress.kit.message_sheets import read_message_sheet
from kitpress.kit.row_sheets import SUFFIXES
from kitpress.source import Fields, File, Scalar
from kitpress.source.library import is_library_name, own_version
from kitpress.source.yaml_tree import read_fields

# The starter's notice says who wrote the example's messages, which is not true of the user's.
_NOTICE = re.compile(r"(?:^ *#.*\n)*^ +notice:.*\n", re.MULTILINE)


def with_sheet(
    starter: str, files: dict[str, bytes], sheet: Path, folder: Path
) -> tuple[dict[str, bytes], list[Diagnostic]]:
    """Returns the new kit's files, and what `check` finds in them.

    Raises InputError for a mistake in the sheet or its pictures, so that the user can fix it there.
    """
    example, span = _example(starter, files, sheet), Span(str(sheet))
    if sheet.suffix.lower() not in SUFFIXES:
        hint = "save it as XLSX, ODS or CSV UTF-8"
        raise fault(span, "not-a-workbook", "this is not a spreadsheet", hint)
    beside, report = KitFiles(sheet.parent), Report()
    name = example.with_suffix(sheet.suffix.lower()).name
    theirs = {name: beside.own.read(sheet.name, span)}
    with report.gathering():
        messages = read_message_sheet(beside, Scalar(sheet.name, span), report)
        for message in messages:
            picture = message.get("picture") if isinstance(message, Fields) else None
            if isinstance(picture, Scalar):
                is_shared = is_library_name(picture)
                if own := own_version(beside.own, picture, span) if is_shared else picture:
                    theirs[own] = beside.own.read(own, picture.span)
    report.stop_on_errors()
    files = with_unchecked_sheet(starter, files, theirs[name])
    files |= {path: file.data for path, file in theirs.items()}
    found = _checked(files)
    if any(one.severity == "error" and one.span.file in theirs for one in found):
        places = {path: file.name for path, file in theirs.items()}
        report = Report()
        report.extend(_moved(one, places) for one in found if one.span.file in theirs)
        raise InputError(report)
    places = {path: str(folder / path) for path in files}
    return files, [_moved(one, places) for one in found]


def with_unchecked_sheet(starter: str, files: dict[str, bytes], sheet: File) -> dict[str, bytes]:
    """Returns the new kit's files, with the sheet in place of the example."""
    example = _example(starter, files, Path(sheet.name))
    name = example.with_suffix(Path(sheet.name).suffix.lower()).name
    text = File(KIT_FILE, files[KIT_FILE]).text().replace(example.name, name)
    files = {path: data for path, data in files.items() if path != example.name}
    return files | {KIT_FILE: _NOTICE.sub("", text).encode(), name: sheet.data}


def _example(starter: str, files: dict[str, bytes], sheet: Path) -> Path:
    sheets = [name for name in files if name.endswith(SUFFIXES)]
    if not (sheets and "rules" in read_fields(File(KIT_FILE, files[KIT_FILE]))):
        message = f"the starter '{starter}' is not made from a sheet of messages"
        raise fault(Span(str(sheet)), "bad-value", message, "choose another starter")
    return Path(sheets[0])


def _checked(files: dict[str, bytes]) -> list[Diagnostic]:
    """Checks a kit that is not written yet. Its files are named from the kit's folder."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        root = Path(temporary).resolve()
        for name, data in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        found = jobs.check(read_request(kit=root))

    def inside(one: Diagnostic) -> Diagnostic:
        path = Path(one.span.file).resolve()
        one = replace(one, message=one.message.replace(f"{root}{os.sep}", ""))
        if any(isinstance(remedy, MoreRoom) for remedy in one.remedies):
            # That remedy names a template in the temporary folder.
            one = one.with_remedies(*(r for r in one.remedies if not isinstance(r, MoreRoom)))
        if not path.is_relative_to(root):
            return one
        return replace(one, span=one.span._replace(file=path.relative_to(root).as_posix()))

    return list(map(inside, found))


def _moved(one: Diagnostic, places: dict[str, str]) -> Diagnostic:
    return replace(one, span=one.span._replace(file=places.get(one.span.file, one.span.file)))
