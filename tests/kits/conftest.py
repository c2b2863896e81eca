import functools

import pytest

from kitpress.building import jobs
from kitpress.building.request import BuildRequest
from kitpress.choices import paper_named


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds a bundled kit once for all the tests that read it."""

    @functools.cache
    def build(name, paper="a4"):
        out = tmp_path_factory.mktemp(name)
        return jobs.build(BuildRequest(name, out=out, paper=paper_named(paper)))

    return build
