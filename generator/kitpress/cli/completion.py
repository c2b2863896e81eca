"""`kitpress completion`, and what the Tab key offers."""

from collections.abc import Callable, Iterable
from pathlib import Path

import click
from click.shell_completion import get_completion_class

from kitpress import bundled


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands, options and kits."""
    script = get_completion_class(shell)
    assert script
    click.echo(script(context.find_root().command, {}, "kitpress", "_KITPRESS_COMPLETE").source())


def kits(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    above = typed[: typed.rfind("/") + 1]
    folders = (f"{above}{file.parent.name}" for file in Path(above).glob("*/kit.yaml"))
    return sorted({name for name in (*bundled.kits(), *folders) if name.startswith(typed)})


def languages(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """Returns the languages of the kits that are named so far, or else of the bundled kits."""
    named = context.params.get("kits") or [context.params.get("kit"), *context.args]
    folders = [bundled.kits().get(name, Path(name)) for name in named if name]
    found = {
        file.stem for kit in folders or bundled.kits().values() for file in kit.glob("locales/*.po")
    }
    return sorted(tag for tag in found if tag.startswith(typed))


def one_of(names: Iterable[str]) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda context, parameter, typed: [name for name in names if name.startswith(typed)]
