"""Kits and their manifests, saved games, a deck, a printer's settings and a sheet of sites."""

from pathlib import Path

from frozen.making import Studio, done, ending, store, with_rows

STARTERS = ["quiz", "cards", "board", "race", "bingo", "memory", "sorting"]
# A kit, its edition and a language.
BUILDS = [
    ("runami", None, "en"),
    ("runami", "lesson", "ar"),
    ("survivors", "light", "id"),
    *((name, None, "en") for name in STARTERS),
]
GAMES = [
    *("runami", "runami.lesson", "runami.class", "survivors", "survivors.light"),
    *("race", "bingo", "memory", "sorting"),
]
QUESTIONS = """\
id,question,right,wrong,wrong
water,What do you do in a flood?,Go uphill,Swim,Wait by the river
smoke,How do you move through smoke?,Stay low,Stand tall,Jump
"""
LOCAL = "place: Teluk Biru\nemergency_number: 112\nassembly_points: [The school on the hill]\n"
SITES = [
    {"Site": "SD 1 Teluk Biru", "Copies": "2", "Emergency number": "0812 345 678"},
    {"Site": "École du Port", "Copies": "1", "Emergency number": "112"},
]


def village():
    """kits/runami is a village with a river, made on the page "Make a game"."""
    studio = Studio("scratch/village")
    name = studio.post("/api/make", data={"game": '{"start": "runami", "title": "Teluk"}'}).json
    game = studio.get(address := f"/api/make/games/{name['name']}").json
    drawn = game["content"]["village"]
    drawn["blocked"] = ["A6", "C6", "D6"]
    drawn["buildings"][0] |= {"id": "", "name": "Boat yard", "picture": "library/boat", "at": "B4"}
    studio.post(address, json={key: game[key] for key in ("revision", "content")})
    Path("scratch/village", name["name"]).rename("kits/runami")


def kits():
    for name in ("survivors", *STARTERS):
        done("new", f"kits/{name}", "--from", name)
    village()
    for name, edition, language in BUILDS:
        flags = ["--variant", edition] if edition else []
        done("build", f"kits/{name}", "--lang", language, *flags, "--out", "scratch/built")
        folder = f"{name}-{edition}" if edition else name
        manifest = Path("scratch/built", folder, language, "manifest.json")
        store(f"manifests/{folder}.{language}.json", manifest.read_bytes())


def games():
    Path("games").mkdir()
    endings = {}
    for game in GAMES:
        name, _, edition = game.partition(".")
        flags = ["--variant", edition] if edition else []
        file = f"games/{game}.json"
        endings[file] = ending(f"kits/{name}", *flags, "--seed", "1", "--save", file)
    store("endings.json", endings)


def small_files():
    store("questions.csv", QUESTIONS.encode())
    store("local.yaml", LOCAL.encode())
    done("deck", "questions.csv", "--out", "scratch/deck.pdf", "--seed", "3")
    Path("scratch/deck.manifest.json").rename("deck.manifest.json")
    settings = ["--paper", "f4", "--layout", "duplex", "--flip", "short", "--back-offset", "1.5,-1"]
    done("calibrate", *settings, "--out", "scratch/test.pdf", "--save", "printer.yaml")


def sites():
    """The sheet, and the manifests from which an update of these sites starts."""
    done("sites", "kits/quiz", "--out", "scratch/sites.xlsx")
    store("sites/sites.xlsx", with_rows(Path("scratch/sites.xlsx").read_bytes(), SITES))
    done("build", "kits/quiz", "--sites", "sites/sites.xlsx", "--out", out := "scratch/sites")
    for file in Path(out).rglob("manifest.json"):
        store("sites/output" / file.relative_to(out), file.read_bytes())


def write():
    kits()
    games()
    small_files()
    sites()
