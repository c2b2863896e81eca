"""The letters and words with which people lay out a quiz, in the languages of our users."""

import unicodedata
from functools import lru_cache

DIGITS = tuple("123456789")
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
ALPHABETS = (
    DIGITS,
    ROMAN,
    *(
        tuple(letters.split())
        for letters in (
            "a b c d e f g h i j",
            "а б в г д е ж",
            "α β γ δ ε",
            "ا ب ج د ه و ز",
            "ا ب ت ث ج ح",
            "ا ب پ ت ث ج",
            "א ב ג ד ה ו",
            "क ख ग घ ङ च",
            "अ ब स द",
            "अ ब क ड",
            "अ आ इ ई उ ऊ",
            "ক খ গ ঘ ঙ চ",
            "அ ஆ இ ஈ உ ஊ",
            "అ ఆ ఇ ఈ ఉ ఊ",
            "ก ข ค ง จ ฉ",
            "ក ខ គ ឃ ង ច",
            "က ခ ဂ ဃ င စ",
            "甲 乙 丙 丁 戊 己",
            "ア イ ウ エ オ カ",
            "가 나 다 라 마 바",
        )
    ),
)
_SPELLINGS = {"أ": "ا", "إ": "ا", "الف": "ا", "هـ": "ه", "ہ": "ه", "جـ": "ج"}

QUESTION = (
    "question|ques|qn|q|no|nomor|soal|soalan|pertanyaan|pregunta|pergunta|questão|frage|tanong"
    "|swali|câu hỏi|câu|вопрос|السؤال|سؤال|سوال|س|प्रश्न|প্রশ্ন|கேள்வி|ప్రశ్న|ข้อที่|ข้อ|សំណួរ|問題|问题|問|第"
)
ANSWER = (
    r"(?:the )?(?:correct |right )?answers?(?: keys?)?|correct(?: option)?|ans|key|solutions?"
    "|kunci jawaban|kunci|jawaban(?: yang)? benar|jawaban|jawapan|jawab"
    "|respuestas?(?: correctas?)?|respostas?(?: corretas?)?|gabarito|(?:bonne )?r[ée]ponses?"
    "|(?:richtige )?antwort(?:en)?|lösung(?:en)?|(?:tamang )?sagot|jibu|majibu|đáp án|cevap"
    "|(?:правильный )?ответы?|ال[إا]جاب[ةه](?: الصحيحة)?|الإجابات|الجواب|جواب|پاسخ|(?:सही )?उत्तर"
    "|(?:সঠিক )?উত্তর|விடை|பதில்|జవాబు|సమాధానం|คำตอบ|เฉลย|ตอบ|ចម្លើយ|(?:正确|正確)?答案|正解|答え|정답"
)
FIELDS = {
    "explanation": (
        "explanation|rationale|reason|feedback|why|penjelasan|pembahasan|alasan|explicación"
        "|explicação|explication|erklärung|paliwanag|maelezo|giải thích|объяснение|пояснение"
        "|الشرح|التفسير|وضاحت|व्याख्या|स्पष्टीकरण|ব্যাখ্যা|விளக்கம்|వివరణ|คำอธิบาย|解析|解説|해설"
    ),
    "topic": "topic|category|topik|kategori|tema|thème|thema|тема|الموضوع|विषय|বিষয়|หัวข้อ",
    "level": "level|difficulty|tingkat|nivel|nível|niveau|уровень|المستوى|स्तर|ระดับ",
    "source": "sources?|reference|sumber|fuente|fonte|quelle|источник|المصدر|स्रोत|ที่มา",
    "picture": "picture|image|gambar|imagen|imagem|bild",
}
RIGHT = (
    "correct(?: answer)?|right answer|answer|benar|betul|jawaban|correct[aoe]|corret[ao]|richtig"
    "|tama|sahihi|đúng|верно|правильно|صحيح|صحيحة|सही|সঠিক|ถูก|正确|正確|正解"
)
AND = "and|dan|y|e|et|und|at|na|và|и|و|और|এবং|และ|和"
TRUE_FALSE = (
    ("True", "False"),
    ("Benar", "Salah"),
    ("Verdadero", "Falso"),
    ("Vrai", "Faux"),
    ("Wahr", "Falsch"),
    ("Đúng", "Sai"),
    ("Верно", "Неверно"),
    ("صح", "خطأ"),
    ("सत्य", "असत्य"),
    ("সত্য", "মিথ্যা"),
    ("ถูก", "ผิด"),
)
YES_NO = (("Yes", "No"), ("Ya", "Tidak"), ("Oui", "Non"), ("Sim", "Não"), ("نعم", "لا"))


@lru_cache(maxsize=512)
def plain_label(label: str) -> str:
    """Returns the usual spelling of a label: `Ｂ` is `b`, and `३` is `3`."""
    label = unicodedata.normalize("NFKC", label).casefold()
    return str(int(label)) if label.isdecimal() and len(label) < 9 else _SPELLINGS.get(label, label)


@lru_cache(maxsize=512)
def labels_after(labels: tuple[str, ...]) -> frozenset[str]:
    """Returns the labels that the next option may have."""
    count = len(labels)
    return frozenset(
        letters[count]
        for letters in ALPHABETS
        if letters[:count] == labels and len(letters) > count
    )
