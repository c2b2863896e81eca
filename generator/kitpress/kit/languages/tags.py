"""Language tags, as people type them."""

import re

from kitpress.diagnostics import BadValueError

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,4}")
# gettext names a script after an @, as in `sr_RS@latin`.
_SCRIPTS = {
    "latin": "latn",
    "latn": "latn",
    "cyrillic": "cyrl",
    "arabic": "arab",
    "devanagari": "deva",
}
_OLD_CODES = {"in": "id", "iw": "he"}  # Java and Android still write these


def normal_tag(typed: str) -> str:
    """Returns `pt-BR` for `pt_br` or `pt_BR.UTF-8`. Raises ValueError."""
    name, _, modifier = typed.strip().lower().partition("@")
    text = name.partition(".")[0].replace("_", "-")
    if modifier in _SCRIPTS:
        text = re.sub("^[a-z]+", rf"\g<0>-{_SCRIPTS[modifier]}", text)
    elif modifier not in ("", "euro"):
        text += f"-{modifier}"
    if not _TAG.fullmatch(text):
        raise BadValueError(
            f"'{typed}' is not a language code", "write a code such as en (English) or sw (Swahili)"
        )
    language, *rest = text.split("-")
    cased = (
        part.title() if len(part) == 4 else part.upper() if len(part) == 2 else part
        for part in rest
    )
    return "-".join((_OLD_CODES.get(language, language), *cased))


def with_parents(tag: str) -> list[str]:
    """Returns `pt-BR`, then `pt`. The script stays, because readers may know only one."""
    parts = tag.split("-")
    shortest = 2 if len(parts) > 1 and len(parts[1]) == 4 else 1
    return ["-".join(parts[:length]) for length in range(len(parts), shortest - 1, -1)]
