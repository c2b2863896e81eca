import pytest

# A failing check then shows its values.
pytest.register_assert_rewrite("manual.checks", "manual.running")
