"""How requests are read, and how whatever goes wrong is told to the page."""

import re
from collections.abc import Iterable
from pathlib import PurePath
from typing import Any, TypeVar

from flask import Flask, abort, request
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException

from kitpress.diagnostics import Diagnostic, InputError
from kitpress.studio.workspace import ConflictError

_M = TypeVar("_M", bound=BaseModel)
_CLAUSE = re.compile(r"(?=; |, or )")
_FOR_A_TERMINAL = re.compile(r"--\w|`kitpress|more room in")


def body(schema: type[_M]) -> _M:
    """The request's JSON."""
    try:
        return schema.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")


def told(diagnostics: Iterable[Diagnostic]) -> list[dict[str, Any]]:
    """With each file by its name alone, and no advice on options: the page has controls."""
    return [
        {
            **one.as_json(),
            "file": PurePath(one.span.file).name,
            "message": one.message.replace("--columns", "this"),
            "hint": _without_options(one.hint),
        }
        for one in diagnostics
    ]


def _without_options(hint: str) -> str:
    kept = (one for one in _CLAUSE.split(hint) if not _FOR_A_TERMINAL.search(one))
    return "".join(kept).removeprefix("; ").removeprefix(", or ")


def install(app: Flask) -> None:
    @app.errorhandler(InputError)
    def refused(error: InputError) -> tuple[dict[str, Any], int]:
        return {"diagnostics": told(error.diagnostics)}, 422

    @app.errorhandler(ConflictError)
    def conflict(error: ConflictError) -> tuple[dict[str, Any], int]:
        return {"conflict": error.name, "theirs": error.theirs}, 409

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> tuple[dict[str, Any], int]:
        return {"problem": error.description}, error.code or 500
