import json
import shutil
import sys
from pathlib import Path

import pytest
from outside import system_file

from kitpress import bundled
from kitpress.layout.print_checks.glyph_ink import GlyphInk
from kitpress.text import FontLibrary, Run, TextStyle, Typesetter, system_fonts


def fonts_for(library, text, language="en", style=None, **look):
    paragraph = Typesetter(library, language).shape([Run(text, **look)], style or TextStyle())
    assert paragraph.missing == ""
    return sorted(paragraph.fonts)


@pytest.fixture
def bengali(packaged):
    """The bytes of a font whose family is renamed Test Siliguri."""
    (face,) = (face for face in packaged.family("Hind Siliguri") if face.lightest == 400)
    data = Path(face.file).read_bytes()
    return data.replace("Hind".encode("utf-16-be"), "Test".encode("utf-16-be"))


@pytest.fixture
def computer(tmp_path, monkeypatch, bengali):
    """A system with one good font and one broken one. Gives the path of its cache."""
    (tmp_path / "good.ttf").write_bytes(bengali)
    (tmp_path / "broken.otf").write_bytes(b"OTTO" + bytes(range(99)))
    monkeypatch.setattr(system_fonts, "_system_folders", lambda: [tmp_path, tmp_path / "absent"])
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/kitpress/font-index-1.json"


@pytest.mark.parametrize(
    ("text", "font"),
    [
        ("Беги", "NotoSans-400"),
        ("भागो", "NotoSans-400"),
        ("اهرب،", "NotoSansArabic-400"),
        ("দৌড়াও।", "HindSiliguri-Regular"),
        ("சுனாமி", "NotoSansTamil-400"),
        ("សួស្តី", "NotoSansKhmer-400"),
        ("මුහුද", "NotoSansSinhala-400"),
        ("ပင်လယ်။", "NotoSansMyanmar-400"),
        ("ባሕር።", "NotoSansEthiopic-400"),
        ("ທະເລ", "NotoSansLao-400"),
    ],
)
def test_packaged_scripts(packaged, text, font):
    assert fonts_for(packaged, text) == [font]


def test_bold_and_italic(packaged):
    assert fonts_for(packaged, "Run দৌড়", bold=True) == ["HindSiliguri-Bold", "NotoSans-700"]
    assert fonts_for(packaged, "Run หนี", italic=True) == ["NotoSans-400Italic", "NotoSansThai-400"]


def test_noto_sans_follows_the_styles_family(packaged):
    style = TextStyle("baloo 2", 900)
    assert fonts_for(packaged, "Run Беги", style=style) == ["Baloo2-800", "NotoSans-900"]


@pytest.mark.parametrize(
    ("language", "text", "font"),
    [
        ("ja", "海。", "NotoSansCJKjp-Regular"),
        ("zh", "海", "NotoSansCJKsc-Regular"),
        ("zh-Hant", "海", "NotoSansCJKtc-Regular"),
        ("zh-HK", "海", "NotoSansCJKhk-Regular"),
        ("en", "바다", "NotoSansCJKkr-Regular"),
        ("dv", "ކަނޑު", "NotoSansThaana-Regular"),
        ("ur", "سمندر", "NotoNastaliqUrdu-Regular"),
    ],
)
def test_system_fonts_suit_the_language(installed, language, text, font):
    assert fonts_for(installed, text, language) == [font]


def test_a_kits_font_comes_before_the_packages(tmp_path, bengali):
    (tmp_path / "own.TTF").write_bytes(bengali)
    library = FontLibrary([tmp_path], system=False)
    assert {"Test Siliguri", "Noto Sans"} <= set(library.families())
    assert fonts_for(library, "দৌড়") == ["TestSiliguri-Regular"]


@pytest.mark.parametrize("rights", [0x2, 0x100, 0x200])
def test_a_font_that_forbids_embedding_is_refused(tmp_path, bengali, rights):
    record = bengali.index(b"OS/2")
    at = int.from_bytes(bengali[record + 8 : record + 12]) + 8
    (tmp_path / "own.ttf").write_bytes(bengali[:at] + rights.to_bytes(2) + bengali[at + 2 :])
    library = FontLibrary([tmp_path], system=False)
    assert not library.has_family("Test Siliguri")
    assert "licence" in library.refused[tmp_path / "own.ttf"]


@pytest.mark.parametrize("length", [0, 10, 2000, -5000])
def test_a_font_that_is_cut_short_is_refused(tmp_path, bengali, length):
    (tmp_path / "own.ttf").write_bytes(bengali[:length])
    assert list(FontLibrary([tmp_path], system=False).refused) == [tmp_path / "own.ttf"]


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_link_out_of_the_folder_is_refused(tmp_path, bengali):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "outside.ttf").write_bytes(bengali)
    (tmp_path / "fonts/own.ttf").symlink_to(tmp_path / "outside.ttf")
    assert not FontLibrary([tmp_path / "fonts"], system=False).has_family("Test Siliguri")


def test_packaged_scripts_never_index_the_system(computer):
    assert len(fonts_for(FontLibrary(), "Run: 3 × 2 – “now” اهرب، หนี भागो")) == 3
    assert not computer.exists()


def test_a_bundles_fonts_count_as_packaged(tmp_path, monkeypatch):
    thaana = "/usr/share/fonts/truetype/noto/NotoSansThaana-Regular.ttf"
    shutil.copy(system_file(thaana, "fonts-noto-core"), tmp_path)
    monkeypatch.setattr(bundled, "FONTS", tmp_path)
    library = FontLibrary(system=False)
    fonts_for(library, "Run → ✓ 🔥 اهرب")
    assert "more_scripts" not in vars(library)
    assert fonts_for(library, "ކަނޑު", "dv") == ["NotoSansThaana-Regular"]


def test_macos_looks_only_in_its_folders_of_downloaded_fonts(tmp_path, monkeypatch):
    for name in ("Font7", "Font8", "Siri"):
        (tmp_path / f"com_apple_MobileAsset_{name}").mkdir()
    monkeypatch.setattr(system_fonts, "_MACOS_ASSETS", tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    found = [path.name for path in system_fonts._system_folders() if path.parent == tmp_path]
    assert found == ["com_apple_MobileAsset_Font7", "com_apple_MobileAsset_Font8"]


def test_windows_does_not_hold_a_font_file_open(tmp_path, monkeypatch, bengali):
    (tmp_path / "own.ttf").write_bytes(bengali)
    (face,) = FontLibrary([tmp_path]).family("Test Siliguri")
    monkeypatch.setattr(sys, "platform", "win32")
    font = face.at_weight(400).open()
    (tmp_path / "own.ttf").write_bytes(bytes(len(bengali)))
    assert font.get_nominal_glyph(ord("দ"))


def test_a_leaning_stroke_of_nastaliq_stays_inside_its_box(tmp_path):
    nastaliq = "/usr/share/fonts/truetype/noto/NotoNastaliqUrdu-Regular.ttf"
    shutil.copy(system_file(nastaliq, "fonts-noto-core"), tmp_path)
    setter = Typesetter(FontLibrary([tmp_path], system=False), "ur")
    [line] = setter.shape([Run("گی")], TextStyle()).wrap(50, 12).draw(0, 0, "#000000")
    assert line.x + line.width < 49.5
    assert GlyphInk().hull(line)[2] == pytest.approx(50, abs=0.05)


def test_a_kits_nastaliq_is_not_used_for_arabic(tmp_path):
    nastaliq = "/usr/share/fonts/truetype/noto/NotoNastaliqUrdu-Regular.ttf"
    shutil.copy(system_file(nastaliq, "fonts-noto-core"), tmp_path)
    library = FontLibrary([tmp_path], system=False)
    assert fonts_for(library, "سمندر", "ur") == ["NotoNastaliqUrdu-Regular"]
    assert fonts_for(library, "بحر", "ar") == ["NotoSansArabic-400"]


def test_the_second_language_gets_its_own_font(installed):
    paragraph = Typesetter(installed, "en", second="ja").shape([Run("海")], TextStyle())
    assert paragraph.fonts == {"NotoSansCJKjp-Regular"}


def test_the_index_is_reused_until_a_font_changes(computer, tmp_path):
    assert FontLibrary().has_family("Test Siliguri")
    computer.write_text(computer.read_text().replace("Test Siliguri", "Remembered"))
    assert FontLibrary().has_family("Remembered")
    with (tmp_path / "good.ttf").open("ab") as font:
        font.write(bytes(4))
    assert FontLibrary().has_family("Test Siliguri")


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"a": 1}', b'{"a": [[1]]}'])
def test_a_damaged_index_is_made_again(computer, damage):
    computer.parent.mkdir(parents=True)
    computer.write_bytes(damage)
    assert FontLibrary().has_family("Test Siliguri")
    assert len(json.loads(computer.read_text())) == 2


def test_the_index_need_not_be_writable(computer, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert FontLibrary().has_family("Test Siliguri")
