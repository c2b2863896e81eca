import pytest
from outside import system_file

from kitpress.text import FontLibrary


@pytest.fixture(scope="session")
def packaged():
    return FontLibrary(system=False)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    system_file("/usr/share/fonts/truetype/noto/NotoSansSinhala-Regular.ttf", "fonts-noto-core")
    system_file("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", "fonts-noto-cjk")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return FontLibrary()
