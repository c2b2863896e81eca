"""Moodle's texts in several languages, of which each reader sees one."""

import re

from kitpress.diagnostics import Report, Span

_LANGUAGE = r"""lang=["']([\w-]+)["']"""
_CLASS = r"""class=["']multilang["']"""
_INSIDE = r"(?:[^<]|<(?!/?span\b)|<span\b[^<>]*>[^<]*</span>)*+"
_VERSION = re.compile(
    rf"<span\s+(?:{_LANGUAGE}\s+{_CLASS}|{_CLASS}\s+{_LANGUAGE})[^<>]*>({_INSIDE})</span>"
    r"|\{mlang\s+([\w,-]+)\s*\}((?:[^{]|\{(?!mlang))*+)\{mlang\}",
    re.IGNORECASE,
)
_VERSIONS = re.compile(rf"(?:{_VERSION.pattern})(?:\s*(?:{_VERSION.pattern}))*", re.IGNORECASE)
_SIGN = re.compile(r"""class\\?=(?:["']|&quot;)multilang|\{mlang\s""")


def in_one_language(text: str) -> str:
    """Keeps English, or else the first code in the alphabet, so that all texts choose alike."""
    return _VERSIONS.sub(_chosen, text) if "lang" in text else text


def _chosen(found: re.Match[str]) -> str:
    versions = {
        (first or second or third).lower(): in_span or in_braces
        for first, second, in_span, third, in_braces in _VERSION.findall(found[0])
    }
    return str(versions[min(versions, key=lambda code: (not re.match(r"en(\b|_)", code), code))])


def report_languages(text: str, file: str, report: Report) -> None:
    if found := _SIGN.search(text):
        message = (
            "this file has texts in several languages, and only one is read: "
            "English, or else the one whose code comes first in the alphabet"
        )
        span = Span(file, text.count("\n", 0, found.start()) + 1)
        report.notice(span, "several-languages", message, "remove those that you do not want")
