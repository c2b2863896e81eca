"""Fetches the wheels that another computer needs."""

import subprocess
import sys
from collections.abc import Iterable, Mapping
from importlib.metadata import Distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from systems import Machine


def pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def opened(wheel: Path) -> Distribution:
    (distribution,) = distributions(path=[str(wheel)])
    return distribution


def download(wheel: Path, machine: Machine, python: str, into: Path) -> list[Path]:
    """The wheel and all that it needs there.

    pip judges a condition such as `sys_platform == "win32"` by the computer that it runs on. So we
    judge each again, ask for what pip left out, and drop what only this computer needs.
    """
    asked: set[str] = set()
    while True:
        with TemporaryDirectory(dir=into) as draft:
            pip("download", *machine.pip_options(python), "--dest", draft, wheel, *sorted(asked))
            needed, lacking = needs(wheel, Path(draft).glob("*.whl"), machine.markers(python))
            if not lacking:
                return [file.replace(into / file.name) for file in needed]
        if lacking <= asked:
            raise LookupError(f"pip did not fetch {', '.join(lacking)} for {machine}")
        asked |= lacking


def needs(
    wheel: Path, at_hand: Iterable[Path], markers: Mapping[str, str]
) -> tuple[list[Path], set[str]]:
    """Which of the wheels at hand it needs, and the requirements that none of them meets."""
    by_name = {canonicalize_name(opened(file).name): file for file in at_hand}
    needed: set[Path] = set()
    lacking: set[str] = set()
    wanted = [Requirement(opened(wheel).name)]
    for requirement in wanted:  # which grows as we go
        file = by_name.get(canonicalize_name(requirement.name))
        if not file or not requirement.specifier.contains(opened(file).version, prereleases=True):
            lacking.add(str(requirement))
            continue
        needed.add(file)
        settings = [{**markers, "extra": extra} for extra in ("", *requirement.extras)]
        for more in map(Requirement, opened(file).requires or ()):
            condition, more.marker = more.marker, None
            if more not in wanted and (not condition or any(map(condition.evaluate, settings))):
                wanted.append(more)
    return sorted(needed), lacking
