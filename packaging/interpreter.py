"""Makes a small Python for another computer, which runs from any folder."""

import shutil
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from systems import Machine

# Parts of the standard library that kitpress does not use. readline is under the GPL.
_UNUSED = (
    *("__pycache__", "config-*", "site-packages", "ensurepip", "venv", "pydoc_data"),
    *("test", "_test*", "_ctypes_test*", "_xxtest*", "xx*", "lib2to3", "distutils"),
    *("tkinter", "_tkinter*", "idlelib", "turtle*", "curses", "_curses*", "readline.*"),
    *("sqlite3", "_sqlite3*", "_dbm*", "_gdbm*", "_crypt.*", "nis.*", "*.pdb", "*.ico"),
    "_wmi.*",  # Python works without it, and it crashes under Wine 8.0
)
_BINARIES = (".so", ".pyd", ".dll", ".dylib")


@dataclass(frozen=True)
class Interpreter:
    folder: Path
    machine: Machine
    version: str

    @property
    def site_packages(self) -> Path:
        return self._library / "site-packages"

    def write(self, packages: Iterable[Path], compiler: str) -> set[Path]:
        """Copies what is needed of conda's packages, and returns the packages that it came from.

        Call it after the wheels are in place, because they need some of the same libraries.
        A stick's file system has no links, so a link is copied as a file.
        """
        by_name = {package.name: package for package in packages}
        python = by_name["python"]
        program = "python.exe" if self._is_windows else f"bin/python{self.version}"
        target = self.folder / ("python.exe" if self._is_windows else "bin/python")
        target.parent.mkdir(exist_ok=True)
        shutil.copy(python / program, target)
        unused = shutil.ignore_patterns(*_UNUSED)
        if self._is_windows:
            shutil.copytree(python / "DLLs", self.folder / "DLLs", ignore=unused)
        library = self._library.relative_to(self.folder)
        shutil.copytree(python / library, self._library, ignore=unused, dirs_exist_ok=True)
        self._zip_library(compiler)
        return {python, *self._copy_libraries(by_name.values(), target)}

    @property
    def _is_windows(self) -> bool:
        return self.machine.sys_platform == "win32"

    @property
    def _library(self) -> Path:
        return self.folder / ("Lib" if self._is_windows else f"lib/python{self.version}")

    def _zip_library(self, compiler: str) -> None:
        """Packs the standard library in one file, because Windows unzips many small ones slowly."""
        compile_python(compiler, self._library, "-b", *map(str, self._standard_modules()))
        archive = self._library.with_name(f"python{self.version.replace('.', '')}.zip")
        with ZipFile(archive, "w") as packed:
            for module in self._standard_modules():
                for file in (module, *sorted(module.rglob("*"))):
                    if file.suffix == ".pyc":
                        packed.write(file, file.relative_to(self._library))
                if module.is_dir():
                    shutil.rmtree(module)
                else:
                    module.unlink()

    def _standard_modules(self) -> list[Path]:
        others = ("site-packages", "lib-dynload")
        return sorted(path for path in self._library.iterdir() if path.name not in others)

    def _copy_libraries(self, packages: Iterable[Path], program: Path) -> Iterator[Path]:
        """Copies each shared library that a binary file names, and yields its package."""
        places = (
            ("*.dll", "Library/bin/*.dll") if self._is_windows else ("lib/*.so*", "lib/*.dylib")
        )
        offered = {
            file.name.lower().encode() + b"\0": (file, package)
            for package in packages
            for place in places
            for file in package.glob(place)
        }
        into = self.folder if self._is_windows else self.folder / "lib"
        # On Linux and macOS, a wheel brings its own libraries.
        searched = self.folder if self._is_windows else self._library / "lib-dynload"
        binaries = [program, *(file for file in searched.rglob("*") if file.suffix in _BINARIES)]
        for binary in binaries:  # which grows as we go
            content = binary.read_bytes().lower()
            for name in [name for name in offered if name in content]:
                file, package = offered.pop(name)
                binaries.append(Path(shutil.copy(file, into / file.name)))
                yield package


def compile_python(compiler: str, root: Path, *arguments: str) -> None:
    """Compiles ahead, as a stick may be read-only. It stores no dates: unzipping changes them."""
    options = ["-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", str(root)]
    subprocess.run(
        [compiler, "-I", "-W", "ignore", "-m", "compileall", *options, *arguments], check=True
    )
