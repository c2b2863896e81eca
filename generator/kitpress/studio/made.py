"""Gives each job that makes files a folder of its own, so that no job can replace another's."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from kitpress.source.file_names import of_any_length, on_disk
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job

OUTPUT = "output"
MOST_KEPT = 20

_MADE = "made"
_LONGEST_NAME = 60  # Windows limits the length of a whole path
_FOLDER_NAME = re.compile(r"(?P<name>.*)\.[0-9a-f]{8}")
_DOWNLOADED = ".downloaded"
_MANIFESTS = "*manifest.json"


@dataclass(frozen=True)
class Made:
    folder: Path

    def address(self, file: Path) -> str:
        """Returns what the page's `downloadLink` needs for a file in the folder."""
        return file.relative_to(self.folder.parent.parent).as_posix()


def start_making(
    words: Iterable[object], work: Callable[[Job, Made], dict[str, Any]], total: int | None = None
) -> dict[str, Any]:
    """Starts a job that writes into a new folder. `words` say what it holds, and name its files.

    A job that fails or is cancelled leaves nothing behind.
    """
    name = re.sub(r"""[\s\\/:*?"<>|.\x00-\x1f]+""", "-", " ".join(map(str, filter(None, words))))
    shelf, jobs = _shelf(), studio().jobs
    made = Made(shelf / on_disk(f"{name.strip('-')[:_LONGEST_NAME]}.{secrets.token_hex(4)}"))
    in_use = studio().kept("folders in use", set[Path])
    in_use.add(made.folder)

    def run(job: Job) -> dict[str, Any]:
        try:
            made.folder.mkdir(parents=True)
            result = work(job, made)
            job.progress(0)
            _remove_old(shelf, in_use)
        except BaseException:
            shutil.rmtree(of_any_length(made.folder), ignore_errors=True)
            raise
        finally:
            in_use.discard(made.folder)
        return result

    return {**jobs.start(run, total), "cancellable": True}


def download_name(address: str) -> str | None:
    """Returns a name like `floods-th-a4-kit.pdf`, or None for a file that is not a job's."""
    shelf, *steps = PurePosixPath(address).parts
    if shelf != _MADE or not (found := _FOLDER_NAME.fullmatch(steps[0])):
        return None
    name, file = found["name"], PurePosixPath(steps[-1])
    words = (*steps[1:-1], file.stem)
    new = [word for word in words if f"-{word}-" not in f"-{name}-"]
    return "-".join([name, *new]) + file.suffix


def note_download(file: Path) -> None:
    """Marks a job's files as downloaded. Their manifest then outlasts them."""
    for folder in file.parents:
        if folder.parent == _shelf():
            (folder / _DOWNLOADED).touch()


def downloaded() -> Iterator[tuple[Path, float]]:
    """Gives the folder of each job whose files were downloaded, and when, with the newest first."""
    times = {mark.parent: mark.stat().st_mtime for mark in _shelf().glob(f"*/{_DOWNLOADED}")}
    yield from sorted(times.items(), key=lambda entry: -entry[1])


def is_made(file: Path) -> bool:
    return file.is_relative_to(_shelf())


def _shelf() -> Path:
    return studio().workspace.path(f"{OUTPUT}/{_MADE}")


def _remove_old(shelf: Path, in_use: set[Path]) -> None:
    """Keeps the newest results. An update or a test's scoring needs the manifests of the others."""
    ages = {}
    for folder in shelf.iterdir():
        if _FOLDER_NAME.fullmatch(folder.name) and folder not in in_use and not folder.is_symlink():
            with suppress(FileNotFoundError):  # another job has just removed it
                ages[folder] = folder.stat().st_mtime_ns
    for folder in sorted(ages, key=ages.__getitem__, reverse=True)[MOST_KEPT - 1 :]:
        if not (folder / _DOWNLOADED).exists():
            shutil.rmtree(of_any_length(folder), ignore_errors=True)
            continue
        with suppress(OSError):  # a file may be open in a viewer, and can go the next time
            for file in of_any_length(folder).rglob("*"):
                if file.is_file() and not (file.match(_MANIFESTS) or file.name == _DOWNLOADED):
                    file.unlink()
            os.utime(folder, ns=(ages[folder], ages[folder]))  # or it would count as new
