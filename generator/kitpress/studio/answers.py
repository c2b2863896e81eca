"""Reads requests, and sends errors to the page."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import Any, TypeVar

from flask import Flask, abort, request
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException

from kitpress.diagnostics import (
    BadOptionError,
    Diagnostic,
    InputError,
    MoreRoom,
    Option,
    Remedy,
    Run,
    Voice,
)
from kitpress.studio.workspace import ConflictError

_M = TypeVar("_M", bound=BaseModel)


def body(schema: type[_M]) -> _M:
    """Returns the request's JSON, checked against the schema."""
    try:
        return schema.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")


class _Page(Voice):
    """Words remedies for the parts of the page that show a plain hint. See static/remedies.js."""

    def option(self, option: Option) -> None:
        return None

    def job(self, run: Run) -> None:
        return None

    def remedy(self, remedy: Remedy) -> str | None:
        return None if isinstance(remedy, MoreRoom) else super().remedy(remedy)


PAGE = _Page()


def diagnostics_json(diagnostics: Iterable[Diagnostic]) -> list[dict[str, Any]]:
    """Returns them as the page shows them, with each file by its name alone."""
    return [_json(found) for found in diagnostics]


def _json(found: Diagnostic) -> dict[str, Any]:
    shown, place = found.in_voice(PAGE), found.span.file
    option = {"name": place.name, "value": place.value} if isinstance(place, Option) else None
    return {**shown.as_json(), "file": PurePath(shown.span.file).name, "option": option}


def install(app: Flask) -> None:
    @app.errorhandler(InputError)
    def refused(error: InputError) -> tuple[dict[str, Any], int]:
        return {"diagnostics": diagnostics_json(error.diagnostics)}, 422

    @app.errorhandler(BadOptionError)
    def bad_option(error: BadOptionError) -> tuple[dict[str, Any], int]:
        return {"problem": error.in_voice(PAGE)}, 400

    @app.errorhandler(ConflictError)
    def conflict(error: ConflictError) -> tuple[dict[str, Any], int]:
        return {"conflict": error.name, "theirs": error.theirs}, 409

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> tuple[dict[str, Any], int]:
        return {"problem": error.description}, error.code or 500
