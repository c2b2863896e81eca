"""`kitpress studio`."""

from pathlib import Path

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
    import webbrowser

    from kitpress.studio import make_server

    for tried in [_USUAL_PORT, 0] if port is None else [port]:
        try:
            server = make_server(folder, tried)
            break
        except OSError as error:
            problem = error
    else:
        message = f"the studio cannot start: {problem.strerror}"
        raise fault(
            Span(str(folder)), "cannot-start", message, "choose another folder", Choose("port")
        )
    address = f"http://127.0.0.1:{server.effective_port}/"
    click.echo(f"The studio is at {address}")
    click.echo("Leave this window open while you work. Ctrl-C stops it.")
    if not no_browser:
        webbrowser.open(address)
    server.run()
