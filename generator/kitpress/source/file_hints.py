"""What to do about a file that is not there."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import PurePosixPath


def missing_file_hint(name: str, present: Sequence[str]) -> str:
    if "{" in name:
        return "write the name out in full: braces are not filled in here"
    wanted = PurePosixPath(name)
    # The nearest folder comes last, and so wins. Whole paths in one folder would all seem alike.
    files = sorted(map(PurePosixPath, present), key=lambda file: file.parent == wanted.parent)
    same_kind = {_stem(file): file for file in files if file.suffix == wanted.suffix}
    any_kind = {_stem(file): file for file in files} | same_kind
    close = get_close_matches(_stem(wanted), same_kind, n=1, cutoff=0.65)
    if found := any_kind.get(_stem(wanted)) or (same_kind[close[0]] if close else None):
        return f"did you mean '{found}'?"
    return "check its name, or put the file there"


def _stem(file: PurePosixPath) -> str:
    """Windows hides endings, so `photo.jpg` is often saved as `Photo.jpg.JPG`."""
    return file.name.partition(".")[0].casefold()
