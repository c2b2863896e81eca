import sys
import tomllib

import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Does what `pip install -e` would for a plug-in's folder, for one test."""
    packages = []

    def install(folder):
        project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        games = project["entry-points"]["kitpress.games"]
        info = tmp_path / "site" / "plugin.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
        lines = ["[kitpress.games]", *(f"{name} = {path}" for name, path in games.items())]
        (info / "entry_points.txt").write_text("\n".join(lines))
        monkeypatch.syspath_prepend(info.parent)
        monkeypatch.syspath_prepend(folder)
        packages.extend(path.partition(":")[0].partition(".")[0] for path in games.values())

    yield install
    for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
        del sys.modules[name]
