import pytest
from kitmaker import KIT, tiny_kit
from translations.translator import ROWS, STORED


@pytest.fixture
def kit(tmp_path):
    return tiny_kit(tmp_path, KIT + ROWS, files={"locales/id.po": STORED})
