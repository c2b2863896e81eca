import functools

import pytest

from kitpress import pipeline
from kitpress.impose import paper_named
from kitpress.pipeline.printing.job import PrintJob


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a bundled kit once for all the tests that read it."""

    @functools.cache
    def build(name, paper="a4"):
        out = tmp_path_factory.mktemp(name)
        return pipeline.build(pipeline.KitChoice(name), out, PrintJob(paper_named(paper)))

    return build
