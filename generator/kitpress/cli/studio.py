"""`kitpress studio`."""

from pathlib import Path
from typing import Any

import click

from kitpress.diagnostics import Choose, Span, fault

# The same port each time, since a browser keeps unsaved text by address.
_USUAL_PORT = 8742


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"The port to listen on. Usually {_USUAL_PORT}."
)
@click.option("--no-browser", is_flag=True, help="Show the address, but do not open a browser.")
def studio(folder: Path, port: int | None, no_browser: bool) -> None:
    """Do the same jobs in a browser. Your work is kept in FOLDER."""
    from kitpress.studio.running import RunningStudio

    with RunningStudio(folder) as running:
        if port is None and running.port:
            _show(running.port, "It is already running, in its first window.", no_browser)
            return
        server = _listen(folder, port)
        running.announce(server.effective_port)
        advice = "Leave this window open while you work. Ctrl-C stops it."
        _show(server.effective_port, advice, no_browser)
        server.run()


def _listen(folder: Path, port: int | None) -> Any:
    from kitpress.studio import make_server

    for tried in [_USUAL_PORT, 0] if port is None else [port]:
        try:
            return make_server(folder, tried)
        except OSError as error:
            problem = error
    message = f"the studio cannot start: {problem.strerror}"
    raise fault(Span(str(folder)), "cannot-start", message, "choose another folder", Choose("port"))


def _show(port: int, advice: str, no_browser: bool) -> None:
    import webbrowser

    address = f"http://127.0.0.1:{port}/"
    click.echo(f"The studio is at {address}")
    click.echo(advice)
    if not no_browser:
        webbrowser.open(address)
