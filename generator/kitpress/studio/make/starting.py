"""Makes a new game's first messages from pasted lines, a sheet and the names of photos."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from flask import abort

from kitpress.diagnostics import Report
from kitpress.kit.message_sheets import field_of
from kitpress.source import Schema
from kitpress.source.folder import plain_name
from kitpress.source.library import PREFIX, search_library
from kitpress.source.sheets.delimited import read_delimited
from kitpress.studio.make.messages import Message, read_table
from kitpress.studio.make.pictures import stored_name

_LIST_MARK = re.compile(r"^\s*(?:[-*–]\s|[•●▪]|\d{1,3}[.)]\s)\s*")
_PICTURE_ENDING = re.compile(r"\.(jpe?g|png|svg)$")
_SMALL_WORDS = {"a", "an", "the", "in", "on"}


class Pasted(Schema):
    """One box of the page. All its messages are good, or bad, or on one pile."""

    text: str
    kind: str = ""
    pile: str = ""


def pasted_messages(box: Pasted, report: Report) -> list[Message]:
    """Reads a message from each line. Cells that were copied from a sheet may have headings."""
    lines = [line for line in box.text.splitlines() if line.strip()]
    unmarked = [_LIST_MARK.sub("", line).strip() for line in lines]
    if any("\t" in line for line in unmarked):
        sheet = read_delimited("pasted", box.text, "\t")
        first = sheet.rows[0].texts if sheet.rows else []
        if {"title", "message"} & set(map(field_of, first)) and all(map(field_of, first[:2])):
            messages = read_table(sheet, report).messages
        else:
            abort(400, "Copy the cells with their headings, such as Message and Picture.")
    else:
        has_heading = bool(lines) and unmarked[0].lower() in ("message", "messages")
        messages = [{"title": line} for line in unmarked[has_heading:] if line]
    shared = {key: text for key, text in (("kind", box.kind), ("pile", box.pile)) if text}
    return [shared | message for message in messages]


def with_photos(messages: list[Message], photos: Sequence[str]) -> list[Message]:
    """Gives each message the photo that it names, or that has its words as a name.

    With no messages, each photo becomes one.
    """
    messages = messages or [{"title": re.sub("[-_]+", " ", _stem(photo))} for photo in photos]
    by_words = {_words(_stem(photo)): photo for photo in photos}
    for message in messages:
        if typed := message.get("picture"):
            photo = _photo_named(typed, photos)
        else:
            photo = by_words.get(_words(message.get("title", "")))
        if photo:
            message["picture"] = stored_name(photo)
    return messages


def _photo_named(typed: str, photos: Sequence[str]) -> str | None:
    """People leave out endings, or type the wrong one. A name that fits two photos gets neither."""
    if typed.startswith(PREFIX):
        return None
    name = _comparable(PurePosixPath(plain_name(typed)).name)
    exact = [photo for photo in photos if _comparable(photo) == name]
    stem = _PICTURE_ENDING.sub("", name)
    found = exact or [photo for photo in photos if _comparable(_stem(photo)) == stem]
    return found[0] if len(found) == 1 else None


def suggest_pictures(messages: list[Message], translations: Mapping[str, str]) -> None:
    """Gives a message with no picture the one whose whole name is among its words.

    `translations` has each picture's names in another language, with commas between them.
    """
    taken = {_words(one.get("picture", "").removeprefix(PREFIX)) for one in messages}
    named = {
        _words(name): one.name
        for one in search_library()
        for name in translations.get(one.name, one.name.removeprefix(PREFIX)).split(",")
    }
    offers = [
        (name, message)
        for message in messages
        for name in named
        if set(name) - _SMALL_WORDS <= set(_words(message.get("title", "")))
    ]
    # A longer name says more: "boil water" is a better match than "water".
    for name, message in sorted(offers, key=lambda offer: -len(offer[0])):
        picture = _words(named[name].removeprefix(PREFIX))
        if picture not in taken and not message.get("picture"):
            message["picture"] = named[name]
            taken.add(picture)


def _stem(name: str) -> str:
    return PurePosixPath(name).stem


def _comparable(text: str) -> str:
    """A Mac stores the é of a file's name as two characters, and a sheet stores it as one."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _words(text: str) -> tuple[str, ...]:
    words = re.split(r"[\s_.,;:!?'’-]+", _comparable(text))
    return tuple(word.removesuffix("s") for word in words if word)
