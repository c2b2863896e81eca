"""What a user can do about a mistake, as data. Each front end puts it into its own words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self, TypeAlias

_MOST_NAMES = 20


class Option(str):
    """A choice that a user makes outside their files, such as the paper.

    `name` is a field of the request, such as `language`. An Option can stand where a file's name
    does, so that a mistake in its value has a place.
    """

    __slots__ = ("name", "value")
    name: str
    value: str

    def __new__(cls, name: str, value: object = "") -> Self:
        option = str.__new__(cls, f"{name}={value}" if value != "" else name)
        option.name, option.value = name, str(value)
        return option

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return self.name, self.value


@dataclass(frozen=True)
class DidYouMean:
    name: str


@dataclass(frozen=True)
class ChooseFrom:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Shorten:
    characters: int


@dataclass(frozen=True)
class AddMore:
    """Add questions or messages, until there are enough."""

    missing: int
    needed: int


@dataclass(frozen=True)
class UseNumber:
    """Change one of a kit's numbers. With both limits, the values between them do not work."""

    path: str  # such as numbers.days
    at_least: int | None = None
    at_most: int | None = None
    unit: str = ""


@dataclass(frozen=True)
class MoreRoom:
    """Give the text a larger box. Only the author of the template can."""

    template: str  # the file and line


@dataclass(frozen=True)
class NoCardFits:
    """Every size of card was tried, so another size is not a way out."""


@dataclass(frozen=True)
class GetFont:
    """Get a font that has these letters."""

    letters: str
    family: str = ""  # one that Google Fonts has, if kitpress knows of one


@dataclass(frozen=True)
class Choose:
    """Set an option. With no value, the option is a switch, or the user picks the value."""

    option: str
    value: str | int = ""
    purpose: str = ""  # starts the sentence: "to print them all", "if that is wrong"


@dataclass(frozen=True)
class LeaveOut:
    option: str


@dataclass(frozen=True)
class Run:
    """Do another of kitpress's jobs."""

    job: str  # such as "translate export"
    target: str = ""  # the kit or the file to work on
    options: tuple[Option, ...] = ()
    purpose: str = ""


# A plain text is advice about the user's own files, and reads the same in every front end.
Remedy: TypeAlias = (
    str
    | DidYouMean
    | ChooseFrom
    | Shorten
    | AddMore
    | UseNumber
    | MoreRoom
    | NoCardFits
    | GetFont
    | Choose
    | LeaveOut
    | Run
)


def suggest(wrong: str, known: Iterable[str]) -> DidYouMean | ChooseFrom:
    """Returns the name that is closest to an unknown one, or else all the names."""
    names = sorted(map(str, known))
    if close := get_close_matches(wrong, names, n=1, cutoff=0.7):
        return DidYouMean(close[0])
    return ChooseFrom(tuple(names))


def remedy_json(remedy: Remedy) -> Mapping[str, object]:
    if isinstance(remedy, str):
        return {"kind": "Advice", "text": remedy}
    fields = dict(vars(remedy))
    if isinstance(remedy, Run):
        fields["options"] = {option.name: option.value for option in remedy.options}
    return {"kind": type(remedy).__name__, **fields}


class Voice:
    """Puts remedies into English words. A front end overrides how options and jobs are named."""

    def option(self, option: Option) -> str | None:
        """Returns the option as this front end's users know it, or None if they do not have it."""
        return f"the option `{option}`"

    def job(self, run: Run) -> str | None:
        return f"the job `{run.job}`"

    def remedy(self, remedy: Remedy) -> str | None:
        match remedy:
            case DidYouMean(name):
                return f"did you mean '{name}'?"
            case ChooseFrom(()):
                return "there are none to choose from"
            case ChooseFrom(names):
                more = ", …" * (len(names) > _MOST_NAMES)
                return f"choose from: {', '.join(names[:_MOST_NAMES])}{more}"
            case Shorten(characters):
                return f"remove about {characters} character{'s' * (characters != 1)}"
            case AddMore(missing, needed):
                return f"add at least {missing} more, to have {needed}"
            case UseNumber(path, least, most, unit):
                amount = f"at least {least}" if most is None else f"{most} or {least}"
                amount = f"at most {most}" if least is None else amount
                return f"use {amount}{unit and f' {unit}'} in `{path}`"
            case MoreRoom(template):
                return f"give it more room in {template}"
            case NoCardFits():
                return "no size of card fits the whole deck"
            case GetFont(family=family):
                return f"get the font {family}" if family else "get a font for this script"
            case Choose(option, value, purpose):
                return _sentence(purpose, "use", self.option(Option(option, value)))
            case LeaveOut(option):
                return _sentence("", "leave out", self.option(Option(option)))
            case Run(purpose=purpose):
                return _sentence(purpose, "run", self.job(remedy))
        return remedy

    def hint(self, remedies: Iterable[Remedy]) -> str:
        """Joins the remedies that this front end offers into one line."""
        hint = ""
        for remedy in remedies:
            if words := self.remedy(remedy):
                has_purpose = isinstance(remedy, Choose | Run) and remedy.purpose
                joint = (
                    "; " if has_purpose or isinstance(remedy, DidYouMean | NoCardFits) else ", or "
                )
                joint = " Or " if hint.endswith("?") else joint
                hint += f"{joint}{words}" if hint else words
        return hint


def _sentence(purpose: str, verb: str, name: str | None) -> str | None:
    return name and (f"{purpose}, {verb} {name}" if purpose else f"{verb} {name}")
