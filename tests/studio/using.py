"""What a user, or the page for them, does in every job."""

import re
import time

from kitmaker import pdf_text

from kitpress.studio import output


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def menu(page, name):
    return page.get_by_role("combobox", name=name, exact=True)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).press("Enter")
    return started.value


def pages_of(downloaded):
    with output._ONE_AT_A_TIME:  # the studio may be drawing a page, in this same process
        return pdf_text(downloaded.path())


def text_of(downloaded):
    return " ".join(pages_of(downloaded))


def followed(client, started, until=lambda job: False):
    """The job that a request started, once it has ended or got as far as `until`."""
    address = f"/api/jobs/{started.json['job']}"
    while (job := client.get(address).json)["state"] == "running" and not until(job):
        time.sleep(0.02)
    return job


def undo(client, way="undo"):
    """Presses Undo or Redo, and returns the outcome."""
    step = client.get("/api/history").json[way]
    return client.post("/api/history", json={"way": way, "id": step["id"]}).json["outcome"]


def undo_button(page, way="Undo"):
    return page.locator("#history").get_by_role("button", name=re.compile(f"^{way}"))
