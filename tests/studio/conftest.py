"""A real studio on a free port of this computer, and a real browser to use it."""

import shutil
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from kitpress.studio import create_app

PATIENCE = 90_000  # ms; builds are slow on a busy machine


class Running:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        command = [
            "-m",
            "kitpress",
            "studio",
            self.folder,
            "--port",
            str(self.port),
            "--no-browser",
        ]
        self._process = subprocess.Popen(
            [sys.executable, *command], stdout=subprocess.PIPE, text=True
        )
        self.url = self._process.stdout.readline().split()[-1]
        self.port = int(self.url.strip("/").rpartition(":")[2])

    def stop(self):
        self._process.kill()
        self._process.communicate()


@pytest.fixture
def running(tmp_path):
    studio = Running(tmp_path / "work")
    yield studio
    if studio._process.poll() is None:
        studio.stop()


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield (launched := playwright.chromium.launch(executable_path=program))
        launched.close()


@pytest.fixture
def page(browser, running):
    """At the studio's first page. A script error, or a request to anywhere else, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(PATIENCE)
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on(
        "request",
        lambda asked: (
            asked.url.startswith((running.url, "data:", "blob:")) or faults.append(asked.url)
        ),
    )
    page.goto(running.url)
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def usable(page):
    """Checks the page as it now is with axe-core, and at the width of a tablet."""

    def check():
        violations = Axe().run(page).response["violations"]
        serious = [one for one in violations if one["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
        size = page.viewport_size
        page.set_viewport_size({"width": 768, "height": 1024})
        assert page.evaluate("document.documentElement.scrollWidth") <= 768
        page.set_viewport_size(size)

    return check


@pytest.fixture
def client(tmp_path):
    """Asks the application directly, with its token."""
    client = create_app(tmp_path / "work").test_client()
    client.environ_base["HTTP_X_STUDIO_TOKEN"] = client.get("/api/session").json["token"]
    client.folder = tmp_path / "work"
    return client
