"""Finds the kit that a user names."""

from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from kitpress import bundled
from kitpress.diagnostics import Report, Span, fault, suggest
from kitpress.kit import KIT_FILE, Kit, load_kit
from kitpress.kit.deck import DeckOptions
from kitpress.pipeline.translations.status import translation_progress
from kitpress.source import Fields


@dataclass(frozen=True)
class KitChoice:
    """A bundled kit's name or a kit's folder, and the changes to make to it."""

    kit: str | Path
    _: KW_ONLY
    language: str | None = None
    fallback: bool = False
    variant: str | None = None
    settings: tuple[str, ...] = ()  # each like "numbers.days=25"
    deck: DeckOptions = field(default_factory=DeckOptions)


@dataclass(frozen=True)
class KitListing:
    id: str
    title: str
    languages: dict[str, float]  # the share of the text that each language has
    variants: tuple[str, ...]


def find_folder(name: str | Path) -> Path:
    """A folder of one's own comes before a bundled kit of the same name."""
    path = Path(name)
    if path.name == KIT_FILE and path.is_file():
        return path.parent
    if (path / KIT_FILE).is_file():
        return path
    kits = bundled.kits()
    if str(name) in kits:
        return kits[str(name)]
    message = f"this is neither a bundled kit nor a folder with a {KIT_FILE} in it"
    hint = suggest(str(name), kits)
    if (path / f"{KIT_FILE}.txt").is_file():  # Notepad adds the ending, and Windows hides it
        hint = f"rename {KIT_FILE}.txt to {KIT_FILE}"
    raise fault(Span(str(name)), "unknown-kit", message, hint)


def open_kit(choice: KitChoice, report: Report, changes: Fields | None = None) -> Kit:
    folder = find_folder(choice.kit)
    return load_kit(
        folder,
        report,
        choice.variant,
        choice.settings,
        changes,
        choice.deck,
        language=choice.language,
        fallback=choice.fallback,
    )


def list_kits() -> list[KitListing]:
    kits = [load_kit(folder, Report()) for folder in bundled.kits().values()]
    return [KitListing(kit.id, str(kit.title), _shares(kit), kit.variants) for kit in kits]


def _shares(kit: Kit) -> dict[str, float]:
    progress = translation_progress(kit, Report())
    return {kit.language: 1.0, **{tag: own.share for tag, own in progress.items()}}
