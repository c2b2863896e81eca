"""Reads requests, and sends errors to the page."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import Any, TypeVar

from flask import Flask, abort, make_response, request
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
    Span,
    Voice,
)
from kitpress.studio.workspace import ConflictError

_M = TypeVar("_M", bound=BaseModel)


def body(schema: type[_M], text: str | None = None) -> _M:
    """Returns the request's JSON, checked against the schema. With files, `text` is the JSON."""
    try:
        return schema.model_validate_json(request.get_data() if text is None else text)
    except ValidationError as error:
        first = error.errors()[0]
        steps, limits = [str(step) for step in first["loc"]], first.get("ctx", {})
        # The page looks for a control with the most exact of these names.
        names = [".".join(steps[at:]) for at in range(len(steps))] + steps[::-1]
        problem = f"{'.'.join(steps)}: {first['msg']}"
        answer = _bad_choice(problem, names, least=limits.get("ge"), most=limits.get("le"))
        abort(make_response(answer, 400))


def _bad_choice(
    problem: str, names: list[str], remedies: Iterable[Remedy] = (), **limits: float | None
) -> dict[str, Any]:
    found = Diagnostic("error", "bad-choice", Span(""), problem).with_remedies(*remedies)
    shown = {**_json(found), "option": {"path": names}, "limits": limits}
    return {"problem": problem, "diagnostics": [shown]}


class _Page(Voice):
    """Words the details that a user can copy. What the page shows is in static/remedies.js."""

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
    option = None
    if isinstance(place, Option):
        option = {"name": place.name, "value": place.value, "path": [place.name]}
    file = PurePath(shown.span.file).name
    own = {"file": file, "cell": found.span.cell, "option": option, "count": found.count}
    return shown.as_json() | own


def install(app: Flask) -> None:
    @app.errorhandler(InputError)
    def refused(error: InputError) -> tuple[dict[str, Any], int]:
        return {"diagnostics": diagnostics_json(error.diagnostics)}, 422

    @app.errorhandler(BadOptionError)
    def bad_option(error: BadOptionError) -> tuple[dict[str, Any], int]:
        return _bad_choice(error.in_voice(PAGE), [error.option], error.remedies), 400

    @app.errorhandler(ConflictError)
    def conflict(error: ConflictError) -> tuple[dict[str, Any], int]:
        return {"conflict": error.name, "theirs": error.theirs}, 409

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> tuple[dict[str, Any], int]:
        answer: dict[str, Any] = {"problem": error.description}
        if error.description == type(error).description:  # the web server's own wording
            code = "not-found" if error.code == 404 else "failed"
            found = Diagnostic("error", code, Span(""), str(error))
            answer["diagnostics"] = diagnostics_json([found])
        return answer, error.code or 500
