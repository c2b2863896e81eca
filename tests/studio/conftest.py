"""A real studio on a free port of this computer, and a real browser to use it."""

import shutil
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from waitress import wasyncore

from kitpress import bundled
from kitpress.studio import create_app, make_server
from kitpress.studio.playtest import routes as playtest

PATIENCE = 90_000  # ms; builds are slow on a busy machine


class Running:
    """In a thread, since a new process would load kitpress and its fonts for each test."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        self._server, self._stopped = make_server(self.folder, self.port), threading.Event()
        self.port = int(self._server.effective_port)
        self.url = f"http://127.0.0.1:{self.port}/"
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def stop(self):
        self._server.task_dispatcher.shutdown(timeout=PATIENCE / 1000)
        self._stopped.set()
        self._thread.join()

    def _serve(self):
        while not self._stopped.is_set():
            wasyncore.loop(timeout=0.1, map=self._server._map, count=1)
        for channel in list(self._server.active_channels.values()):
            channel.handle_close()  # a large answer that was not read is still in a temporary file
        wasyncore.close_all(self._server._map)


@pytest.fixture(autouse=True)
def _no_processes(monkeypatch):
    monkeypatch.setattr(playtest, "_PROCESSES", 1)


@pytest.fixture
def shipped(monkeypatch):
    """The kits that count as bundled: none, until a test adds them by name."""
    kits = {}
    monkeypatch.setattr(bundled, "kits", kits.copy)
    return kits


@pytest.fixture
def running(tmp_path, shipped):
    yield (studio := Running(tmp_path / "work"))
    studio.stop()


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield (
            launched := playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        )
        launched.close()


@pytest.fixture
def page(browser, running):
    """A script error, or a request to anywhere but the studio, fails the test."""
    context = browser.new_context(base_url=running.url, viewport={"width": 1280, "height": 900})
    context.set_default_timeout(PATIENCE)
    faults, own = [], (running.url, "data:", "blob:")
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture
def usable(page):
    """Checks the page as it now is with axe-core, and at the width of a phone."""

    def check():
        violations = Axe().run(page).response["violations"]
        serious = [one for one in violations if one["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
        size = page.viewport_size
        page.set_viewport_size({"width": 390, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.set_viewport_size(size)

    return check


@pytest.fixture
def client(tmp_path):
    """Asks the application directly, with its token."""
    client = create_app(tmp_path / "work").test_client()
    client.environ_base["HTTP_X_STUDIO_TOKEN"] = client.get("/api/session").json["token"]
    client.folder = tmp_path / "work"
    return client
