"""Orders each question's options, so that the right answers spread evenly over the letters."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

from kitpress.quiz.deck.references import names_options
from kitpress.quiz.question import Question, plain

Order: TypeAlias = tuple[int, ...]  # for each place on the card, the option's place in the file

# "All of the above", "none of these" and "both", in the languages that our users write.
_ABOUT_THE_OTHERS = re.compile(
    r"\b(?:(all|none|any|both|either|neither)( \w+){0,3} "
    r"(above|below|these|them|those|preceding|options|answers)\b"
    r"|^(all|none|both|neither|all are (correct|true|right|wrong|false))$"
    r"|(semua|tidak ada|tiada|bukan)( \w+){0,3} (benar|betul|salah|di ?atas)\b"
    r"|^(keduanya|semuanya)"
    r"|(toutes?|tous|aucune?)\b.*\b(ci-dessus|précédent|réponses?)|^les deux$"
    r"|(todas?|todos|ningun[ao]|nenhuma?)\b.*"
    r"\b(anteriores|acima|alternativas|correctas|corretas)|^amb[ao]s$"
    r"|(alle|keine|nichts)\b.*\b(genannten|antworten|obigen|davon)"
    r"|(lahat|wala) (ng|sa) (nabanggit|itaas)|(yote|zote) (hapo juu|ni sahihi))"
    r"|tất cả (các )?(ý|đáp án|phương án)|không có đáp án"
    r"|ما سبق|مما سبق|ما ذكر|مما ذكر|جميع الإجابات|همه موارد|هیچ.?کدام|مندرجہ بالا"
    r"|उपरोक्त|उपर्युक्त|इनमें से|ये सभी|উপরের|மேற்கூறிய|மேற்கண்ட|ඉහත"
    r"|ทุกข้อ|ไม่มีข้อ|以上[皆都均全]|上述|上記|все (выше)?перечисленн|ничего из"
)
_NUMBER = re.compile(r"\d+")
_TRUE_OR_FALSE = frozenset(
    "true yes benar betul ya vrai oui verdadero verdadeiro sí sim wahr richtig ja đúng tama kweli "  # noqa: SIM905
    "صح صحيح نعم सही ถูก จริง 对 對 是 正确".split()
)


def movable(question: Question) -> list[int]:
    """Returns the positions of the options that may be shuffled."""
    options = question.options
    plains = [plain(option) for option in options]
    if len(options) == 2 and not _TRUE_OR_FALSE.isdisjoint(plains):
        return []
    if names_options(question):
        return []
    about_others = [at for at, text in enumerate(plains) if _ABOUT_THE_OTHERS.search(text)]
    # "Above" means the same only while the same options stay above it.
    free = list(range(about_others[0] if about_others else len(options)))
    return [] if all(_NUMBER.search(options[at]) for at in free) else free


def shuffled(
    questions: Sequence[Question], seed: str, kept: Mapping[str, Order] = {}
) -> list[Order]:
    """Returns an order for each question. Those in `kept`, by id, stay as they were printed."""
    orders = [kept.get(question.id, tuple(range(len(question.options)))) for question in questions]
    places = [[] if question.id in kept else movable(question) for question in questions]
    right_at: defaultdict[int, Counter[int]] = defaultdict(Counter)  # by the number of options
    turns = Random(f"turns {seed}")
    # Count the fixed questions first. Take the rest at random, or the key would read ABCABC.
    for at in sorted(range(len(questions)), key=lambda at: (bool(places[at]), turns.random())):
        question, free = questions[at], places[at]
        rights = [
            place for place, option in enumerate(question.options) if option in question.answers
        ]
        counts = right_at[len(question.options)]
        if free:
            rng = Random(f"options {seed} {at}")
            order = sorted(free, key=lambda _: rng.random())
            if len(rights) == 1 and rights[0] in free:
                rarest = min(free, key=lambda place: (counts[place], rng.random()))
                order.remove(rights[0])
                order.insert(rarest, rights[0])
            orders[at] = (*order, *range(len(free), len(question.options)))
        counts.update(orders[at].index(right) for right in rights)
    return orders
