"""Input past each limit: its files, the command that meets them, and what the refusal says."""

import struct
import zipfile
import zlib
from functools import reduce

from kitmaker import CARD, KIT
from limits import samples
from wordmaker import docx

CHECK = ("check", ".")
WITH_RULEBOOK = f"{KIT}documents: {{rules: rules.md}}\n"


def kit(text=KIT, card=CARD, command=CHECK, **files):
    named = {name.replace("_", "."): data for name, data in files.items()}
    return {"kit.yaml": text, "templates/card.yaml": card, **named}, command


def layers(*written, **more):
    return kit(card=f"size: poker\nlayers: [{', '.join(written)}]", **more)


def art(data):
    return layers("{art: a.svg}", a_svg=data)


def questions(name, data):
    return {name: data}, ("questions", "show", name)


def rows(count, copies=1):
    return KIT + "".join(
        f"      - {{id: r{n}, text: Go, copies: {copies}}}\n" for n in range(count)
    )


def changed(name, setting):
    return {}, ("simulate", name, "--games", "1", "--set", setting)


def _labels(count, holding):
    later = (f"  a{n}: &a{n} {holding.replace('*', f'*a{n - 1}')}\n" for n in range(1, count))
    return f"{KIT}words:\n  a0: &a0 [x]\n{''.join(later)}"


def _growing(value, innermost='{text: "{{ a }}"}'):
    """Each group makes its `a` from thirty of the one around it."""
    group = '{{with: {{a: "{}"}}, group: [{}]}}'
    inner = reduce(lambda inside, _: group.format(value, inside), range(10), innermost)
    return layers(group.format("x", inner))


def _pictures_of_pictures(count, times):
    own = "".join(f"      - {{id: r{n}, next: cards/r{n + 1}}}\n" for n in range(count))
    layer = f'{{piece: "{{{{ card.next }}}}", when: "{{{{ card.next }}}}", repeat: {times}}}'
    command = ("build", ".", "--ink", "low")
    return layers(
        layer,
        "{shape: rect, fill: ink}",
        text=f"{KIT}{own}      - {{id: r{count}}}",
        command=command,
    )


def _png_claiming(side):
    data = samples.picture()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def _copies_of_copies():
    groups = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))
    path = f'<path id="g0" d="M0 0{" 1 1 2 0" * 100}"/>'
    return samples.svg(f'<defs>{path}{"".join(groups)}</defs><use href="#g9"/>')


def cases():
    thirty, long = ", ".join("a" * 30), "go " * 400_000
    shared_rows = "".join(f"  c{n}: {{template: card, rows: r.yaml}}\n" for n in range(900))
    wide = samples.ods_table([[""] * 899 + ["x"]], 1500)
    board = "size: 3000mm\ntiled: yes\nlayers: [{shape: rect, stroke: ink}]"
    many = ("check", ".", "--copies", "1000")
    return {
        "file": ("larger than 50 MB", questions("q.csv", b"x" * 50_000_001)),
        "lines": ("lines", questions("q.csv", "a,b\n" + "\n" * 5_000_000)),
        "lines of a kit": ("lines", kit(KIT + "#\n" * 2_000_000)),
        "values": ("values", kit(f"{KIT}words: {{a: [{'x,' * 1_000_000}]}}")),
        "nesting": ("nested", kit(f"{KIT}words: {'[' * 900}")),
        "nesting by aliases": ("nested", kit(_labels(400, "[*]"))),
        "aliases": ("references repeat", kit(_labels(30, "[*, *, *]"))),
        "aliases of a long text": (
            "references repeat",
            kit(f"{KIT}words:\n  a: &a {'x' * 19_000}\n  b: [{'*a, ' * 90_000}]"),
        ),
        "text": ("characters", kit(KIT.replace("Run uphill", long))),
        "text in a cell": ("characters", questions("q.csv", samples.CSV.replace("Hill", long))),
        "text in a workbook": (
            "characters",
            questions("q.ods", samples.ods(samples.ods_table([["x " * 9000] * 9], 9000))),
        ),
        "text in a question": (
            "characters",
            questions("q.gift", samples.GIFT.replace("Hill", long)),
        ),
        "text in a translation": (
            "characters",
            (
                {**kit()[0], "locales/id.po": samples.PO.replace("Lari", long)},
                (*CHECK, "--lang", "id"),
            ),
        ),
        "text that doubles": ("characters", _growing("{{ a }}" * 30)),
        "text that is joined": ("parts", _growing(f"{{{{ [{thirty}] | join('') }}}}")),
        "text that quotes": (
            "characters",
            kit(
                KIT.replace("Run uphill", f'"{"{words.a}" * 2000}"')
                + f"words: {{a: {'go ' * 6000}}}"
            ),
        ),
        "lists that double": (
            "parts",
            _growing(f"{{{{ [{thirty}] }}}}", '{text: "{{ card[a] }}"}'),
        ),
        "placeholders": ("too many braces", kit(KIT.replace("Run uphill", "a" + "{bold}" * 2000))),
        "expression": ("200 parts", layers(f'{{text: "{{{{ 1{" + 1" * 300} }}}}"}}')),
        "brackets": ("200 parts", layers(f'{{text: "{{{{ {"(" * 5000}1{")" * 5000} }}}}"}}')),
        "rows": ("rows", kit(rows(20_001))),
        "rows of one file many times": (
            "rows",
            kit(
                KIT + shared_rows,
                r_yaml="".join(f"- {{id: r{n}, text: Go}}\n" for n in range(5000)),
            ),
        ),
        "copies": ("10000", kit(rows(1, 10_001))),
        "copies in all": ("200,000 pieces", kit(rows(21, 10_000))),
        "copies times --copies": ("200,000 pieces", kit(rows(1, 201), command=many)),
        "copies in a game": (
            "pieces",
            changed(
                "runami",
                "components.dirt.rows=["
                + ", ".join(
                    f"{{id: r{n}, shape: bend, minutes: 1, copies: 10000}}" for n in range(21)
                )
                + "]",
            ),
        ),
        "sheets": ("10,000 sheets", kit(rows(19, 10_000))),
        "sheets of tiles": ("10,000 sheets", kit(rows(1, 10_000), board)),
        "tiles": (
            "500 sheets",
            kit(card=board.replace("3000", "5000"), command=(*CHECK, "--paper", "a5")),
        ),
        "repeat in a document": (
            "20,000",
            kit(WITH_RULEBOOK, rules_md="```each\nrows: 999999999999\nlayers: []\n```"),
        ),
        "pages times --copies": (
            "10,000 sheets",
            kit(WITH_RULEBOOK, command=many, rules_md="Go\n\n---\n\n" * 30),
        ),
        "document": ("characters", kit(WITH_RULEBOOK, rules_md="Go up the hill now. " * 100_000)),
        "quotes in a document": ("nested", kit(WITH_RULEBOOK, rules_md=f"Go\n\n{'>' * 500} Not")),
        "lists in a document": ("nested", kit(WITH_RULEBOOK, rules_md=f"Go\n\n{'- ' * 500} Not")),
        "emphasis in a document": (
            "nested",
            kit(WITH_RULEBOOK, rules_md=f"{'*' * 4000}a{'*' * 4000}"),
        ),
        "side": ("5000 mm", kit(card=CARD.replace("poker", "99999mm"))),
        "repeat": ("20,000", layers("{shape: rect, repeat: 999999999999}")),
        "repeat in a repeat": (
            "20,000",
            layers("{repeat: 9000, group: [{shape: rect, fill: ink, repeat: 9000}]}"),
        ),
        "grid": ("20,000", layers("{grid: [{shape: rect}], columns: 99999, rows: 99999}")),
        "hex grid": ("20,000", layers("{hexgrid: [{shape: hex}], rings: 99999}")),
        "pictures of pictures": ("5 levels", _pictures_of_pictures(400, 1)),
        "many pictures of pictures": ("parts", _pictures_of_pictures(4, 500)),
        "board": ("at most 26", changed("runami", "numbers.board.rows=999999999")),
        "days": ("99", changed("survivors", "numbers.days=999999999")),
        "pixels": ("million pixels", art(_png_claiming(8000))),
        "pixels past Pillow's limit": ("million pixels", art(_png_claiming(100_000))),
        "drawing's nesting": ("nested", art(samples.svg("<g>" * 100_000))),
        "drawing's copies": ("200,000 parts", art(_copies_of_copies())),
        "drawing's size": ("MB", art(samples.svg("<g/>" * 2_600_000))),
        "sheet's rows": ("100,000 rows", questions("q.csv", "a,b\n" * 100_001)),
        "sheet's columns": ("1,000 columns", questions("q.csv", ("a," * 1001 + "\n") * 2)),
        "sheet's cells": ("cells", questions("q.ods", samples.ods(wide * 30))),
        "sheet's repeats": (
            "rows",
            questions("q.ods", samples.ods(samples.ods_table([["x"]], 10**12))),
        ),
        "unpacked": ("100 MB", questions("q.ods", samples.ods(" " * 100_000_000))),
        "unpacked Word": ("tags", questions("q.docx", docx("<w:p>" + "<a/>" * 5_000_000))),
        "nested tables": (
            "deep",
            questions("q.docx", docx("<w:tbl><w:tr><w:tc>" * 11 + "</w:tc></w:tr></w:tbl>" * 11)),
        ),
        "unpacked tags": ("tags", questions("q.ods", samples.ods("<a/>" * 5_000_000))),
        "packed in another way": (
            "damaged",
            questions("q.ods", samples.ods(method=zipfile.ZIP_BZIP2)),
        ),
        "XML's nesting": (
            "nested",
            questions("q.xml", samples.MOODLE.replace("Beach", "<a>" * 200_000 + "</a>" * 200_000)),
        ),
        "XML's tags": ("tags", questions("q.xml", f"<quiz>{'<a/>' * 2_000_000}</quiz>")),
        "JSON's nesting": ("nested", questions("q.json", '{"results": ' + "[" * 100_000)),
    }
