"""How long the studio takes to draw a question's card while it is typed: `studio_deck.py`."""

import statistics
import tempfile
import time
from pathlib import Path

from measure import verdict

from kitpress.studio import create_app
from kitpress.studio.guards import TOKEN_HEADER

TEXTS = {
    "en": "The sea suddenly falls far back from the beach. What do you do?",
    "ar": "تراجع البحر فجأة بعيدًا عن الشاطئ، فماذا تفعل في هذه الحالة؟",
}


def keystrokes(folder: Path, game: str | None, language: str) -> list[float]:
    """The milliseconds that each takes, in a bank of about a hundred questions."""
    client, bank = create_app(folder).test_client(), "/api/banks/kits/runami"
    headers = {TOKEN_HEADER: client.get("/api/session").get_json()["token"]}
    question, text, times = client.get(bank).get_json()["questions"][0], TEXTS[language], []
    for length in range(1, len(text) + 1):
        typed = {**question, "text": text[:length]}
        asked = {"question": typed, "look": {"game": game, "language": language}}
        start = time.perf_counter()
        answer = client.post(f"{bank}/card", json=asked, headers=headers)
        times.append(1000 * (time.perf_counter() - start))
        assert answer.get_json()["faces"], answer.text
    return times


def main() -> None:
    for game in (None, "runami"):
        for language in TEXTS:
            with tempfile.TemporaryDirectory() as folder:
                first, *rest = keystrokes(Path(folder), game, language)
            slow = statistics.quantiles(rest, n=20)[-1]
            print(
                f"a card of {game or 'a deck'} in {language}: {statistics.median(rest):.0f} ms; "
                f"19 in 20 within {slow:.0f} ms {verdict(slow < 100, '100 ms')}; "
                f"the first, which loads the kit, {first:.0f} ms"
            )


if __name__ == "__main__":
    main()
