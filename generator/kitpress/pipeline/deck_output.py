"""Writes a deck's files into a folder that is the user's own."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kitpress.diagnostics import Span, fault
from kitpress.kit.deck.record import manifest_beside
from kitpress.source import write_atomically


def write_beside(out: Path, files: Mapping[str, bytes], manifest: Mapping[str, Any]) -> list[Path]:
    """Overwrites no file of the user's but `out`, and leaves no key of an earlier deck behind."""
    by_path = {
        out if name == f"{out.stem}.pdf" else out.parent / name: data
        for name, data in files.items()
    }
    by_path[manifest_beside(out)] = f"{json.dumps(manifest, indent=1)}\n".encode()
    ours = _written_before(out)
    for path in by_path.keys() - ours - {out}:
        if path.exists():
            message = "this is in the way, and no earlier deck is known to have written it"
            raise fault(
                Span(str(path)), "would-overwrite", message, "move it, or choose another --out"
            )
    try:
        # The old key goes first: an interrupted run must not leave it beside the new cards.
        for path in ours - {out, manifest_beside(out)}:
            path.unlink(missing_ok=True)
    except OSError as error:
        message = f"this cannot be replaced: {error.strerror}"
        raise fault(
            Span(str(error.filename)), "cannot-write", message, "close it if it is open"
        ) from error
    for path in sorted(by_path, key=lambda path: (path != out, path != manifest_beside(out))):
        write_atomically(path, by_path[path])
    return list(by_path)


def _written_before(out: Path) -> set[Path]:
    try:
        names = [Path(name) for name in json.loads(manifest_beside(out).read_bytes())["files"]]
    except (OSError, ValueError, LookupError, TypeError):
        return set()
    own = (name for name in names if str(name).startswith(out.stem) and ".." not in name.parts)
    return {manifest_beside(out), *(out.parent / name for name in own)}
