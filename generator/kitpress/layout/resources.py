"""What all the pieces and documents of a kit share: fonts, theme, art and templates."""

from kitpress.diagnostics import Diagnostic, Report, Span
from kitpress.kit import Kit
from kitpress.layout.bulk import SizeLimit
from kitpress.layout.pictures import ArtStore, Icons
from kitpress.layout.template import Template, read_template
from kitpress.layout.theme import read_theme
from kitpress.source import Scalar
from kitpress.text import FontLibrary, Typesetter


class Resources:
    """Layout only reads these. Each file is read once, when it is first needed."""

    def __init__(self, kit: Kit, report: Report) -> None:
        """Reports mistakes in the theme and the fonts. Raises InputError if it has no theme."""
        self._files = kit.files
        self.fonts = FontLibrary([kit.files.own.path("fonts", kit.span)])
        self.typesetter = Typesetter(self.fonts, kit.language, kit.whole_words)
        self.theme = read_theme(kit.theme, self.fonts, report)
        for path, reason in self.fonts.refused.items():
            span = Span(kit.files.own.shown(f"fonts/{path.name}"))
            message = f"this font is not used: {reason}"
            report.warning(span, "unusable-font", message, "use another font file")
        self.art = ArtStore(kit.files)
        self.icons = Icons(kit.files, self.art, self.theme.colours["ink"])
        self.size_limit = SizeLimit()
        self._templates: dict[str, tuple[Template | None, tuple[Diagnostic, ...]]] = {}

    def template(self, name: Scalar) -> tuple[Template | None, tuple[Diagnostic, ...]]:
        """Returns the template, if it can be read, and its diagnostics."""
        if name in self._templates:
            return self._templates[name]
        report = Report()
        with report.gathering():
            template = read_template(self._files.template(name, name.span, report), report)
            return self._templates.setdefault(name, (template, tuple(report)))
        return None, tuple(report)
