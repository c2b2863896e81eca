"""Fetches programs from conda-forge, for this computer or for another."""

import asyncio
import os
import shutil
from pathlib import Path

from rattler import (
    BuildString,
    Client,
    GenericVirtualPackage,
    PackageName,
    RepoDataRecord,
    Subdir,
    Version,
    VirtualPackage,
    install,
    solve,
)
from rattler.exceptions import SolverError
from rattler.package_streaming import download_and_extract
from systems import Machine

_CHANNELS = ["conda-forge"]


def find(wanted: str, machine: Machine) -> list[RepoDataRecord]:
    """Returns the packages that a program needs on the machine, or none if it has no build."""
    facts = [machine.oldest]
    if machine.sys_platform != "win32":
        facts += [("__unix", "0")]
    if machine.sys_platform == "linux":
        facts += [("__linux", "4.18")]
    virtual = [
        GenericVirtualPackage(PackageName(name), Version(version), BuildString("0"))
        for name, version in facts
    ]
    platforms = [Subdir(machine.conda), Subdir("noarch")]
    try:
        return asyncio.run(
            solve(_CHANNELS, [wanted], platforms=platforms, virtual_packages=virtual)
        )
    except SolverError:
        return []


def unpack(package: RepoDataRecord, into: Path) -> Path:
    """Unpacks a package as it was built. Installing would write this computer's paths into it."""
    folder = into / package.name.normalized
    asyncio.run(download_and_extract(Client(), package.url, folder, package.sha256))
    return folder


def program(wanted: str, name: str, into: Path) -> str:
    """Installs a package for this computer, and returns the path of one of its programs."""
    packages = asyncio.run(solve(_CHANNELS, [wanted], virtual_packages=VirtualPackage.detect()))
    asyncio.run(install(packages, into, show_progress=False))
    found = shutil.which(name, path=os.pathsep.join([str(into), str(into / "bin")]))
    if not found:
        raise LookupError(f"conda-forge's {wanted} has no program {name}")
    return found
