"""Damages a file as disks, editors and people do. The same seed does the same damage."""

import re
from random import Random

from limits import samples

_SIGNS = (
    *"{}[]()<>\"'\\/|#&*!%@`~=:;,.-+_? \t\n\r\0",
    *("{{", "}}", "{%", "<!--", "]]>", "&#0;", "&#x110000;", "\n\n", "- ", ": ", "---\n", "```"),
    *("\\ud800", "\\u0000", "\\x", "%ff", "%00", "\ufeff", "\u2028", "\x85", "\u202e", "\ufdd0"),
    *("²", "٣", "İ", "ß", "\u0301", "😀", "①"),
)
_VALUES = (
    *("", "0", "-1", "0.0", "1e999", "1e-320", "nan", "inf", "99999", "9" * 20, "9" * 5000, "²"),
    *("[]", "{}", "[[]]", "[a]", "{a: b}", '{"a": 1}', "null", "true", '""', '" "', '"\\ud800"'),
    *('"\\0"', "0mm", "-5mm", "99999mm", "0%", "..", "a" * 300),
)
_WORD = re.compile(rb"[\w.%-]+")
_VALUE = re.compile(rb'(?<=: )[^\n,}]+|(?<==")[^"]*|(?<=>)[^<]+|"[^"\n]*"')


def damaged(data, seed):
    """A zip is mostly damaged inside, since its checksums would turn away all else."""
    luck = Random(seed)
    if data.startswith(b"PK") and luck.random() < 0.85:
        parts = samples.unzipped(data)
        name = luck.choices(list(parts), [len(part) for part in parts.values()])[0]
        return samples.zipped(parts | {name: damaged(parts[name], luck.random())})
    is_binary = b"\0" in data
    for _ in range(luck.choice((1, 1, 1, 2, 3))):
        harm = _overwritten if is_binary and luck.random() < 0.85 else luck.choice(_HARMS)
        data = harm(data or b" ", luck)
    return data


def _overwritten(data, luck):
    at = luck.choice([at for at, byte in enumerate(data) if 0 < byte < 255] or [0])
    new = luck.choice((b"\0", b"\xff", b"\xff\xff\xff\x7f", luck.randbytes(1)))
    return data[:at] + new + data[at + len(new) :]


def _cut(data, luck):
    at = luck.randrange(len(data))
    return data[:at] + data[at + luck.choice((1, 1, 3, 20, len(data))) :]


def _inserted(data, luck):
    at = luck.randrange(len(data))
    return data[:at] + luck.choice(_SIGNS).encode() + data[at:]


def _stuck_key(data, luck):
    at = luck.randrange(len(data))
    held = luck.choice((luck.choice(_SIGNS).encode(), data[at : at + luck.randint(1, 8)]))
    return data[:at] + held * luck.choice((40, 2000)) + data[at:]


def _lines_changed(data, luck):
    lines = data.split(b"\n")
    line = lines.pop(luck.randrange(len(lines)))
    for _ in range(luck.randrange(3)):
        lines.insert(luck.randint(0, len(lines)), line)
    return b"\n".join(lines)


def _retyped(data, luck):
    if not (found := list(luck.choice((_WORD, _VALUE)).finditer(data))):
        return data
    old = luck.choice(found)
    new = luck.choice(found)[0] if luck.random() < 0.25 else luck.choice(_VALUES).encode()
    return data[: old.start()] + new + data[old.end() :]


_HARMS = (_overwritten, _cut, _inserted, _inserted, _stuck_key, _lines_changed, *[_retyped] * 6)
