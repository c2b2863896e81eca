"""Gives each site a folder whose name works on every system."""

import re
import unicodedata

from kitpress.building.output.folder import MANIFEST
from kitpress.diagnostics import fault
from kitpress.source import Scalar

SITES = "sites"  # the folder that holds them all
SUMMARY_PAGE, SUMMARY_TABLE = "summary.pdf", "summary.csv"

_LONGEST = 60  # characters; a whole path on Windows may have only 260
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def folder_name(site: Scalar) -> str:
    name = _FORBIDDEN.sub("-", unicodedata.normalize("NFC", site)).lstrip(". ")
    name = name[:_LONGEST].rstrip(". ")
    is_taken = comparable(name) in (MANIFEST, SUMMARY_PAGE, SUMMARY_TABLE)
    if is_taken or _DEVICE.fullmatch(name) or not any(map(str.isalnum, name)):
        message = f"'{site}' cannot be the name of a site's folder"
        raise fault(site.span, "bad-site-name", message, "add a word to the name")
    return name


def comparable(name: str) -> str:
    """Returns the same text for names that look alike, or that Windows or macOS treat as one."""
    visible = (letter for letter in name if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", "".join(visible).upper().casefold())
