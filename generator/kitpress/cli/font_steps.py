"""How to get and install a font, on the system that kitpress is running on."""

import sys

from kitpress.diagnostics import GetFont

_SITE = "https://fonts.google.com"
_INSTALL = {
    "win32": (
        "Right-click the zip file, and choose Extract All.",
        "Right-click the .ttf file, and choose Install. On Windows 11, choose Show more options "
        "first if Install is not there.",
    ),
    "darwin": (
        "Double-click the zip file, if it is not a folder already.",
        "Double-click the .ttf file, and choose Install.",
    ),
}
_ON_LINUX = ("Unzip the file.", "Copy the .ttf file into the folder ~/.local/share/fonts.")
_CJK = tuple(f"Noto Sans {region}" for region in ("SC", "TC", "HK", "JP", "KR"))


def steps_to_get(font: GetFont) -> str:
    find = f"{_SITE}/noto/specimen/{font.family.replace(' ', '+')}"
    if not font.family:
        find = f"{_SITE}/noto and find a font that shows these letters: {font.letters}"
    steps = (
        f"On any computer with internet, open {find}",
        "Choose Get font, and then Download all. Bring the zip file to this computer.",
        *_INSTALL.get(sys.platform, _ON_LINUX),
        "Run kitpress again.",
    )
    lines = [
        f"To get {f'the font {font.family}' if font.family else 'a font'}:",
        *(f"  {number}. {step}" for number, step in enumerate(steps, 1)),
        "In place of step 4, you can put the .ttf file in a folder named 'fonts', inside your kit "
        "or beside your file of questions.",
    ]
    if font.family and sys.platform not in _INSTALL:
        package = "fonts-noto-cjk" if font.family in _CJK else "fonts-noto-core"
        lines.append(f"On Debian or Ubuntu, one command does it all: sudo apt install {package}")
    return "\n".join(lines)
