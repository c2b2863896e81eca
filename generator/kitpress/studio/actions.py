"""Runs each of the user's actions once, and lets the page undo it and keep what is not saved."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar
from urllib.parse import unquote

from flask import Blueprint, Response, abort, g, request
from pydantic import BaseModel, ValidationError

from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.history import ACTION, Action, OutdatedError, Way

routes = Blueprint("actions", __name__)

_A = TypeVar("_A")
_T = TypeVar("_T")
_ANSWERS_KEPT = 50
_TAKEN_BACK, _DRAFTS_LISTED = "taken-back", 50
_ANSWERS = threading.Lock()
_LONGEST_WAIT = 60  # seconds


class _Value(BaseModel):
    name: str
    id: str | None = None
    value: Any = None
    action: Action | None = None  # without one, the change is not a step


class _Values(BaseModel):
    values: list[_Value]


class _Retrace(BaseModel):
    way: Way
    id: str  # the step that the page offered


def in_this_action(work: Callable[[_A], _T]) -> Callable[[_A], _T]:
    """Returns a job's work, whose changes then belong to the action that started the job."""
    action = ACTION.get()

    def run(job: _A) -> _T:
        ACTION.set(action)
        return work(job)

    return run


@routes.before_app_request
def _begin() -> Response | None:
    """Answers a repeated request with the first one's answer."""
    try:
        action = Action.model_validate_json(unquote(request.headers.get("X-Action", "{}")))
    except ValidationError:
        abort(400, "The studio cannot read this request. Reload the page.")
    ACTION.set(action)
    if request.method != "POST" or not (id := request.headers.get("X-Request")):
        return None
    is_save = action.name or request.endpoint == "actions.keep"
    with _ANSWERS:
        answers = studio().kept("answers", OrderedDict[str, Future[tuple[bytes, int]]])
        if not (first := answers.get(id)):
            g.answer = answers[id] = Future()
            if is_save:
                _saves().add(g.answer)
            if len(answers) > _ANSWERS_KEPT:
                answers.popitem(last=False)
            return None
    return Response(*first.result(), mimetype="application/json")


@routes.after_app_request
def _end(response: Response) -> Response:
    ACTION.set(None)
    if answer := g.pop("answer", None):
        answer.set_result((response.get_data() if response.is_json else b"", response.status_code))
        with _ANSWERS:
            _saves().discard(answer)
    return response


def wait_for_saves() -> None:
    """Waits for the saves that are under way.

    A page sends its saves in turn, but a reload does not stop the last one. The new page must not
    read before it, or its own newer save could be overwritten.
    """
    with _ANSWERS:
        saves = list(_saves())
    wait(saves, _LONGEST_WAIT)


def _saves() -> set[Future[tuple[bytes, int]]]:
    return studio().kept("saves", set)


@routes.get("/api/kept")
def kept() -> dict[str, Any]:
    return studio().workspace.kept.all()


@routes.post("/api/kept")
def keep() -> dict[str, Any]:
    for sent in body(_Values).values:
        ACTION.set(sent.action)
        studio().workspace.keep(sent.name, sent.id, sent.value, is_step=bool(sent.action))
    return {}


@routes.get("/api/history")
def next_steps() -> dict[str, Any]:
    steps = studio().workspace.history.next_steps()
    return {way: step and step.model_dump(exclude={"changes"}) for way, step in steps.items()}


@routes.post("/api/history")
def retrace() -> dict[str, Any]:
    asked, workspace = body(_Retrace), studio().workspace
    with workspace.locked():
        try:
            step = workspace.history.retrace(asked.way, asked.id)
        except OutdatedError:
            return {"outcome": "outdated"}
        if not step:
            return {"outcome": "overtaken"}
        # Each tab has its own copy of its drafts, and must learn which of them to drop.
        drafts = [
            (change.name, change.id, change.after if asked.way == "undo" else change.before)
            for change in step.changes
            if change.kind == "kept" and change.id
        ]
        earlier = (workspace.kept.get(_TAKEN_BACK) or [])[-_DRAFTS_LISTED:]
        workspace.kept.set(_TAKEN_BACK, None, earlier + drafts or None)
    return {"outcome": "done", "has_moved": any(change.kind == "move" for change in step.changes)}
