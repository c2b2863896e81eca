"""Keeps other web pages from using the studio, and users' content from running in it."""

import secrets

from flask import Flask, Response, abort, request

from kitpress.studio.context import studio

MAX_UPLOAD = 20_000_000
TOKEN_HEADER = "X-Studio-Token"

_OWN_NAMES = ("127.0.0.1", "localhost")
_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# For a picture or a download that is opened by itself.
_FILE_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"


def install(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD
    app.before_request(_admit)
    app.after_request(_harden)


def _admit() -> None:
    # Another site can point its name at this computer, but the Host header still shows it.
    if request.host.partition(":")[0] not in _OWN_NAMES:
        abort(403, "The studio answers only at 127.0.0.1.")
    elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if request.origin not in (None, f"http://{request.host}") or (
        elsewhere and request.path != "/"
    ):
        abort(403, "Another web page may not use the studio.")
    token = request.headers.get(TOKEN_HEADER, "").encode()
    if request.method not in ("GET", "HEAD") and not secrets.compare_digest(
        token, studio().token.encode()
    ):
        abort(401, "This page is from an earlier start of the studio.")


def _harden(response: Response) -> Response:
    headers = response.headers
    headers["Content-Security-Policy"] = _PAGE_POLICY if request.path == "/" else _FILE_POLICY
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Cross-Origin-Resource-Policy"] = "same-origin"
    headers["Referrer-Policy"] = "same-origin"
    headers["Cache-Control"] = "no-cache"
    return response
