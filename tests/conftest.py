import os
import pickle
from fnmatch import fnmatch
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from kitmaker import SHARED_CACHE

from kitpress.building import jobs
from kitpress.building.options import read_request

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# These build whole kits, play many games or use a browser. `make test-quick` leaves them out.
SLOW = """
    studio/* kits/* manual/* limits/* frozen/* building/test_playtests.py
    building/test_decks.py building/test_sites.py layout/test_ink.py layout/test_cache.py
    building/test_updates.py translations/test_scopes.py translations/test_back_translation.py
    translations/test_round_trip.py review/*
    translations/test_merging.py questions/test_commands.py building/test_languages.py
    text/test_bidi.py layout/test_shared_templates.py building/test_cli.py stories/*
    building/test_shared_words.py games/test_limits.py layout/test_art_as_pixels.py
    layout/test_joins.py test_portability.py building/test_printing.py building/test_making.py
    building/test_authoring.py translations/test_edition_texts.py export/test_reuse.py
"""


def pytest_collection_modifyitems(items):
    for item in items:
        name = Path(os.path.relpath(item.path, Path(__file__).parent)).as_posix()
        if any(fnmatch(name, pattern) for pattern in SLOW.split()):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a bundled kit once, for all the tests that read it and all the workers."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def build(name, paper="a4"):
        out = shared / f"built-{name}-{paper}"
        with FileLock(f"{out}.lock"):
            if not (result := out / "result.pickle").exists():
                made = jobs.build(read_request(kit=name, out=out, paper=paper), cache=SHARED_CACHE)
                result.write_bytes(pickle.dumps(made))
            return pickle.loads(result.read_bytes())

    return build


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every outside program, so a skip there means a test has stopped running."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
