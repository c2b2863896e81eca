"""Writes small Word files."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

PICTURE = '<w:r><w:drawing><w:blip w:embed="one"/></w:drawing></w:r>'
_SPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_LEVELS = "".join(
    f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
    f'<w:lvlText w:val="%{depth + 1}."/></w:lvl>'
    for depth, form in enumerate(["decimal", "upperLetter"])
)
_NUMBERING = (
    f'<w:abstractNum w:abstractNumId="0">{_LEVELS}</w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="3"><w:abstractNumId w:val="0"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>'
)


def run(text, formatting=""):
    return f"<w:r><w:rPr>{formatting}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, depth=None, list_id=1):
    number = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'
    content = "".join(one if one.startswith("<") else run(one) for one in runs)
    return f"<w:p><w:pPr>{'' if depth is None else number}</w:pPr>{content}</w:p>"


def _blocks(blocks):
    """A block is XML, or else text with one paragraph on each line."""
    parts = (part for block in blocks for part in block.split("\n"))
    return "".join(p if p.startswith(("<w:p>", "<w:tbl>")) else paragraph(p) for p in parts)


def table(*rows):
    cells = ("".join(f"<w:tc>{_blocks([cell])}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*blocks, picture=b"", start=""):
    body = f"<w:body>{_blocks(blocks)}</w:body>"
    parts = {
        "document.xml": f"{start}<w:document {_SPACE}>{body}</w:document>",
        "numbering.xml": f"<w:numbering {_SPACE}>{_NUMBERING}</w:numbering>",
        "_rels/document.xml.rels": '<a><Relationship Id="one" Target="media/one.png"/></a>',
        "media/one.png": picture,
    }
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(f"word/{name}", content)
    return data.getvalue()
