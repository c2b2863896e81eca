"""Decides which questions of a bank are new or changed, and writes just those."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit.message import escape
from kitpress.quiz.content import Content, content_of, differences
from kitpress.quiz.merge.editor import Editor, Value
from kitpress.quiz.question import Question, plain, read_bank
from kitpress.source import Fields, read_yaml

_MESSAGES = ("text", "options", "answer", "explanation")
_OPTIONAL = ("topic", "level", "picture", "explanation", "source")
PLACEHOLDER = re.compile(r"(\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})")


@dataclass
class Merged:
    text: str = ""
    added: list[str] = field(default_factory=list)
    changed: dict[str, list[str]] = field(default_factory=dict)  # the keys, by question
    unchanged: list[str] = field(default_factory=list)


def merge(text: str, file: str, incoming: Sequence[Question], report: Report) -> Merged:
    """The bank's new text, which has been read back and found to say what was meant."""
    bank = Bank(text, file, report)
    contents = [content_of(question) for question in incoming]
    # A file with no explanations at all says nothing about them; an emptied cell removes one.
    untold = [key for key in _OPTIONAL if not any(key in content for content in contents)]
    for question, content in zip(incoming, contents, strict=True):
        with report.gathering():
            bank.take(question, content, untold)
    report.stop_on_errors()
    # Last, so that they come below any lines added to the bank's last question.
    for fields in bank.new_entries:
        bank.editor.add_entry(bank.tree, "questions", fields)
    bank.merged.text = bank.editor.text()
    verify(bank.merged.text, file, list(bank.contents.values()))
    return bank.merged


class Bank:
    def __init__(self, text: str, file: str, report: Report) -> None:
        tree = read_yaml(text, file, report)
        questions = read_bank(tree, report)
        report.stop_on_errors()
        assert isinstance(tree, Fields)
        entries = tree["questions"]
        self.tree, self.report = tree, report
        self.editor, self.merged = Editor(text), Merged()
        self.entries = {str(one["id"]): one for one in entries if isinstance(one, Fields)}
        self.originals = {str(one.id): one for one in questions}
        self.contents = {one.id.casefold(): content_of(one) for one in questions}
        self.by_text = {plain(str(one["text"])): id for id, one in self.contents.items()}
        self.names = {
            (key, plain(str(value))): value
            for content in self.contents.values()
            for key, value in content.items()
            if key in ("topic", "level")
        }
        self.taken: dict[str, Span] = {}
        self.new_entries: list[dict[str, Value]] = []
        listed = tree.get("sources")
        self.sources = {
            ", ".join(str(one[part]) for part in ("title", "url") if part in one): str(key)
            for key, one in (listed.items() if isinstance(listed, Fields) else ())
            if isinstance(one, Fields)
        }

    def take(self, question: Question, new: Content, untold: list[str]) -> None:
        for key in {"topic", "level"} & set(new):  # spelt as the bank already spells it
            new[key] = self.names.setdefault((key, plain(str(new[key]))), new[key])
        if "source" in new:
            cited = {key: title for title, key in self.sources.items()}
            new["source"] = [cited.get(source, source) for source in new["source"]]
        old = self.counterpart(question, new)
        if old:
            new |= {key: old[key] for key in ("id", *untold) if key in old}
        id = str(new["id"])
        if id in self.taken:
            if {"text", "options", "answer"} & set(differences(self.contents[id.casefold()], new)):
                message = f"this and line {self.taken[id].line} would both become '{id}'"
                raise fault(question.span, "duplicate-question", message, "reword or remove one")
            return
        self.taken[id] = question.span
        self.contents[id.casefold()] = new
        self.by_text[plain(str(new["text"]))] = id.casefold()
        if not old:
            self.new_entries.append({key: self.written(key, new, question) for key in new})
            self.merged.added.append(id)
        elif keys := differences(old, new):
            self.change(self.entries[id], keys, new, question)
            self.merged.changed[id] = keys
        else:
            self.merged.unchanged.append(id)

    def counterpart(self, question: Question, new: Content) -> Content | None:
        """The question that this one replaces: by its id, or else by its wording."""
        by_id = self.contents.get(question.id.casefold())
        by_text = self.contents.get(self.by_text.get(plain(str(new["text"])), ""))
        if by_text and plain(str(by_text["text"])) != plain(str(new["text"])):
            by_text = None  # it has been reworded since
        old = by_id or by_text
        if (by_text and by_text is not old) or (old and not by_id and not _overlap(old, new)):
            message = (
                f"this has the wording of '{(by_text or new)['id']}', and a kit asks each once"
            )
            hint = "reword it, or give it that id to replace that question"
            raise fault(question.span, "duplicate-question", message, hint)
        # Every sheet has a row 1, so a number alone does not show that one is meant to go.
        if old and not by_text and question.id.isdecimal() and not _overlap(old, new):
            message = f"the kit's question '{old['id']}' is another one: {old['text']}"
            hint = "empty the id to add this question; to replace that one, delete it first"
            raise fault(question.span, "repeated-id", message, hint)
        return old

    def change(self, entry: Fields, keys: list[str], new: Content, question: Question) -> None:
        if self.editor.is_in_braces(entry):
            self.editor.set_entry(entry, {key: self.written(key, new, question) for key in new})
            return
        for key in keys:
            value = self.written(key, new, question) if key in new else None
            self.editor.set_field(entry, key, value)

    def written(self, key: str, content: Content, question: Question) -> Value:
        value = content[key]
        texts = [value] if isinstance(value, str) else value
        if key == "source" and isinstance(self.tree.get("sources"), Fields):
            texts = [self.source_key(source) for source in texts]
        elif key in _MESSAGES:
            own = self.originals.get(str(content["id"])) if question.literal else question
            texts = [_escaped(text, own) for text in texts]
        return texts if len(texts) > 1 else texts[0]

    def source_key(self, source: str) -> str:
        if source not in self.sources:
            key = f"source-{blake2b(source.encode(), digest_size=3).hexdigest()}"
            parts = re.fullmatch(r"(.+), (https?://\S+)", source)
            fields = {"title": parts[1], "url": parts[2]} if parts else {"title": source}
            self.editor.add_member(self.tree, "sources", key, fields)
            self.sources[source] = key
        return self.sources[source]


def _overlap(old: Content, new: Content) -> bool:
    if "options" not in old and "options" not in new:
        return plain(str(old["text"])) == plain(str(new["text"])) or old["answer"] == new["answer"]
    shared = set(old.get("options", ())) & set(new.get("options", ()))
    is_same = plain(str(old["text"])) == plain(str(new["text"]))
    return bool(shared) and (is_same or len(old["options"]) > 2)


def _escaped(text: str, own: Question | None) -> str:
    """Braces are text, except in the placeholders that this question has in a kit already."""
    source = " ".join([own.text, *own.options, *own.answers, own.explanation or ""]) if own else ""
    kept = set(PLACEHOLDER.findall(source)) - {"{lbrace}", "{rbrace}"}
    return "".join(part if part in kept else escape(part) for part in PLACEHOLDER.split(text))


def verify(text: str, file: str, meant: list[Content]) -> None:
    faults, found = Report(), []
    with faults.gathering():
        found = [content_of(one) for one in read_bank(read_yaml(text, file, faults), faults)]
    if faults.errors or found != meant:
        why = f" ({faults.errors[0].message})" if faults.errors else ""
        message = f"the merged bank would not read back as meant{why}, so nothing was changed"
        hint = "write the bank as an indented list, without [brackets] or *references"
        raise fault(Span(file), "cannot-merge", message, hint)
