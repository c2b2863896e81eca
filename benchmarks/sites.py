"""Builds RUNAMI for one site and for twelve, each with its own facts and logo."""

import sys
import tempfile
from pathlib import Path

from measure import least, ratio
from rebuilds import files_in
from versions import CURRENT

TARGET = 3
SITES = 12
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">'
    '<circle cx="30" cy="30" r="{}" fill="#17475e"/></svg>'
)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder, commands = Path(temporary), []
        sites = [_site(number, folder) for number in range(1, SITES + 1)]
        for count in (1, SITES):
            rows = [list(sites[0]), *(list(site.values()) for site in sites[:count])]
            sheet = folder / f"{count}.csv"
            sheet.write_text("".join(f"{','.join(row)}\n" for row in rows), "utf-8")
            out = folder / f"out-{count}"
            commands.append(CURRENT.kitpress("build", "runami", "--sites", sheet, "--out", out))
        one, all_sites = least(*commands)
        for site in sites:
            local, alone = folder / "local.yaml", folder / "alone"
            local.write_text("".join(f"{key}: {value}\n" for key, value in site.items()), "utf-8")
            CURRENT.kitpress("build", "runami", "--local", local, "--out", alone).cost()
            if files_in(alone / "runami/en") != files_in(out / "runami/en/sites" / site["place"]):
                sys.exit(f"The kit for {site['place']} differs from a single build with its facts.")
    print(f"build runami for {SITES} sites: {all_sites}, with the same bytes as single builds")
    print(f"  one site: {one}; {ratio(all_sites.cpu_seconds, one.cpu_seconds, TARGET)}")


def _site(number: int, folder: Path) -> dict[str, str]:
    """Returns a site's facts, and writes its logo."""
    (folder / f"{number}.svg").write_text(LOGO.format(10 + number), "utf-8")
    return {
        "place": f"School {number}",
        "emergency_number": f"0812 3456 {number:02}",
        "warning_agency": "The national warning centre",
        "assembly_points": f"The field on hill {number}",
        "logo": f"{number}.svg",
    }


if __name__ == "__main__":
    main()
