"""A playtest's results, with the printed names and pictures of the kit's pieces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitpress.documents.tree import Drawing
from kitpress.engine import Game
from kitpress.engine.comparison import Comparison
from kitpress.engine.statistics import Estimate
from kitpress.engine.summary import Summary
from kitpress.kit import Kit, PieceName, Row
from kitpress.layout.compositor import Compositor
from kitpress.layout.pictures import fitted
from kitpress.source import Scalar

_PICTURE_SIZE = 16.0


@dataclass(frozen=True)
class PlaytestResults:
    compositor: Compositor
    game: Game
    summary: Summary
    by_bot: Mapping[str, Estimate]
    comparison: Comparison | None = None
    changes: Sequence[str] = ()  # what makes the compared version different

    @property
    def kit(self) -> Kit:
        return self.compositor.kit

    @property
    def title(self) -> str:
        return f"{self.compositor.plain(self.kit.title)}: playtest report"

    def component_title(self, id: str) -> str:
        component = self.kit.components.get(id)
        return self.compositor.plain(component.title) if component else id

    def printed_name(self, piece: str) -> str:
        """Returns the name or question that is printed on `component.row`, if it has one."""
        if not (row := self._row(piece)):
            return ""
        keys = ("text",) if self.kit.components[row.component].is_quiz else ("name", "title")
        names = [name for key in keys if isinstance(name := row.fields.get(key), Scalar)]
        scope = {**self.compositor.scope, "card": {"copies": row.copies, **row.fields}}
        return self.compositor.say(names[:1], scope).text

    def short_name(self, piece: str) -> str:
        return self.printed_name(piece) or PieceName.read(piece).row

    def full_name(self, name: str) -> str:
        """Returns the name of a `component` or a `component.row`."""
        component, row = PieceName.read(name)
        title = self.component_title(component)
        return f"{title}: {self.short_name(name)}" if row else title

    def picture(self, piece: str) -> Drawing | None:
        if not ((row := self._row(piece)) and row.copies):
            return None
        frame = self.compositor.picture(Scalar(row.name, row.span))
        return Drawing(fitted(frame, 1.5 * _PICTURE_SIZE, _PICTURE_SIZE), self.full_name(piece))

    def _row(self, piece: str) -> Row | None:
        id, row_id = PieceName.read(piece)
        rows = self.kit.components[id].rows if id in self.kit.components else ()
        return next((row for row in rows if row.id == row_id), None)
