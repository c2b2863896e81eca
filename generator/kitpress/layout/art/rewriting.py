"""Writes a drawing out again for resvg, which sees only what has been checked here.

resvg would open any file that a link names, and it leaves out what it cannot read in silence.
"""

import binascii
import re
from base64 import b64decode, b64encode
from html import escape
from urllib.parse import unquote_to_bytes

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.layout.art.fonts import DrawingFonts
from kitpress.layout.art.tidy import tidy
from kitpress.layout.art.tree import MAX_DEPTH, Element, parse_svg
from kitpress.layout.photos import MAX_PIXELS, decode, is_photo
from kitpress.source import File

_LEFT_OUT = frozenset({"", "title", "desc", "metadata", "script", "foreignObject", "font"})
_XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_URL = re.compile(r"url\(\s*['\"]?([^)'\"\s]*)")
_PLAIN_ID = re.compile(r"#[\w.-]+")  # resvg tries an image's link as a path, if it is not an id
_PAINTS = ("fill", "stroke", "style", "mask", "filter", "clip-path")
_EMBED = "put the picture inside the drawing (in Inkscape: Extensions, Images, Embed)"


def _starts_line(element: Element) -> bool:
    return element.tag == "textPath" or "x" in element.attributes or "y" in element.attributes


def _line(element: Element) -> str:
    """Returns its text, without the parts that are lines of their own."""
    return element.text + "".join(
        ("" if _starts_line(child) or child.tag in _LEFT_OUT else _line(child)) + child.tail
        for child in element.children
    )


def _inherit_transforms(root: Element) -> None:
    """Gives each gradient and pattern the transform of the one that it links to. resvg does not."""
    for tags, name in (
        (("linearGradient", "radialGradient"), "gradientTransform"),
        (("pattern",), "patternTransform"),
    ):
        named = {f"#{e.attributes.get('id')}": e.attributes for e in root.walk() if e.tag in tags}
        for own in named.values():
            linked = own
            for _ in range(MAX_DEPTH):
                if name in linked:
                    own[name] = linked[name]
                    break
                linked = named.get(linked.get("href", ""), {})


class Rewriter:
    def __init__(self, file: str, report: Report) -> None:
        self._file, self._report = file, report
        self.fonts = DrawingFonts()
        self._pixels = 0
        self._ids: set[str] = set()
        self._holder: Element | None = None  # the <image> whose own drawing is being written

    def document(self, root: Element) -> str:
        self._ids |= {element.attributes.get("id", "") for element in root.walk()}
        _inherit_transforms(root)
        start = '<svg xmlns="http://www.w3.org/2000/svg"'
        return start + self._element(root, "").removeprefix("<svg")

    def _element(self, element: Element, family: str) -> str:
        """`family` is the font of the line that it is in. It is empty outside text."""
        tag = element.tag
        if tag in _LEFT_OUT:
            return ""
        if any(
            "non-scaling-stroke" in text for text in (element.text, *element.attributes.values())
        ):
            message = "a non-scaling stroke is scaled like any other, so its width may be wrong"
            span = Span(self._file)
            self._report.warning(span, "doubtful-picture", message, "look at it in print")
        attributes = element.attributes
        if tag == "text" or (family and _starts_line(element)):
            family = self._family(element)
        if family:
            style = f"{attributes.get('style', '')};font-family:'{family}' !important"
            attributes = attributes | {"style": re.sub(r"^[\s;]+|(?<=;)[\s;]+", "", style)}
        parts = [f"<{tag}"]
        for name, value in attributes.items():
            if name == "href":
                value = "" if tag == "a" else self._link(element, value.strip())
            elif name in _PAINTS or name.startswith("marker"):
                self._check_urls(element, value)
            if name == _XML_SPACE:
                parts.append(f' xml:space="{escape(value)}"')
            elif " " not in name and value:
                parts.append(f' {name}="{escape(value)}"')
        parts.append(">")
        if tag == "style":
            self._check_urls(element, element.text)
            parts.append(escape(element.text))
        elif family:
            parts.append(escape(self.fonts.in_runs(element.text)))
        for child in element.children:
            parts.append(self._element(child, family))
            parts.append(escape(self.fonts.in_runs(child.tail)) if family else "")
        return "".join([*parts, f"</{tag}>"])

    def _span(self, element: Element) -> Span:
        return Span(self._file, (self._holder or element).line)

    def _refuse(self, element: Element, message: str, hint: str) -> InputError:
        return fault(self._span(element), "unsupported-svg", message, hint)

    def _family(self, element: Element) -> str:
        try:
            return self.fonts.family(_line(element))
        except LookupError as reason:
            hint = "turn the text into shapes (in Inkscape: Path, Object to Path)"
            raise self._refuse(element, str(reason), hint) from None

    def _check_urls(self, element: Element, text: str) -> None:
        for link in _URL.findall(text):
            self._inner_link(element, link)

    def _inner_link(self, element: Element, link: str) -> str:
        if not link.startswith("#"):
            message = f"the reference '{link[:60]}', outside this file, cannot be drawn"
            raise self._refuse(element, message, "copy the shapes into this file")
        if link[1:] not in self._ids:
            self._ids.add(link[1:])  # one warning is enough
            message = f"nothing has the id '{link[1:60]}', so a part of the drawing may be missing"
            self._report.warning(
                self._span(element), "doubtful-picture", message, "look at it in print"
            )
        return link

    def _link(self, element: Element, link: str) -> str:
        is_image = element.tag in ("image", "feImage")
        if not is_image or (element.tag == "feImage" and _PLAIN_ID.fullmatch(link)):
            return link and self._inner_link(element, link)
        if not link.startswith("data:"):
            message = f"the picture '{link[:60]}', outside this file, cannot be drawn"
            raise self._refuse(element, message, _EMBED)
        header, _, content = link.partition(",")
        try:
            data = unquote_to_bytes(content)
            data = b64decode(data + b"==") if header.endswith("base64") else data
            kind, data = self._embedded(element, File(self._file, data))
        except (InputError, binascii.Error) as error:
            cause = error.diagnostics[0].message if isinstance(error, InputError) else error
            message = f"a picture inside this drawing cannot be used ({cause})"
            raise self._refuse(element, message, "save the whole drawing as PNG") from None
        return f"data:image/{kind};base64,{b64encode(data).decode()}"

    def _embedded(self, element: Element, file: File) -> tuple[str, bytes]:
        if is_photo(file):
            image, (width, height) = decode(file, MAX_PIXELS, self._report)
            self._pixels += width * height
            if self._pixels > MAX_PIXELS:
                message = f"they have more than {MAX_PIXELS // 1_000_000} million pixels together"
                raise fault(self._span(element), "too-large", message)
            return image.format, image.data
        root = parse_svg(file.data, self._file)
        tidy(root)
        # resvg draws no pictures in it, and may have no fonts for it.
        for inner in root.walk():
            if inner.tag in ("image", "feImage", "text", "flowRoot", "foreignObject"):
                raise self._refuse(element, f"it has its own <{inner.tag}>", "")
        self._holder = element
        text = self.document(root)
        self._holder = None
        return "svg+xml", text.encode()
