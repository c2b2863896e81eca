"""Records a release's kits, so that a later studio recognises the copies that users made of them.

Usage: python packaging/fingerprint.py RELEASE/content NUMBER
"""

import sys
from pathlib import Path

from kitpress import bundled
from kitpress.studio.print.versions import Fingerprint


def main(content: str, number: str) -> None:
    for kit in (file.parent for file in Path(content).glob("*/kit.yaml")):
        (file := bundled.EARLIER / kit.name / f"{number}.json").parent.mkdir(exist_ok=True)
        file.write_text(Fingerprint.of(kit).model_dump_json(indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
