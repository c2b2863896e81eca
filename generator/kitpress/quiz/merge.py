"""Adds, changes and removes the questions of a YAML bank. Other lines stay as they are."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from kitpress.diagnostics import Diagnostic, InputError, Report, Span, fault
from kitpress.quiz.content import Content, content_of, differences, escaped, placeholders_in
from kitpress.quiz.matching import Matcher, UnclearMatchError, clash
from kitpress.quiz.question import Question, plain, read_bank
from kitpress.source import Fields, File, read_yaml
from kitpress.source.editor import Value, YamlEditor

_MESSAGES = ("text", "options", "answer", "explanation")
_PICTURES = "option_pictures"  # in a bank, these are written inside `options`
_FOR_PICKING = ("topic", "level", "aim", "test_only", "first", "language")
_OPTIONAL = (*_FOR_PICKING, "picture", _PICTURES, "explanation", "source")


@dataclass
class Merged:
    file: File
    added: list[str] = field(default_factory=list)
    changed: dict[str, list[str]] = field(default_factory=dict)  # the keys, by question
    unchanged: list[str] = field(default_factory=list)
    # By an incoming question's id: the bank's question that it changes, or may be meant to change.
    rivals: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class MergeOptions:
    # By an incoming question's id: the bank's question that it replaces, or none to add it.
    matches: Mapping[str, str | None] = field(default_factory=dict)
    first: bool = False  # the added questions go into a deck before the others
    language: str | None = None  # of the added questions, unless they name their own


_AS_THEY_COME = MergeOptions()


def merge(
    bank: File, incoming: Sequence[Question], report: Report, options: MergeOptions = _AS_THEY_COME
) -> Merged:
    """Returns the bank with these questions. Each replaces the one that it matches, if any."""
    editor = BankEditor(bank, report)
    editor.merge(incoming, report, options)
    report.stop_on_errors()
    editor.merged.file = editor.edited()
    return editor.merged


class BankEditor:
    """Collects changes to a bank. Raises InputError if the bank has errors."""

    def __init__(self, file: File, report: Report | None = None) -> None:
        report = report or Report()
        tree = read_yaml(file.text(), file.name, report)
        questions = read_bank(tree, report)
        report.stop_on_errors()
        assert isinstance(tree, Fields)
        self.merged = Merged(file)
        self.originals = {str(question.id): question for question in questions}
        self._tree, self._yaml = tree, YamlEditor(file)
        self._entries = {str(e["id"]): e for e in tree["questions"] if isinstance(e, Fields)}
        self._contents = {question.id.casefold(): content_of(question) for question in questions}
        self._spellings: dict[tuple[str, str], str] = {}
        self.learn_spellings(questions)
        self._merged_from: dict[str, Span] = {}
        self._new_entries: list[dict[str, Value]] = []
        listed = tree.get("sources")
        self._source_keys = {
            ", ".join(str(source[part]) for part in ("title", "url") if part in source): str(key)
            for key, source in (listed.items() if isinstance(listed, Fields) else ())
            if isinstance(source, Fields)
        }

    def learn_spellings(self, questions: Iterable[Question]) -> None:
        """Makes new topics and levels follow the spelling that these questions use."""
        names = dict.fromkeys(
            pair for q in questions for pair in (("topic", q.topic), ("level", q.level))
        )
        self._spellings |= {(key, plain(name)): str(name) for key, name in names if name}

    def merge(
        self, incoming: Sequence[Question], report: Report, options: MergeOptions = _AS_THEY_COME
    ) -> None:
        """Adds each question, or updates the one that it matches."""
        contents = [content_of(question) for question in incoming]
        # A file with no explanations at all leaves the bank's alone. One empty cell removes one.
        absent = [key for key in _OPTIONAL if not any(key in content for content in contents)]
        matcher = Matcher(self._contents.values(), contents)
        for question, content in zip(incoming, contents, strict=True):
            with report.gathering():
                if not (old := self._match(question, matcher, options.matches)):
                    content.update({"first": "yes"} if options.first else {})
                    if options.language:
                        content.setdefault("language", options.language)
                self._write(question, content, old, absent)

    def _match(
        self, question: Question, matcher: Matcher, matches: Mapping[str, str | None]
    ) -> Content | None:
        if question.id in matches:
            return self._contents.get((matches[question.id] or "").casefold())
        try:
            return matcher.match(question)
        except UnclearMatchError as error:
            self.merged.rivals[question.id] = error.rival
            raise

    def put(self, question: Question) -> None:
        """Adds the question, or replaces the one that has its id."""
        self._write(question, content_of(question), self._contents.get(question.id.casefold()), ())

    def remove(self, id: str) -> None:
        if id in self._entries:
            self._yaml.remove_entry(self._entries[id])
            del self._contents[id.casefold()]
            if not self._contents:
                self._yaml.mark_empty(self._tree, "questions")

    def edited(self) -> File:
        """Returns the new file, after reading it back to check that it says what was meant."""
        # These come last, so that they go below any lines added to the bank's last question.
        for values in self._new_entries:
            self._yaml.add_entry(self._tree, "questions", values)
        file, found = self._yaml.edited(), []
        with (report := Report()).gathering():
            found = read_bank(read_yaml(file.text(), file.name, report), report)
        if report.errors or list(map(content_of, found)) != list(self._contents.values()):
            message = "this bank is written in a way that cannot be edited safely"
            hint = "write it as an indented list, without [brackets] or *references"
            errors = fault(Span(file.name), "cannot-merge", message, hint).diagnostics
            raise InputError([*errors, *(_after_edit(error) for error in report.errors[:1])])
        return file

    def _write(
        self, question: Question, new: Content, old: Content | None, absent: Sequence[str]
    ) -> None:
        for key in {"topic", "level"} & set(new):
            new[key] = self._spellings.setdefault((key, plain(str(new[key]))), str(new[key]))
        if "source" in new:
            cited = {key: title for title, key in self._source_keys.items()}
            new["source"] = [cited.get(source, source) for source in new["source"]]
        if old:
            new |= {key: old[key] for key in ("id", *absent) if key in old}
            if _PICTURES in absent and _PICTURES in old:
                new[_PICTURES] = _kept_pictures(old, new, question)
        id = str(new["id"])
        if earlier := self._merged_from.get(id):
            if {"text", "options", "answer"} & set(differences(self._contents[id.casefold()], new)):
                problem = f"and the question on line {earlier.line} would both become '{id}'"
                raise clash(question, "duplicate-question", problem, "change one, or remove it")
            return
        self._merged_from[id] = question.span
        self._contents[id.casefold()] = new
        if not old:
            self._new_entries.append(self._values(new, question))
            self.merged.added.append(id)
        elif keys := differences(old, new):
            self._change(self._entries[id], keys, new, question)
            self.merged.changed[id] = keys
            self.merged.rivals[question.id] = id
        else:
            self.merged.unchanged.append(id)

    def _change(self, entry: Fields, keys: list[str], new: Content, question: Question) -> None:
        if self._yaml.is_in_braces(entry):
            self._yaml.set_entry(entry, self._values(new, question))
            return
        for key in dict.fromkeys("options" if key == _PICTURES else key for key in keys):
            value = self._value(key, new, question) if key in new else None
            self._yaml.set_field(entry, key, value)

    def _values(self, content: Content, question: Question) -> dict[str, Value]:
        return {key: self._value(key, content, question) for key in content if key != _PICTURES}

    def _value(self, key: str, content: Content, question: Question) -> Value:
        value = content[key]
        texts = [value] if isinstance(value, str) else value
        if key == "source" and isinstance(self._tree.get("sources"), Fields):
            texts = [self._source_key(source) for source in texts]
        elif key in _MESSAGES:
            original = self.originals.get(str(content["id"])) if question.literal else question
            placeholders = placeholders_in(question) | placeholders_in(original)
            texts = [escaped(text, placeholders) for text in texts]
        if key == "options" and _PICTURES in content:
            return [
                {"picture": name} if text == name else {"text": text, "picture": name}
                for text, name in zip(texts, content[_PICTURES], strict=True)
            ]
        return texts if len(texts) > 1 else texts[0]

    def _source_key(self, source: str) -> str:
        if source not in self._source_keys:
            key = f"source-{blake2b(source.encode(), digest_size=3).hexdigest()}"
            parts = re.fullmatch(r"(.+), (https?://\S+)", source)
            values = {"title": parts[1], "url": parts[2]} if parts else {"title": source}
            self._yaml.add_field(self._tree, "sources", key, values)
            self._source_keys[source] = key
        return self._source_keys[source]


def _kept_pictures(old: Content, new: Content, question: Question) -> list[str]:
    """Returns the bank's picture for each option. With other words, it might be the wrong one."""
    pictures = dict(zip(map(plain, old["options"]), old[_PICTURES], strict=True))
    kept = [pictures.get(plain(text), "") for text in new.get("options", ())]
    if not (kept and all(kept)):
        problem = f"changes the options of '{old['id']}', which have pictures in the bank"
        hint = "name each option's picture, in columns headed Picture A, Picture B and so on"
        raise clash(question, "option-without-picture", problem, hint)
    return kept


def _after_edit(error: Diagnostic) -> Diagnostic:
    """The edited file is never written, so its line numbers would mislead."""
    return replace(error, span=Span(error.span.file), message=f"after the edit, {error.message}")
