"""Picks, from all that a kit's build wrote, the files that the user asked for."""

from collections import deque
from pathlib import Path
from typing import Any

from kitpress.building.jobs import Built
from kitpress.building.output import with_zip
from kitpress.building.request import BuildRequest
from kitpress.source import Folder, write_atomically
from kitpress.source.file_names import on_disk
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.made import Made
from kitpress.studio.output import page_count
from kitpress.studio.printing import built_answer

# The notices which say that choices from the page "Make a deck" were used.
_AS_CHOSEN = ("left-out", "local-facts")


def kit_answer(built: Built, request: BuildRequest, made: Made) -> dict[str, Any]:
    common = {
        "as_chosen": any(found.code in _AS_CHOSEN for found in built.diagnostics),
        "diagnostics": diagnostics_json(built.diagnostics),
    }
    if request.sites or request.shop:
        return common | _to_send(built, request, made)
    if not request.changed_since:
        return common | built_answer(built, request, made, "reprint" if request.only else None)
    if "changes_sheets" not in built.manifest:
        return common | built_answer(built, request, made) | {"kind": "unchanged"}
    return common | built_answer(built, request, made, "changes") | {"kind": "changes"}


def _to_send(built: Built, request: BuildRequest, made: Made) -> dict[str, Any]:
    """These are many files, so they come as one zip. The page shows the sheet that lists them."""
    folder = built.folder if request.sites else built.folder / "shop"
    listing = built.pdf if request.sites else folder / "order.pdf"
    sites = [
        {
            **{key: site[key] for key in ("site", "copies", "sheets")},
            "files": [
                made.address(built.folder / on_disk(site["folder"]) / name)
                for name in site["print"]
            ],
        }
        for site in built.manifest.get("sites", ())
    ]
    return {
        "kind": "sites" if request.sites else "shop",
        "zip": made.address(_zipped(folder, made.folder, "kits" if sites else "shop")),
        "pdf": made.address(listing),
        "pages": page_count(listing),
        "sheets": built.manifest["sheets"],
        "sites": sites,
        "files": [] if request.sites else built_answer(built, request, made)["files"],
    }


def _zipped(folder: Path, into: Path, title: str) -> Path:
    names = (name for name in Folder(folder).names("**/*.*") if not name.endswith(".svg"))
    files = ((name, (folder / on_disk(name)).read_bytes()) for name in names)
    [(name, data)] = deque(with_zip(title, files), maxlen=1)
    write_atomically(into / name, data)
    return into / name
