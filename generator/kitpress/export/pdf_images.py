"""Pictures in a PDF, which reads the data of both JPEG and PNG files as it stands."""

from kitpress.export.cmyk import picture_inks
from kitpress.export.pdf_file import PdfFile, Value
from kitpress.frame import Image

_PNG_SIGNATURE = 8


def add_image(file: PdfFile, image: Image, cmyk: bool) -> Value:
    columns, rows = image.pixels
    entries: dict[str, Value] = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": columns,
        "Height": rows,
    }
    entries |= {"ColorSpace": "/DeviceCMYK" if cmyk else "/DeviceRGB", "BitsPerComponent": 8}
    if cmyk:
        return file.add_stream(picture_inks(image), **entries)
    if image.format == "jpeg":
        return file.add_encoded(image.data, Filter="/DCTDecode", **entries)
    predictor = {"Predictor": 15, "Colors": 3, "Columns": columns}
    return file.add_encoded(
        _png_rows(image.data), Filter="/FlateDecode", DecodeParms=predictor, **entries
    )


def _png_rows(data: bytes) -> bytes:
    parts, at = [], _PNG_SIGNATURE
    while at < len(data):
        length = int.from_bytes(data[at : at + 4])
        if data[at + 4 : at + 8] == b"IDAT":
            parts.append(data[at + 8 : at + 8 + length])
        at += length + 12  # with its length, kind and checksum
    return b"".join(parts)
