"""Finds translations that were made for the same words under another id, or in another kit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kitpress.kit import Message
from kitpress.kit.languages import Translation, parent_id
from kitpress.kit.message import Role
from kitpress.translation.formats.handout import folded

_SENTENCE = 4  # words; a shorter text, such as "Left" or "Draw", often has several meanings


def same_words(
    messages: Sequence[Message], others: Iterable[Translation], *, asked: bool = False
) -> Iterator[Translation]:
    """Yields a translation for each message whose words one of the others translates.

    It is stale, and so never printed, unless the user `asked` for it and its meaning is clear.
    """
    by_words = defaultdict(list)
    for other in others:
        if other.is_printable:
            by_words[folded(other.source)].append(other)
    prompts = {parent_id(text.id): folded(text) for text in messages if text.role is Role.PROMPT}
    for message in messages:
        alike = by_words.get(folded(message), [])
        if message.role in (Role.CHOICE, Role.ANSWER):  # it means what its question makes it mean
            question = by_words.get(prompts.get(parent_id(message.id), ""), [])
            homes = {parent_id(other.id) for other in question}
            clear = [other for other in alike if parent_id(other.id) in homes]
        else:
            clear = [other for other in alike if other.id == message.id]
            clear = clear or alike * (len(message.split()) >= _SENTENCE)
        if alike and (clear or message.role is not Role.LETTER):
            is_draft = asked and len({other.text for other in clear}) == 1
            found = (clear or alike)[0]
            yield Translation(
                message.id,
                str(message),
                found.text,
                "draft" if is_draft else "stale",
                found.span,
                role=message.role,
            )
