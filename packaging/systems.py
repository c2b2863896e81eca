"""The computers and the versions of Python that kitpress is made for."""

import sys
from dataclasses import dataclass

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
THIS_PYTHON = "{}.{}".format(*sys.version_info)
THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


@dataclass(frozen=True)
class Machine:
    sys_platform: str
    platform_system: str
    processor: str
    tags: tuple[str, ...]  # of the wheels that run on the oldest such machine that we support
    conda: str  # conda-forge's name for it
    oldest: tuple[str, str]  # the same oldest machine, as a virtual package of conda's

    def __str__(self) -> str:
        return f"{self.platform_system}-{self.processor}"

    def pip_options(self, python: str) -> list[str]:
        """Makes pip choose the wheels for this machine."""
        platforms = (f"--platform={tag}" for tag in self.tags)
        return ["--only-binary=:all:", f"--python-version={python}", *platforms]

    def markers(self, python: str) -> dict[str, str]:
        """What a requirement's condition would find on this machine."""
        return {
            "os_name": "nt" if self.sys_platform == "win32" else "posix",
            "sys_platform": self.sys_platform,
            "platform_system": self.platform_system,
            "platform_machine": self.processor,
            "python_version": python,
            "python_full_version": f"{python}.0",
            "implementation_version": f"{python}.0",
        }


def _mac(processor: str, conda: str) -> Machine:
    tags = (f"macosx_11_0_{processor}",)
    return Machine("darwin", "Darwin", processor, tags, conda, ("__osx", "11.0"))


def _linux(processor: str, conda: str) -> Machine:
    # pip counts down through older versions of macOS by itself, but not through those of glibc.
    names = [*(f"manylinux_2_{glibc}" for glibc in range(28, 4, -1)), "manylinux2014"]
    tags = tuple(f"{name}_{processor}" for name in names)
    return Machine("linux", "Linux", processor, tags, conda, ("__glibc", "2.28"))


SYSTEMS = {
    "windows": (Machine("win32", "Windows", "AMD64", ("win_amd64",), "win-64", ("__win", "10")),),
    "macos": (_mac("x86_64", "osx-64"), _mac("arm64", "osx-arm64")),
    "linux": (_linux("x86_64", "linux-64"), _linux("aarch64", "linux-aarch64")),
}
