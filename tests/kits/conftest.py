import functools

import pytest

from kitpress import building
from kitpress.building.printing.job import PrintJob
from kitpress.impose import paper_named


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a bundled kit once for all the tests that read it."""

    @functools.cache
    def build(name, paper="a4"):
        out = tmp_path_factory.mktemp(name)
        return building.build(building.KitChoice(name), out, PrintJob(paper_named(paper)))

    return build
