import pytest

from kitpress.diagnostics import InputError, Report
from kitpress.source import File
from kitpress.source.decoding import decode


def read(data, encoding=None):
    report = Report()
    return decode(File("q.csv", data), report, encoding), [found.code for found in report]


@pytest.mark.parametrize("text", ["Évacuez,oui\n", "คลื่นสึนามิ,หนี\n", "海啸来了,快跑\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_needs_no_notice(text, encoding):
    assert read(text.replace("\n", "\r\n").encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Évacuez", "cp1252"),
        ("Don’t wait at 30°", "cp1252"),
        ("¿Qué haces después de la señal?,Subir", "cp1252"),
        ("Não volte à praia,Atenção", "cp1252"),
        ("Où aller à pied? Très tôt", "cp1252"),
        ("Air ½ m ± 2 m²", "cp1252"),
        ("Señal,Montaña", "cp1252"),
        ("Dokąd uciekać przed falą?,Na wzgórze", "cp1250"),
        ("Höhe,Größe,Küste", "cp1252"),
        ("ماذا تفعل عند سماع الإنذار؟,اصعد إلى مكان مرتفع", "cp1256"),
        ("เมื่อเกิดสึนามิควรทำอย่างไร,หนีขึ้นที่สูง", "cp874"),
        ("海啸来了应该怎么办,跑到高处", "gbk"),
        ("海嘯來了應該怎麼辦,跑到高處", "big5"),
        ("津波が来たらどうしますか,高台へ逃げる", "cp932"),
        ("Что делать при цунами,Бежать", "cp1251"),
    ],
)
def test_a_code_page_is_guessed_with_a_notice(text, encoding):
    assert read(text.encode(encoding)) == (text, ["guessed-encoding"])


def test_a_named_encoding_is_obeyed():
    assert read("é".encode("cp1252"), "windows-1251") == ("й", [])


@pytest.mark.parametrize(
    ("data", "encoding", "code", "line"),
    [
        ("หนีขึ้นที่สูง\n".encode() + b"don\x92t", None, "bad-encoding", 2),
        (b"a\n\xe9", "utf-8", "bad-encoding", 2),
        (b"a", "klingon", "unknown-encoding", 0),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1", None, "not-text", 0),
    ],
)
def test_what_cannot_be_decoded_is_an_error(data, encoding, code, line):
    with pytest.raises(InputError) as raised:
        read(data, encoding)
    assert [(found.code, found.span.line) for found in raised.value.diagnostics] == [(code, line)]
