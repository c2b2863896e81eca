"""Each reader answers damage with a result or a diagnostic: never a traceback, never a hang."""

import signal
from contextlib import contextmanager, suppress

import pytest
from kitmaker import kitpress, lay_out, places, tiny_kit, write
from limits import samples
from limits.damage import damaged
from limits.readers import READERS

from kitpress.diagnostics import InputError, Report
from kitpress.documents.markdown import messages_of
from kitpress.source import File, read_yaml


@contextmanager
def within_cpu_seconds(seconds):
    """pytest's failure is no Exception, so a reader that catches those cannot swallow it."""
    if not hasattr(signal, "SIGVTALRM"):  # Windows
        yield
        return
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("this hangs"))
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize("name", READERS)
def test_damage_gives_a_result_or_a_diagnostic(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    reader = READERS[name]
    sound, path = reader.prepare(tmp_path), tmp_path / reader.file
    path.write_bytes(sound)
    assert reader.read(path)
    for seed in range(reader.tries):
        path.write_bytes(damaged(sound, seed))
        with within_cpu_seconds(10), suppress(InputError):
            reader.read(path)


@pytest.mark.parametrize("end", ["\x85", "\u2028", "\u2029"])
def test_line_ends_that_only_yaml_knows_do_not_move_its_lines(end):
    tree = read_yaml(f'a: "one{end * 9}two"\nb: three\n  four\nc: five #6', "f", report := Report())
    assert tree["b"].span.line == 2
    assert places(report) == [("yaml-syntax", "f", 4)]


def test_half_a_letter_in_a_setting_is_refused():
    with pytest.raises(InputError, match="bad-encoding"):
        read_yaml("\ud800", "--set", Report())


def test_a_photo_with_damaged_notes_is_printed_with_a_warning(tmp_path):
    photo = samples.picture("JPEG").replace(b"\0\0\0\x08\0\x01", b"\0\0\0\x08\0\x09")
    kit = tiny_kit(tmp_path, card="size: poker\nlayers: [art: a.jpg]", files={"a.jpg": photo})
    [piece], found = lay_out(kit)
    assert piece.front.items
    assert places(found) == [("doubtful-picture", "a.jpg", 0)]


@pytest.mark.parametrize(
    "text",
    ["[Go](%EF%B7%909%EF%B7%91)", "Go <!-- a -->\n\n" + f"{'<!--' * 4000}\n" * 15],
    ids=["a stand-in in an address", "comments with no end"],
)
def test_odd_markdown_is_read(text):
    with within_cpu_seconds(10):
        assert messages_of("rules", File("rules.md", text.encode()), Report())[0].startswith("Go")


@pytest.mark.parametrize("depth", [8, 9, 10, 17, 18, 19, 20])
@pytest.mark.parametrize("opener", ["> ", "- "])
def test_nested_markdown_is_kept_or_refused_and_never_dropped(opener, depth):
    file = File("rules.md", f"{opener * depth}Never".encode())
    if depth * (1 + (opener == "- ")) < 18:
        assert messages_of("rules", file, Report()) == ["Never"]
    else:
        with pytest.raises(InputError, match=r"rules.md:1: error\[too-large\]"):
            messages_of("rules", file, Report())


def test_a_long_run_of_spaces_in_moodle_xml_is_read(tmp_path):
    write(tmp_path, {"q.xml": samples.MOODLE.replace(" to?", f"{' ' * 300_000}to?").encode()})
    with within_cpu_seconds(10):
        assert "Where² to?" in kitpress("questions", "show", tmp_path / "q.xml").stdout
