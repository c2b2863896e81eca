"""All that layout reads, apart from the row or the document itself."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from kitpress.diagnostics import Report
from kitpress.kit import Kit, Row
from kitpress.kit.languages import Locale
from kitpress.layout.cache import LayoutCache
from kitpress.layout.resources import Resources
from kitpress.layout.reuse import Results
from kitpress.layout.scope import Scope, kit_scope
from kitpress.layout.theme import Style, Theme
from kitpress.layout.wording import Wording
from kitpress.source import Scalar


@dataclass(frozen=True, eq=False)
class Context:
    """A kit with its resources and values. It never changes: each `with_` method makes another."""

    kit: Kit
    resources: Resources
    wording: Wording
    values: Scope  # what templates and placeholders can name
    theme: Theme
    cache: LayoutCache | None = None  # holds the results of earlier builds
    least_type: float = 0.0  # in points, for large print
    of_pieces: "Context | None" = None  # the context of pictured pieces, if it is not this one

    @classmethod
    def of(cls, kit: Kit, report: Report, cache: LayoutCache | None = None) -> "Context":
        """Opens the kit's resources, and reports mistakes in its theme and fonts."""
        if cache:
            cache.start_build()
        resources = Resources(kit, report, cache or LayoutCache())
        wording = Wording(kit, resources.theme.colours["main"])
        values = {**kit_scope(kit), "icon": resources.icons}
        # A damaged component is left out of pictures and lists, so those results are not kept.
        return cls(kit, resources, wording, values, resources.theme, None if kit.damaged else cache)

    def with_values(self, **values: object) -> "Context":
        return replace(self, values={**self.values, **values})

    def with_card(self, size: Scalar) -> "Context":
        """Returns a context in which `deck.card` is this size."""
        return self.with_values(deck={**self.values["deck"], "card": size})

    def with_locale(self, locale: Locale) -> "Context":
        """Returns a context with other translations into the same language."""
        kit = replace(self.kit, locale=locale)
        return replace(self, kit=kit, wording=Wording(kit, self.theme.colours["main"]))

    def with_type(self, least: float = 0.0, styles: Mapping[str, Style] = {}) -> "Context":
        """Returns a context for documents in other type. Pictured pieces stay as they are."""
        theme = (
            replace(self.theme, styles={**self.theme.styles, **styles}) if styles else self.theme
        )
        return replace(self, theme=theme, least_type=least, of_pieces=self.of_pieces or self)

    @cached_property
    def rows(self) -> dict[str, dict[str, Row]]:
        """The kit's rows, spares included, by component and id."""
        return {
            id: {row.id: row for row in (*component.rows, *component.spares)}
            for id, component in self.kit.components.items()
        }

    @cached_property
    def results(self) -> Results:
        """What has been laid out in this context, so that nothing is laid out twice."""
        kit, translator = self.kit, self.wording.translator
        # What every result depends on. The size of the cards is here because a build tries several.
        settings = (
            (kit.files.own.root, kit.files.own.shown(""), kit.variant, kit.languages),
            (kit.source_language, kit.locale.is_source, kit.fallback, translator.digits),
            (self.resources.typesetter, self.theme, self.least_type),
            self.values["deck"].get("card"),
        )
        return Results(
            self.cache,
            self.resources.cache.keep(settings, object),
            lambda read: read[0](self, *read[1:]),
            translator,
            self.of_pieces.results if self.of_pieces else None,
        )

    @cached_property
    def uncached(self) -> "Context":
        """The same context, in which nothing comes from an earlier build."""
        return replace(self, cache=None, of_pieces=self.of_pieces and self.of_pieces.uncached)
