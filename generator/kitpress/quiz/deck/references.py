"""Finds where a question refers to its options by letter or by position.

Such options must not be shuffled. An unclear case counts too: a missed one prints a wrong key.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.question import Question


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_LETTERS = _set(
    "a b c d e f а б в г д е α β γ δ ε ζ ا ب ج د ه א ב ג ד ה ו क ख ग घ ङ च अ ब स द ক খ গ ঘ ঙ চ "
    "அ ஆ இ ஈ உ ஊ ก ข ค ง จ ฉ ກ ຂ ຄ ງ ຈ ສ ក ខ គ ឃ ង ច က ခ ဂ ဃ င စ ሀ ለ ሐ መ ሠ ረ 甲 乙 丙 丁"
)
_SPELLINGS = {"أ": "ا", "إ": "ا", "الف": "ا", "هـ": "ه", "ہ": "ه", "جـ": "ج"}
_NUMERALS = _set("1 2 3 4 5 6 i ii iii iv v vi")
_AND = _set(
    ", ، 、 & + / and or nor dan atau et ou ni y e o und oder và hoặc at na au и или і και "
    "و أو اور یا और या तथा एवं र ও এবং மற்றும் และ หรือ กับ ແລະ និង 和 与 與 或 及 と"
)
_OPTION = _set(
    "option options answer answers choice choices alternative alternatives response statement "
    "statements letter pilihan jawaban jawapan opsi réponse réponses choix proposition opción "
    "opciones respuesta respuestas opção opções resposta respostas alternativa alternativas letra "
    "antwort antworten sagot jibu chaguo án вариант варианты варианте ответ ответы ответе "
    "خيار الخيار الخياران الخيارين الاختيار الإجابة الاجابة الإجابتان الجواب جواب گزینه پاسخ آپشن "
    "विकल्प उत्तर বিকল্প উত্তর অপশন விடை பதில் ข้อ ตัวเลือก คำตอบ 选项 選項 答案 選択肢"
)
_ORDINALS = _set(
    "first second third fourth fifth sixth last final previous preceding next top bottom middle "
    "st nd rd th pertama kedua ketiga keempat kelima terakhir sebelumnya premier première premiers "
    "premières deuxième seconde troisième quatrième dernier dernière derniers dernières précédente "
    "primer primera primero primeras primeros segunda segundo tercera tercero cuarta última último "
    "últimas últimos anterior primeira primeiro primeiras terceira terceiro quarta erste ersten "
    "zweite zweiten dritte dritten vierte letzte letzten unang ikalawang pangalawang ikatlong "
    "huling kwanza pili tatu mwisho nhất đầu thứ cuối первый первые первом второй втором третий "
    "третьем четвёртый последний الأول الأولى الأولان الأولين الثاني الثانية الثالث الثالثة الرابع "
    "الرابعة الأخير الأخيرة اول دوم سوم چهارم آخر پہلا دوسرا تیسرا آخری पहला पहले पहिलो दूसरा "
    "दूसरे दोस्रो तीसरा तीसरे चौथा अंतिम প্রথম দ্বিতীয় তৃতীয় চতুর্থ শেষ முதல் இரண்டாவது மூன்றாவது "
    "கடைசி แรก สุดท้าย ที่สอง ที่สาม ที่สี่ 第 最后 最後 最初 番目"
)
_COUNTS = _set(
    "two three four five dua tiga empat deux trois quatre dos tres cuatro duas dois três quatro "
    "zwei drei vier beiden два три оба दोनों तीनों चारों"
)
_ALL = _set("all both neither either only semua hanya les tous toutes las los as os alle все")
_FILLERS = _set("is was no number nomor numéro número nummer رقم ที่ số номер")
# What is left of a sentence when the word "option" is understood.
_UNDERSTOOD = re.compile(
    r"\b(?:the (?:former|latter|(?:first|second|third|fourth|last|previous) "
    r"(?:ones?|is|was|and|or|(?:two|three) (?:are|were))\b)"
    r"|(?-i:[A-F] (?:only|is|was|would)\b|(?:[Bb]oth|[Nn]either|[Oo]nly|[Nn]ot) [A-F]\b))"
    r"|\([a-f]\)",
    re.IGNORECASE,
)
_COUNTED_OTHERS = re.compile(
    r"\b(?:previous|preceding|foregoing|former|latter|sebelumnya)\b"
    r"|\b(?:both|neither|either|two|three)\b.*\b(?:above|below|these|those)\b"
    r"|^(?:keduanya|ketiganya|keempatnya)|[前后後][两兩二三]"
)
# Scripts that put no space between words. It is far quicker if each choice starts with a letter.
_JOINED = re.compile(
    "และ|หรือ|กับ|ข้อ|ตัวเลือก|คำตอบ|แรก|สุดท้าย|ที่(?:สอง|สาม|สี่)?|ทั้ง|ແລະ|និង|和|与|與|或|及|と|第"
    r"|选项|選項|答案|選択肢|最[后後初]|番目|و(?<!\S.)(?=[بجد](?!\w))"
)
_WORD = re.compile(r"""[a-zß-ɏḀ-ỿ]+|\d+|[,،、&+/]|[^\s\d!-~،、。।؟‘’“”«»]+""")


@lru_cache(maxsize=16)  # several tests read each text of a question
def _words(text: str) -> Sequence[str]:
    text = unicodedata.normalize("NFC", text).lower()
    if text.isascii():
        return _WORD.findall(text)
    return [
        str(int(word)) if len(word) == 1 and word.isdecimal() else _SPELLINGS.get(word, word)
        for word in _WORD.findall(_JOINED.sub(lambda found: f" {found[0]} ", text))
    ]


def _labels(words: Sequence[str], labels: frozenset[str]) -> list[str]:
    """Returns the letters that name options, as in "A and B" or "option C"."""
    if labels.isdisjoint(words):
        return []
    words = [word for word in words if word not in _FILLERS]
    found = []
    for at, word in enumerate(words):
        if word in labels and at:
            other = words[at - 2] if at > 1 else word
            if words[at - 1] in _OPTION:
                found.append(word)
            elif words[at - 1] in _AND and other in labels and other != word:
                found += [other, word]
    return found


def _names_a_place(text: str) -> bool:
    words = _words(text)
    if _labels(words, _LETTERS) or _UNDERSTOOD.search(text):
        return True
    return not _OPTION.isdisjoint(words) and any(
        not _ORDINALS.isdisjoint(words[max(at - 3, 0) : at + 3])
        or not _NUMERALS.isdisjoint(words[at + 1 : at + 3])
        for at, word in enumerate(words)
        if word in _OPTION
    )


def _stands_for_others(option: str) -> bool:
    """Whether the text names options by position, like "1 and 2" or "The first two"."""
    words = _words(option)
    return bool(
        _labels(words, _NUMERALS)
        or _COUNTED_OTHERS.search(option.lower())
        or (not _COUNTS.isdisjoint(words) and any(w in _ORDINALS or w in _ALL for w in words))
        or (not _NUMERALS.isdisjoint(words) and not _ALL.isdisjoint(words))
        or len(_ORDINALS.intersection(words)) > 1
    )


def names_options(question: Question) -> bool:
    """Whether any new order of the options might change what the card says."""
    texts = (question.text, question.explanation or "", *question.options)
    return any(map(_names_a_place, texts)) or any(map(_stands_for_others, question.options))


def check_letters(questions: Sequence[Question], printed: Sequence[str], report: Report) -> None:
    """Warns when a question names options by letters that its card does not print."""
    known = {word for letter in printed for word in _words(letter)}
    label_words = _NUMERALS | _AND | _ALL | _OPTION
    for question in questions:
        if not question.options:
            continue
        numbered = not all(any(map(str.isdecimal, option)) for option in question.options)
        for text in filter(None, (question.text, *question.options, question.explanation)):
            words = _words(text)
            only_labels = numbered and label_words.issuperset(words)
            named = _labels(words, _LETTERS | _NUMERALS if only_labels else _LETTERS)
            if not known.issuperset(named):
                letters = ", ".join(printed[: len(question.options)])
                message = f"'{text[:60]}' seems to name options, but the card labels them {letters}"
                hint = (
                    "use those letters or the options' own words",
                    Choose("language", purpose="if the language is wrong"),
                )
                report.warning(text.span, "other-letters", message, *hint)
