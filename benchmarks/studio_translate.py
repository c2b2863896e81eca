"""Redrawing a card in the studio, once for each letter that a translator types."""

import statistics
import tempfile
import time
from pathlib import Path

from measure import verdict

from kitpress.studio import create_app

_CARDS = (
    ("runami", "id", "questions."),
    ("runami", "ar", "questions."),
    ("runami", "th", "questions."),
    ("survivors", "id", "land."),
)
_TEXTS, _LETTERS = 20, 5


def main() -> None:
    for kit, language, component in _CARDS:
        with tempfile.TemporaryDirectory() as folder:
            times = _previews(Path(folder), f"/api/kits/{kit}/translations/{language}", component)
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        figures = f"{median:.0f} ms, 19 in 20 within {slow:.0f} ms"
        print(f"card preview, {kit} in {language}: {figures} {verdict(slow < 100, '100 ms')}")


def _previews(folder: Path, address: str, component: str) -> list[float]:
    """Each whole request, in milliseconds. No text is sent twice."""
    client = create_app(folder).test_client()
    headers = {"X-Studio-Token": client.get("/api/session").get_json()["token"]}
    units = client.get(address).get_json()["units"]
    units = [unit for unit in units if unit["id"].startswith(component)]
    times = []
    for unit in units[:: len(units) // _TEXTS]:
        for lacking in reversed(range(_LETTERS)):
            text = unit["text"][: len(unit["text"]) - lacking]
            typing = {"id": unit["id"], "typed": {unit["id"]: text}}
            start = time.perf_counter()
            answer = client.post(f"{address}/preview", json=typing, headers=headers)
            times.append(1000 * (time.perf_counter() - start))
            if not answer.get_json().get("svg"):
                raise RuntimeError(f"{unit['id']} was not drawn: {answer.text}")
    return times


if __name__ == "__main__":
    main()
