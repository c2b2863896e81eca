"""Follows the three guides in a browser, from an empty folder, and takes their pictures again.

python docs/studio_pictures.py [teacher] [translator] [designer]

It needs Chromium. The school, its facts and the pupils' answers are only examples.
"""

import csv
import io
import os
import shutil
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
from example_results import example_rows
from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

from kitpress.studio import make_server

PICTURES = Path(__file__).with_name("pictures")
PATIENCE = 120_000  # ms
COLOURS = 128
# One card, translated by an AI model.
SWAHILI = [
    "Bahari hufanya nini kwanza tsunami inapofika?",
    "Hurudi nyuma sana, kisha huja",
    "Inaweza kupanda au kushuka",
    "Hutulia na kuwa kimya",
    "Maji yanaweza kuja bila kurudi nyuma kwanza, hivyo badiliko lolote la ghafla ni onyo.",
]


def take(name: str, *parts: Locator, height: int = 760, margin: int = 8) -> None:
    """Saves the smallest rectangle that holds all the parts, cut off at `height`."""
    page = parts[0].page
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.wait_for_timeout(1500)  # the live card is drawn after a pause
    page.wait_for_function(
        "() => [...document.images].every((i) => i.complete || i.loading == 'lazy')"
    )
    boxes = [box for part in parts if (box := part.bounding_box())]
    left, top = (min(box[side] for box in boxes) - margin for side in "xy")
    right = max(box["x"] + box["width"] for box in boxes) + margin
    bottom = min(max(box["y"] + box["height"] for box in boxes) + margin, top + height)
    whole = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    picture = whole.crop((max(left, 0), max(top, 0), min(right, whole.width), bottom))
    few = picture.quantize(COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few.save(PICTURES / f"studio-{name}.png", optimize=True)


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def link(page: Page, name: str) -> Locator:
    return page.locator("main").get_by_role("link", name=name, exact=True)


def box(page: Page, name: str) -> Locator:
    return page.get_by_role("textbox", name=name, exact=True)


def panel(page: Page, words: str) -> Locator:
    return page.locator(".panel").filter(has_text=words).last


def go_to(page: Page, job: str) -> None:
    page.locator("#top").get_by_role("link", name=job, exact=True).click()
    expect(page.get_by_role("heading", name=job, exact=True, level=1)).to_be_visible()


def see(page: Page, words: str) -> None:
    expect(page.locator("main").get_by_text(words).locator("visible=true").first).to_be_visible()


def download(page: Page, name: str) -> Path:
    with page.expect_download() as started:
        link(page, name).click()
    return started.value.path()


def edited(workbook: Path, edit: Callable, name: str) -> dict:
    book = openpyxl.load_workbook(io.BytesIO(workbook.read_bytes()))
    edit(book)
    book.save(data := io.BytesIO())
    return {"name": name, "mimeType": "", "buffer": data.getvalue()}


def approve(book: openpyxl.Workbook) -> None:
    for sheet in (sheet for sheet in book if sheet.sheet_state == "visible"):
        heads = None
        for row in sheet.iter_rows():
            texts = [cell.value for cell in row]
            if "Your name" in texts:
                sheet.cell(row[0].row, texts.index("Your name") + 2, "Example Office")
            elif "decision" in texts and "id" in texts:
                heads = texts
            elif heads and texts[heads.index("id")]:
                row[heads.index("decision")].value = "approve"


def get_approved(page: Page, picture: str | None = None) -> None:
    button(page, "Make the workbook").click()
    workbook = download(page, "Download the workbook")
    if picture:
        take(picture, page.locator(".review-parts"), panel(page, "1. Send the workbook"))
    returned = edited(workbook, approve, "returned.xlsx")
    page.get_by_label("Drop the returned workbook here").set_input_files(returned)
    button(page, "Apply these decisions").click()
    expect(button(page, "Make the workbook")).to_be_visible()


def review(page: Page, part: str) -> None:
    link(page, part).click()
    expect(link(page, part)).to_have_attribute("aria-current", "page")


def list_schools(book: openpyxl.Workbook) -> None:
    sheet = book.worksheets[0]
    heads = [str(cell.value).lower() for cell in sheet[1]]
    for number, place in enumerate(["The hill", "The upper market", "The water tower"], 1):
        for column in ("site", "place"):
            sheet.cell(number + 1, heads.index(column) + 1, f"Example School {number}")
        sheet.cell(number + 1, heads.index("copies") + 1, str(number + 1))
        sheet.cell(number + 1, heads.index("assembly points") + 1, place)


def teacher(page: Page, folder: Path) -> None:
    go_to(page, "Print a kit")
    page.get_by_role("radio", name="RUNAMI").check()
    see(page, "Which edition?")
    button(page, "Show the sheets").click()
    download(page, "Download the kit")
    take("print", page.locator(".columns"), height=670)

    go_to(page, "Make a deck")
    link(page, "RUNAMI").click()
    button(page, "Local facts").click()
    box(page, "Name of the place").fill("Example Bay")
    box(page, "Emergency number").fill("112")
    box(page, "Who gives official warnings?").fill("The weather office")
    box(page, "Safe places to gather, one to a line").fill("The hill\nThe upper market")
    see(page, "✓ Saved")
    take("facts", page.locator(".deck-head"), panel(page, "What are these for?"))
    button(page, "Questions").click()
    button(page, "Add a question").click()
    box(page, "Question").fill("Which road leads from our school to high ground?")
    box(page, "Option A").fill("Hill Road")
    box(page, "Option B").fill("Beach Road")
    page.get_by_label("A is right").check()
    see(page, "With your questions: 1")
    take("deck", page.locator(".deck-head"), page.locator(".deck-bench"), height=640)

    go_to(page, "Review")
    link(page, "RUNAMI").click()
    get_approved(page, "review")
    review(page, "The local facts")
    get_approved(page)
    review(page, "English")
    see(page, "Signed off.")

    go_to(page, "Print a kit")
    page.get_by_text("More choices").click()
    button(page, "Make an empty sheet to fill in").click()
    schools = edited(download(page, "Download the empty sheet"), list_schools, "schools.xlsx")
    page.get_by_label("Choose the sheet and logos").set_input_files(schools)
    see(page, "One kit for each school")
    go_to(page, "Review")
    link(page, "RUNAMI").click()
    review(page, "Many schools")
    get_approved(page)
    go_to(page, "Print a kit")
    button(page, "Show the sheets").click()
    download(page, "Download all the schools' kits")
    take(
        "schools",
        page.get_by_role("heading", name="Your sheets"),
        panel(page, "Your sheets").locator("ul").first,
    )

    go_to(page, "Make a deck")
    link(page, "RUNAMI").click()
    page.get_by_role("searchbox").fill("Which road leads")
    page.locator(".deck-list button").first.click()
    box(page, "Option A").fill("Upper Hill Road")
    see(page, "✓ Saved")
    go_to(page, "Review")
    link(page, "RUNAMI").click()
    see(page, "Changed since approval: 1")
    get_approved(page)
    go_to(page, "Print a kit")
    earlier = page.get_by_role("combobox", name="Do you have this kit already?")
    earlier.select_option(index=1)
    button(page, "Show the sheets").click()
    download(page, "Download all the schools' kits")
    take("changes", page.get_by_text("More choices"), button(page, "Show the sheets"), earlier)

    go_to(page, "Results")
    page.locator("a.results-tests").first.click()
    download(page, "Download the workbook")
    tests = page.url.rpartition("/")[2]
    manifest = next(path for path in folder.glob("printed-tests/**/*.json") if tests in str(path))
    csv.writer(answers := io.StringIO()).writerows(example_rows(manifest, 90, sites=3))
    file = {"name": "example answers.csv", "mimeType": "", "buffer": answers.getvalue().encode()}
    page.get_by_label("Drop the answers here").set_input_files(file)
    button(page, "Make the report").click()
    download(page, "Download the report")
    take("results", page.locator(".columns"), height=655)


def translate_one(book: openpyxl.Workbook) -> None:
    for sheet in book:
        heads = None
        for row in sheet.iter_rows():
            texts = [str(cell.value).lower() for cell in row]
            if heads is None:
                heads = next(
                    (at for at, text in enumerate(texts) if text.startswith("translation")), None
                )
            elif "go uphill, though it was weak" in texts:
                row[heads].value = "Panda mlimani, ingawa lilikuwa dogo"


def start_language(page: Page, name: str) -> None:
    go_to(page, "Translate")
    page.get_by_role("radio", name="RUNAMI").check()
    page.get_by_label("Its name or its code").fill(name)
    if name == "Swahili":
        expect(page.locator(".languages .progress").first).to_be_visible()
        take("language", page.locator(".columns"), height=550)
    button(page, "Start translating").click()
    page.get_by_role("searchbox").fill("What does the sea do first")
    page.get_by_role("searchbox").fill("")
    page.get_by_label("Translation: Question").focus()


def translator(page: Page, folder: Path) -> None:
    start_language(page, "Swahili")
    for text in SWAHILI[:-1]:
        page.keyboard.insert_text(text)
        page.keyboard.press("Enter")
    page.keyboard.insert_text(SWAHILI[-1])
    page.get_by_role("searchbox").focus()  # leaving the last box finishes its text
    expect(page.locator(".editor .is-draft")).to_have_count(len(SWAHILI))
    see(page, "It fits.")
    take("translate", page.locator(".translate"))

    button(page, "Export").click()
    page.get_by_label("Only the cards").check()
    button(page, "Make the file").click()
    returned = edited(download(page, "Download the file"), translate_one, "returned.xlsx")
    take("export", page.locator(".files"))
    button(page, "Import").click()
    page.get_by_label("A file that a translator sent back").set_input_files(returned)
    button(page, "Apply these changes").click()
    see(page, "Texts changed:")

    button(page, "Proof").click()
    download(page, "Download the proof")
    button(page, "Reviewer").click()
    page.get_by_label("The name to record").fill("Example Office")
    page.get_by_role("checkbox", name="Reviewed").first.check()
    see(page, "1 reviewed")
    go_to(page, "Review")
    link(page, "RUNAMI").click()
    review(page, "Kiswahili")
    get_approved(page)
    go_to(page, "Print a kit")
    page.get_by_role("combobox", name="Language", exact=True).select_option("sw")
    button(page, "Show the sheets").click()
    button(page, "Print the missing texts in the original language").click()
    download(page, "Download the kit")

    start_language(page, "bo")  # Tibetan
    page.keyboard.insert_text("ཀ")
    expect(
        missing := page.locator("li").filter(has=page.locator(".font-drop")).first
    ).to_be_visible()
    take("font", missing)


def designer(page: Page, folder: Path) -> None:
    go_to(page, "Make a game")
    page.get_by_role("link", name="Snakes and ladders").click()
    box(page, "Name of your game").fill("Clean water")
    good = [
        "Wash your hands",
        "Boil water",
        "Cover your food",
        "Use a toilet",
        "Use a mosquito net",
    ]
    bad = ["Play in flood water", "Drop rubbish", "Drink from the river", "Let flies on food"]
    box(page, "Good habits").fill("\n".join(good))
    box(page, "Bad habits").fill("\n".join(bad))
    take("messages", page.locator("form.start"), height=410)
    button(page, "Make the game").click()
    see(page, "Ready to print.")
    take("make", page.locator(".make-steps"), page.locator(".make-columns"))
    button(page, "Picture for “Boil water”").click()
    page.get_by_role("searchbox").fill("water")
    take("library", page.get_by_role("dialog"), height=455, margin=-6)
    button(page, "Cancel").click()
    link(page, "Next: Cover and logos").click()
    link(page, "Next: Download").click()
    download(page, "Download the kit")

    go_to(page, "Playtest")
    page.get_by_label("Minutes for a game").fill("10")
    button(page, "Find the numbers").click()
    expect(button(page, "Watch a game")).to_be_visible()
    take(
        "playtest",
        panel(page, "How long should it take?"),
        panel(page, "What the bots found"),
        height=708,
    )
    button(page, "Keep in the kit").click()
    see(page, "Kept in")

    go_to(page, "Make a game")
    page.get_by_role("link", name="RUNAMI in your village").click()
    box(page, "Name of your game").fill("Our village")
    button(page, "Make the game").click()
    for column in "ABDEFGHJKL":
        button(page, f"{column}6").click()
    for building, square in (("School", "C9"), ("Market", "H4")):
        page.get_by_label("What to place").select_option(label=f"{building} (no square yet)")
        button(page, square).click()
    see(page, "Ready to print.")
    take("village", page.locator(".make-columns"), height=860)

    page.get_by_role("link", name="kitpress").click()
    with page.expect_download() as started:
        button(page, "Save as a file: Clean water").click()
    take("share", page.locator(".shelf"))
    started.value.save_as(file := folder.with_name(started.value.suggested_filename))
    page.get_by_label("Open a file from a colleague").set_input_files(file)
    see(page, "You already had one with this name")


READERS = {"teacher": teacher, "translator": translator, "designer": designer}


def main(readers: list[str]) -> None:
    expect.set_options(timeout=PATIENCE)
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright, TemporaryDirectory() as home:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        # Hides this computer's fonts from the studio, so that the translator's font is missing.
        os.environ.update(XDG_DATA_DIRS=home, XDG_DATA_HOME=home, XDG_CACHE_HOME=home)
        for reader in readers:
            folder = Path(home, reader, "kitpress-studio")
            server = make_server(folder, 0)
            threading.Thread(target=server.run, daemon=True).start()
            page = browser.new_page(viewport={"width": 1200, "height": 900}, locale="en-GB")
            page.set_default_timeout(PATIENCE)
            page.goto(f"http://127.0.0.1:{server.effective_port}/")
            READERS[reader](page, folder)
            page.close()


if __name__ == "__main__":
    main(sys.argv[1:] or list(READERS))
