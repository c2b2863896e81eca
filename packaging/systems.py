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

    def __str__(self) -> str:
        return f"{self.platform_system}-{self.processor}"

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


def _mac(processor: str) -> Machine:
    return Machine("darwin", "Darwin", processor, (f"macosx_11_0_{processor}",))


def _linux(processor: str) -> Machine:
    # pip counts down through older versions of macOS by itself, but not through those of glibc.
    names = [*(f"manylinux_2_{glibc}" for glibc in range(28, 4, -1)), "manylinux2014"]
    return Machine("linux", "Linux", processor, tuple(f"{name}_{processor}" for name in names))


SYSTEMS = {
    "windows": (Machine("win32", "Windows", "AMD64", ("win_amd64",)),),
    "macos": (_mac("x86_64"), _mac("arm64")),
    "linux": (_linux("x86_64"), _linux("aarch64")),
}
