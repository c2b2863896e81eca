"""How long the studio takes to draw a card again, for each letter that is typed."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from flask.testing import FlaskClient
from measure import verdict

from kitpress.studio import create_app
from kitpress.studio.guards import TOKEN_HEADER

# The address and the body of each request.
_Keystrokes = Iterator[tuple[str, dict[str, Any]]]

_QUESTIONS = {
    "en": "The sea suddenly falls far back from the beach. What do you do?",
    "ar": "تراجع البحر فجأة بعيدًا عن الشاطئ، فماذا تفعل في هذه الحالة؟",
}
_TRANSLATIONS = (
    ("runami", "id", "questions"),
    ("runami", "ar", "questions"),
    ("runami", "th", "questions"),
    ("survivors", "id", "land"),
)
_TEXTS, _LETTERS = 20, 5


def main() -> None:
    for game in (None, "runami"):
        for language in _QUESTIONS:
            _tell(
                f"a question for {game or 'a deck'} in {language}", partial(_asking, game, language)
            )
    for kit, language, component in _TRANSLATIONS:
        _tell(f"translating {kit} into {language}", partial(_translating, kit, language, component))


def _asking(game: str | None, language: str, client: FlaskClient) -> _Keystrokes:
    """In a bank of about a hundred questions."""
    bank, text = "/api/banks/kits/runami", _QUESTIONS[language]
    question, look = (
        client.get(bank).get_json()["questions"][0],
        {"game": game, "language": language},
    )
    for length in range(1, len(text) + 1):
        yield f"{bank}/card", {"question": {**question, "text": text[:length]}, "look": look}


def _translating(kit: str, language: str, component: str, client: FlaskClient) -> _Keystrokes:
    """No text is sent twice."""
    address = f"/api/kits/{kit}/translations/{language}"
    units = client.get(address).get_json()["units"]
    units = [unit for unit in units if unit["id"].startswith(f"{component}.")]
    for unit in units[:: len(units) // _TEXTS]:
        for lacking in reversed(range(_LETTERS)):
            text = unit["text"][: len(unit["text"]) - lacking]
            yield f"{address}/preview", {"id": unit["id"], "typed": {unit["id"]: text}}


def _tell(title: str, typing: Callable[[FlaskClient], _Keystrokes]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        client = create_app(Path(folder)).test_client()
        first, *rest = (_milliseconds(client, *request) for request in typing(client))
    slow = statistics.quantiles(rest, n=20)[-1]
    print(
        f"card preview, {title}: {statistics.median(rest):.0f} ms; 19 in 20 within {slow:.0f} ms "
        f"{verdict(slow < 100, '100 ms')}; the first, {first:.0f} ms"
    )


def _milliseconds(client: FlaskClient, address: str, body: dict[str, Any]) -> float:
    headers = {TOKEN_HEADER: client.get("/api/session").get_json()["token"]}
    start = time.perf_counter()
    answer = client.post(address, json=body, headers=headers)
    taken = 1000 * (time.perf_counter() - start)
    if not any(map(answer.get_json().get, ("faces", "svg"))):
        raise RuntimeError(f"nothing was drawn: {answer.text}")
    return taken


if __name__ == "__main__":
    main()
