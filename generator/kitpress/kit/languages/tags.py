"""Language tags, as people type them."""

import re

from kitpress.diagnostics import BadValueError

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,4}")
_OLD_CODES = {"in": "id", "iw": "he"}  # Java and Android still write these


def normal_tag(typed: str) -> str:
    """Returns `pt-BR` for `pt_br` or `pt_BR.UTF-8`. Raises ValueError."""
    text = typed.strip().lower().partition(".")[0].replace("_", "-")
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
