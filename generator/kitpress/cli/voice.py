"""How the terminal names options and jobs: as flags and commands."""

import re

from kitpress.diagnostics import Option, Run, Voice

# Every other option has the flag of the same name.
_FLAGS = {"language": "lang", "settings": "set", "topics": "topic", "levels": "level"}


def flag(name: str) -> str:
    return f"--{_FLAGS.get(name, name.replace('_', '-'))}"


class _Terminal(Voice):
    def option(self, option: Option) -> str:
        return f"{flag(option.name)} {_quoted(option.value)}".rstrip()

    def job(self, run: Run) -> str:
        words = ("kitpress", run.job, _quoted(run.target), *map(self.option, run.options))
        return f"`{' '.join(filter(None, words))}`"


def _quoted(value: str) -> str:
    """Double quotes work in the terminals of all three systems."""
    return f'"{value}"' if re.search(r"[\s&|<>;()]", value) else value


TERMINAL = _Terminal()
