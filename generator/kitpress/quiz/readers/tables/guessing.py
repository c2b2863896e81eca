"""Works out what the columns of a table hold from their cells. Headings only support that."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from kitpress.diagnostics import Choose, InputError, Remedy, Span, fault
from kitpress.quiz.readers.format_keys import format_key
from kitpress.quiz.readers.tables.cells import Column
from kitpress.quiz.readers.tables.headings import mentions, series
from kitpress.quiz.readers.tables.key_columns import (
    KeyColumn,
    as_key,
    blocks_beside,
    has_clear_edges,
    options_in,
    without_notes,
)
from kitpress.quiz.readers.tables.layout import COLUMN_ROLES, choose_columns
from kitpress.quiz.readers.tables.notation import by_number, unmarked
from kitpress.source.sheets import Row, Sheet

_SAMPLE = 200  # rows; reading the table then checks every row
_MOST_COLUMNS = 40
_UNCLEAR = "the cells of this table do not show what each column holds"
_HOW = "give the columns the headings question, A, B, C and answer"


class Columns:
    """A table's roles while they are worked out. An empty role is not known yet."""

    def __init__(
        self, sheet: Sheet, header: Row | None, rows: list[Row], roles: list[str], key: str | None
    ) -> None:
        self.sheet, self.header, self.key = sheet, header, key
        full = [row for row in rows if sum(map(bool, row.texts)) > 1] or rows
        self.rows = full[:: -(-len(full) // _SAMPLE)]
        width = len(roles) if header else max(len(row.texts) for row in rows)
        self.roles = roles + [""] * (width - len(roles))
        self.cells = [Column(self.rows, at) for at in range(width)]
        self.used = [any(row.text(at) for row in rows) for at in range(width)]
        self.span: Span = (header or rows[0]).span(0)

    def having(self, *roles: str) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def free(self) -> list[int]:
        return [at for at in self.having("") if self.used[at]][:_MOST_COLUMNS]

    def assign(self, role: str, columns: Iterable[int]) -> None:
        for at in columns:
            self.roles[at] = role

    def mentioned(self, at: int) -> set[str]:
        return mentions(self.header.text(at)) if self.header else set()

    def worked_out(self) -> list[str]:
        """Returns the roles. Raises if the cells leave doubt."""
        self._find_plain_columns()
        if not self.having("question"):
            self._find_question()
        if not self.having("right", "wrong") and len(self.having("question")) == 1:
            self._find_options_and_key()
        if not self.header:
            self._find_notes()
        return self.roles

    def _find_plain_columns(self) -> None:
        for name in ("guid", "notetype", "deck", "tags"):
            role, place = "topic" if name == "deck" else "skip", f"{name} column"
            self.assign(
                role, (a for a in self.free() if self.sheet.preamble.get(place) == str(a + 1))
            )
        for at in self.having("question"):
            others = len(self.having("question")) > 1
            cells = self.cells[at]
            numbered = cells.counts and (others or len(self.rows) > 1) and self._has_wording(at)
            if numbered or (others and (cells.numbers or cells.codes)):
                self.roles[at] = "counter"
        for at in self.free():
            cells = self.cells[at]
            first = at == self.used.index(True) and sum(self.used) > 2
            if first and cells.numbers and (cells.counts or cells.variety == 1):
                self.roles[at] = "counter"
            elif cells.filled and cells.types and not self.having("type"):
                self.roles[at] = "type"
            elif cells.filled and cells.pictures and not self.having("picture") and not self.header:
                self.roles[at] = "picture"

    def _has_wording(self, besides: int) -> bool:
        """Whether another column could be the questions."""
        others = (at for at in (*self.free(), *self.having("question")) if at != besides)
        return any(not self.cells[at].numbers for at in others)

    def _find_question(self) -> None:
        free = self.free()
        if not free:
            return
        first = self.cells[free[0]]
        if len(free) == 1 or self.sheet.preamble:
            found = free[0]
        elif len(free) == 2 and not self.having("option", "answer", "right"):
            # Flash cards may ask anything, but not their own number or key.
            keys = len(self.rows) > 1 and first.labels and first.variety < 1
            if (keys or (first.counts and self.cells[free[1]].length > 15)) and not first.truths:
                advice = "if the first column gives the answers, write them in words, such as True"
                raise self._unclear((), advice)
            found = free[1] if first.truths else free[0]
        else:
            found = self._best_question(free)
        self.roles[found] = "question"

    def _best_question(self, free: list[int]) -> int:
        worded = [at for at in free if not self.cells[at].numbers and not self.cells[at].labels]
        named = [at for at in worded if self.mentioned(at) == {"question"}]
        asking = [at for at in worded if self.cells[at].asking > 0.5]
        for found in (asking, named, [at for at in named if at in asking]):
            if len(found) == 1 and not self.cells[found[0]].codes:
                return found[0]
        # Ids and topics may come first. An explanation, which is often longer, does not.
        varied = [at for at in worded if self.cells[at].variety > 0.7 and not self.cells[at].codes]
        if not varied:
            raise self._unclear(())
        first, *later = (self.cells[at] for at in varied)
        if any((o.asking, o.length) > (first.asking, first.length) for o in later[:2]):
            longest = max(varied[:3], key=lambda at: self.cells[at].length)
            rivals = dict.fromkeys((longest, varied[0]))
            raise self._unclear(roles for at in rivals for roles in self._likely_roles(at))
        return varied[0]

    def _find_options_and_key(self) -> None:
        answers, options = self.having("answer"), self.having("option")
        if options and len(answers) == 1 and not self.free():
            return
        if self.key in ("first", "mark", "format") and not answers:
            self.assign("option", options or self._unkeyed_options())
            return
        if self.sheet.preamble and not self.header:
            self.assign("answer", self.free()[:1])
            return
        keys = self._keys(options, answers)
        block = options or self._unkeyed_options()
        weak = all(key.way == "number" and not self._is_named(key) for key in keys)
        if not answers and weak and self._is_marked(block):
            self.assign("option", block)
        elif keys:
            self._take(keys)
        elif not options and not answers:
            self._find_open_answers()

    def _after_question(self) -> list[int]:
        return [at for at in self.free() if at > self.having("question")[0]]

    def _series(self) -> list[list[int]]:
        return series(self.header.texts, self.having("")) if self.header else []

    def _unkeyed_options(self) -> list[int]:
        found = self._series()
        return found[0] if len(found) == 1 else without_notes(self._after_question(), self.cells)

    def _is_marked(self, block: Sequence[int]) -> bool:
        rows = [list(found.values()) for found in options_in(self.rows, block) if len(found) > 1]
        starred = sum(any(unmarked(text) != text for text in row) for row in rows)
        return not self.key and (2 * starred > len(self.rows) or bool(format_key(rows)))

    def _is_named(self, key: KeyColumn) -> bool:
        return self.roles[key.column] == "answer" or bool(
            self.mentioned(key.column) & {"answer", "right"}
        )

    def _keys(self, options: list[int], answers: list[int]) -> list[KeyColumn]:
        """Returns the likeliest keys, each with its options."""
        found = []
        for at in (*answers, *self.free()):
            blocks = [options] if options else [b for b in self._series() if at not in b]
            if not blocks and not self._series():
                blocks = self._blocks(at)
            found += [key for block in blocks if (key := as_key(self.rows, at, block))]
        found = [key for key in found if self._is_likely(key, bool(options))]
        if not options and not self._series():
            # A key that repeats the option beside it also looks like an option itself.
            widest = max((len(key.options) for key in found), default=0)
            found = [k for k in found if k.way != "text" or len(k.options) >= widest]

        def rank(key: KeyColumn) -> tuple[bool, bool, bool]:
            return self.roles[key.column] == "answer", self._is_named(key), key.way != "number"

        return [key for key in found if rank(key) == max(map(rank, found))]

    def _blocks(self, key: int) -> list[list[int]]:
        """Returns where the options of this key could be, if no heading says."""
        free = self._after_question()
        if len(free) > 4 and self.cells[key].labels:
            # The key may be given twice: as a letter, and beside it as the option's text.
            echoes = [at for at in (key - 1, key + 1) if at in free and at in (free[0], free[-2])]
            rest = [at for at in free if at != key]
            free = [
                at
                for at in free
                if at not in echoes or not as_key(self.rows, at, [o for o in rest if o != at])
            ]
        blocks = [without_notes(block, self.cells) for block in blocks_beside(key, free)]
        return [block for block in blocks if has_clear_edges(block, self.cells)]

    def _is_likely(self, key: KeyColumn, options_known: bool) -> bool:
        """Numbers may be points, levels or options, so they need more than to fit."""
        cells, named = self.cells[key.column], self._is_named(key)
        if not options_known and len(key.options) == 1 and key.way != "text":
            return self.cells[key.options[0]].length >= 8 and cells.labels
        if key.way == "text" and len(self.rows) > 2 and not (options_known or self._series()):
            # A column that always repeats one other column is a copy, and not a key.
            return all(self.cells[at].filled != cells.filled for at in key.options)
        if key.way != "number" or named or self.key in ("from-0", "from-1"):
            return named or "unused" not in self.mentioned(key.column)
        if "unused" in self.mentioned(key.column) or len(set(map(by_number, cells.filled))) < 2:
            return False
        if cells.counts and key.column < key.options[0]:
            return False
        return options_known or bool(self._series()) or not self.cells[key.options[0]].numbers

    def _take(self, keys: list[KeyColumn]) -> None:
        # Of two sides that both fit a key, the options are usually before it.
        keys = [
            key
            for key in keys
            if not any(
                other.column == key.column
                and other.options[0] < key.column < key.options[0]
                and len(other.options) > len(key.options)
                for other in keys
            )
        ]
        worded = [key for key in keys if key.way != "number"] or keys
        if any(one.answers != other.answers for one, other in combinations(worded, 2)):
            message = "more than one column could give the right answers, and they differ"
            raise self._unclear(map(self._with_key, keys), message=message)
        self.roles = self._with_key(worded[-1])
        self.assign("skip", (key.column for key in keys if not self.roles[key.column]))

    def _with_key(self, key: KeyColumn) -> list[str]:
        roles = ["" if role == "answer" else role for role in self.roles]
        for at in key.options:
            roles[at] = "option"
        roles[key.column] = "answer"
        return roles

    def _find_open_answers(self) -> None:
        free = self.free()
        truths = [at for at in free if self.cells[at].truths]
        named = [at for at in free if self.mentioned(at) & {"answer", "right"}]
        if not free and self.having("type") and not self.header:
            self.roles = [*self.roles[: self.having("type")[0] + 1], "answer"]
        elif len(free) == 1:
            self.assign("answer", free)
        elif len(truths) == 1 and len(free) == 2 and self.cells[sum(free) - truths[0]].length > 15:
            self.assign("answer", truths)
        elif len(named) == 1 and len(free) == 2:
            self.assign("answer", named)
        else:
            raise self._unclear(self._likely_roles(self.having("question")[0]))

    def _find_notes(self) -> None:
        """Takes a column of sentences after the key as explanations, and short texts as topics."""
        last = max(self.having("answer", "option"), default=len(self.roles))
        for at in self.free() if not self.sheet.preamble else ():
            cells, options = self.cells[at], self.having("option")
            if cells.numbers or cells.labels or cells.codes or cells.truths:
                continue
            if options and as_key(self.rows, at, options):
                continue
            role = "explanation" if cells.length > 30 else "topic"
            repeats = cells.variety < 1 or len(self.rows) < 6
            if not self.having(role) and (repeats if role == "topic" else at > last):
                self.roles[at] = role

    def _likely_roles(self, question: int) -> list[list[str]]:
        """Returns layouts to suggest. Each is tried before the user sees it."""
        rest = [at for at in self.free() if at > question]
        if not rest:
            return []

        def roles(*names: str) -> list[str]:
            given = {question: "question", **dict(zip(rest, names, strict=False))}
            return [given.get(at, role) for at, role in enumerate(self.roles)]

        keyed = []
        for key in rest:
            before, after = rest.index(key), len(rest) - rest.index(key) - 1
            if before > 1 and as_key(self.rows, key, rest[:before]):
                keyed.append(roles(*["option"] * before, "answer"))
                keyed.append(roles("topic", *["option"] * (before - 1), "answer"))
                keyed.append(roles(*["option"] * (before - 1), "topic", "answer"))
            elif not before and after > 1 and as_key(self.rows, key, rest[1:]):
                keyed.append(roles("answer", *["option"] * after))
        if keyed:
            return keyed
        wrongs = without_notes(rest, self.cells)[1:]
        found = [roles("answer", "explanation")] if len(rest) < 3 else []
        if wrongs and may_be_first(self.rows, [rest[0], *wrongs]):
            found.insert(0, roles("right", *["wrong"] * len(wrongs)))
        return found

    def _unclear(
        self, layouts: Iterable[list[str]], advice: str = _HOW, message: str = _UNCLEAR
    ) -> InputError:
        remedies: list[Remedy] = [
            choose_columns(
                (role if role in COLUMN_ROLES else "skip" for role in roles),
                "if these are the columns, from the left",
            )
            for roles in layouts
        ]
        return fault(self.span, "unclear-columns", message, *remedies, advice, Choose("columns"))


def may_be_first(rows: Sequence[Row], options: Sequence[int]) -> bool:
    """Whether nothing in the table speaks against the first option being right in every row."""
    found = [list(texts.values()) for texts in options_in(rows, options)]
    starred = any(unmarked(text) != text for texts in found for text in texts[1:])
    formatted = format_key(found, asked=True)
    if len(rows) < 2 or starred or (formatted and any(at - {0} for at in formatted.rights)):
        return False
    for at in range(max(len(row.texts) for row in rows)):
        cells = Column(rows, at)
        others = [option for option in options if option != at]
        if cells.filled and not cells.counts and (key := as_key(rows, at, others)):
            same = key.way == "number" and len(set(cells.filled)) == 1
            if not same and not (at in options and key.way == "number" and at != options[-1]):
                return False
    return True
