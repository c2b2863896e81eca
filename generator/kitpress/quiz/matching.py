"""Finds the question of a bank that each incoming question replaces."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from kitpress.diagnostics import InputError, Subject, fault
from kitpress.quiz.content import Content, content_of
from kitpress.quiz.question import Identity, Question, identity, plain
from kitpress.quiz.readers.ids import is_automatic

_LIKE_A_TYPING_MISTAKE = 0.85  # how alike two answers are, from 0 to 1


class UnclearMatchError(InputError):
    """A question may be a new one, or may be meant to replace the bank's question `rival`."""

    def __init__(self, error: InputError, rival: Content) -> None:
        super().__init__(error.diagnostics)
        self.rival = str(rival["id"])


class Matcher:
    """Matches by id, or else by content. Equal words alone do not make two questions one."""

    def __init__(self, bank: Iterable[Content], incoming: Sequence[Content]) -> None:
        self._by_id = {_id(old): old for old in bank}
        self._by_words: defaultdict[str, list[Content]] = defaultdict(list)
        for old in self._by_id.values():
            self._by_words[plain(str(old["text"]))].append(old)
        self._incoming = {_id(new): _identity(new) for new in incoming}
        self._asked = set(self._incoming.values())

    def match(self, question: Question) -> Content | None:
        """Returns the question that this one replaces. Raises InputError if that is not clear."""
        new = content_of(question)
        by_id, alike = self._by_id.get(_id(new)), self._by_words[plain(str(new["text"]))]
        # Another incoming question may be about to change the bank's.
        now = {_id(old): self._incoming.get(_id(old), _identity(old)) for old in alike}
        same = [old for old in alike if now[_id(old)] == _identity(old) == _identity(new)]
        if by_id and same and same[0] is not by_id:
            problem = f"asks the same as the bank's question '{same[0]['id']}'"
            hint = "change its words, or give it that id to replace that question"
            raise UnclearMatchError(clash(question, "duplicate-question", problem, hint), same[0])
        if by_id and not same and is_automatic(question.id) and not _may_replace(by_id, new):
            problem = f"has the id of another question in the bank, {_subject(by_id)}"
            hint = "give it an id of its own to add it; to replace that one, delete it first"
            raise UnclearMatchError(clash(question, "repeated-id", problem, hint), by_id)
        if by_id or same:
            return by_id or same[0]
        free = (old for old in alike if _id(old) not in self._incoming)
        return _earlier_version(question, [o for o in free if _identity(o) not in self._asked])


def clash(question: Question, code: str, problem: str, hint: str) -> InputError:
    subject = question.subject
    return fault(question.span, code, f"{subject} {problem}", hint, subject=subject)


def _earlier_version(question: Question, alike: list[Content]) -> Content | None:
    """Returns the question with the same words of which this one is a correction."""
    new = content_of(question)
    near = [old for old in alike if not _pictures_differ(old, new) and _share_options(old, new)]
    if not is_automatic(question.id):
        near = [old for old in near if _options(old) == _options(new)]
    if len(near) == 1 and (_options(near[0]) == _options(new) or _answers_agree(near[0], new)):
        return near[0]
    if near:
        ids = " or ".join(f"'{old['id']}'" for old in near)
        problem = f"may be a new question, or a correction of the bank's question {ids}"
        hint = "give it that id to replace that question, or an id of its own to add it"
        raise UnclearMatchError(clash(question, "duplicate-question", problem, hint), near[0])
    return None


def _may_replace(old: Content, new: Content) -> bool:
    """Many sheets number their rows, so an equal number does not mean the same question."""
    if _pictures_differ(old, new) and old["answer"] != new["answer"]:
        return False
    if not str(new["id"]).isdecimal():
        return True
    same_words = plain(str(old["text"])) == plain(str(new["text"]))
    if not _options(old) and not _options(new):
        return same_words or old["answer"] == new["answer"]
    return bool(_options(old) & _options(new)) and (same_words or len(_options(old)) > 2)


def _share_options(old: Content, new: Content) -> bool:
    """Checks whether at least half of the options are in both."""
    before, after = _options(old), _options(new)
    return 2 * len(before & after) >= max(len(before), len(after))


def _answers_agree(old: Content, new: Content) -> bool:
    before, after = (plain(" ".join(sorted(content["answer"]))) for content in (old, new))
    return SequenceMatcher(None, before, after).ratio() >= _LIKE_A_TYPING_MISTAKE


def _pictures_differ(old: Content, new: Content) -> bool:
    return "picture" in old and "picture" in new and old["picture"] != new["picture"]


def _options(content: Content) -> frozenset[str]:
    return _identity(content)[1]


def _identity(content: Content) -> Identity:
    picture, of_options = str(content.get("picture", "")), content.get("option_pictures", ())
    return identity(str(content["text"]), content.get("options", ()), picture, of_options)


def _id(content: Content) -> str:
    return str(content["id"]).casefold()


def _subject(content: Content) -> Subject:
    return Subject("", str(content["text"]))
