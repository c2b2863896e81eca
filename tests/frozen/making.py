"""What the parts of `freeze.py` share with the tests."""

import io
import json
import re
from pathlib import Path

import openpyxl
from kitmaker import kitpress

from kitpress.studio import create_app


def done(*words):
    result = kitpress(*words)
    assert result.exit_code == 0, result.output
    return result


def read(name):
    return json.loads(Path(name).read_bytes())


def store(name, data):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(data if isinstance(data, bytes) else json.dumps(data, indent=1).encode())


def ending(*words):
    """The name of the ending that `kitpress replay` reaches, and the players in its last line."""
    [line] = re.findall(r".*Ending: .*", done("replay", *words).stdout)
    return [line.partition("Ending: ")[2].rstrip("."), *re.findall(r"Player \d", line)]


def with_rows(workbook, rows):
    """Types rows below the headings of the first sheet. Each row is a dict, by heading."""
    sheet = (book := openpyxl.load_workbook(io.BytesIO(workbook))).worksheets[0]
    heads = [cell.value for cell in sheet[1]]
    for number, row in enumerate(rows, 2):
        for head, text in row.items():
            sheet.cell(number, heads.index(head) + 1, text)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


class Studio:
    """Asks a studio what its page would ask, and insists on success."""

    def __init__(self, folder):
        self.client = create_app(Path(folder).resolve()).test_client()
        self.client.environ_base["HTTP_X_STUDIO_TOKEN"] = self.get("/api/session").json["token"]

    def get(self, address):
        answer = self.client.get(address, buffered=True)
        assert answer.status_code == 200, answer.text
        return answer

    def post(self, address, step="", **sent):
        """`step` is what Undo will call it."""
        headers = {"X-Action": json.dumps({"name": step})}
        answer = self.client.post(address, headers=headers, **sent)
        assert answer.status_code < 300, answer.text
        return answer

    def send(self, address, name, data, step="", **form):
        return self.post(address, step, data={"file": (io.BytesIO(data), name), **form}).json
