"""The words that people use in question tables, in our users' languages."""

import re
import unicodedata
from collections.abc import Mapping

# Latin accents, Arabic vowel signs and hamzas, and marks that cannot be seen.
_IGNORED = re.compile("[\u0300-\u036f\u0640\u064b-\u0655\u200b-\u200f\u202a-\u202e\ufeff]")
_BREAKS = re.compile(r"[\s_./:*?#'’-]+")


def folded(text: str) -> str:
    """Removes case, accents and punctuation, so that all spellings of a word are equal."""
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _BREAKS.sub("", unicodedata.normalize("NFC", bare)).replace("đ", "d")


def _meanings(**lists: str) -> Mapping[str, str]:
    return {folded(word): meaning for meaning, words in lists.items() for word in words.split(",")}


HEADINGS = _meanings(
    question="""question, questions, question text, q, prompt, stem, statement, front, term,
        pertanyaan, soal, teks soal, butir soal, pernyataan, soalan, énoncé, recto, pregunta,
        preguntas, enunciado, pergunta, questão, frage, fragetext, vorderseite, vraag, domanda,
        вопрос, سؤال, السؤال, نص السؤال, الأسئلة, سوال, प्रश्न, सवाल, คำถาม, โจทย์, ข้อคำถาม,
        问题, 問題, 题目, 題目, 题干, 題幹, 题目内容, 題目內容, 質問, 問題文, 設問, 문제, 질문,
        câu hỏi, nội dung câu hỏi, tanong, katanungan, swali, maswali, கேள்வி, வினா, প্রশ্ন,
        ප්‍රශ්නය, ప్రశ్న, សំណួរ""",
    option="""option, options, opt, choice, choices, answer option, answer options,
        answer choice, answer choices, alternative, alternatives, pilihan, opsi, pil,
        pilihan jawaban, opsi jawaban, pilihan jawapan, choix, proposition, opción, opciones,
        alternativa, opção, opções, auswahl, antwortmöglichkeit, optie, opzione, вариант, خيار,
        الخيار, اختيار, الاختيار, الخيارات, विकल्प, ตัวเลือก, ตัวเลือกที่, 选项, 選項, 選択肢,
        보기, 선택지, lựa chọn, phương án, pagpipilian, opsyon, chaguo, விருப்பம், தெரிவு,
        தேர்வு, বিকল্প, অপশন, විකල්පය, තේරීම, ఎంపిక, ជម្រើស""",
    answer="""answer, answers, ans, back, definition, response, jawaban, jawab, jawapan,
        réponse, réponses, verso, respuesta, resposta, antwort, rückseite, antwoord, risposta,
        ответ, جواب, الجواب, إجابة, الإجابة, उत्तर, जवाब, คำตอบ, 答案, 答え, 解答, 回答, 답,
        đáp án, trả lời, câu trả lời, sagot, jibu, பதில், விடை, উত্তর, පිළිතුර, సమాధానం, ចម្លើយ""",
    right="""correct, correct answer, correct answers, correct option, correct options,
        correct choice, correct ans, correct letter, correct index, correct answer index,
        answer index, right, right answer, key, answer key, solution, kunci, kunci jawaban,
        benar, jawaban benar, jawaban yang benar, betul, jawapan betul, jawapan yang betul,
        kunci jawapan, bonne réponse, bonnes réponses, réponse correcte, correcte, corrigé,
        correcta, respuesta correcta, opción correcta, clave, solución, correta,
        resposta correta, resposta certa, alternativa correta, gabarito, richtig,
        richtige antwort, lösung, korrekt, juiste antwoord, risposta corretta, правильный ответ,
        الإجابة الصحيحة, الجواب الصحيح, درست جواب, सही उत्तर, सही जवाब, सही विकल्प, เฉลย,
        คำตอบที่ถูก, คำตอบที่ถูกต้อง, ข้อที่ถูก, 正确答案, 正確答案, 参考答案, 标准答案, 正解,
        正答, 정답, đáp án đúng, câu trả lời đúng, tamang sagot, jibu sahihi, சரியான பதில்,
        சரியான விடை, সঠিক উত্তর, නිවැරදි පිළිතුර, సరైన సమాధానం, ចម្លើយត្រឹមត្រូវ""",
    wrong="""wrong, wrong answer, wrong answers, wrong option, incorrect, incorrect answer,
        incorrect answers, incorrect option, false answer, distractor, distractors, salah,
        jawaban salah, pengecoh, jawapan salah, mauvaise réponse, réponse incorrecte,
        distracteur, incorrecta, respuesta incorrecta, incorreta, errada, resposta errada,
        resposta incorreta, falsch, falsche antwort, неправильный ответ, إجابة خاطئة,
        الإجابة الخاطئة, गलत उत्तर, คำตอบที่ผิด, ตัวลวง, 错误答案, 錯誤答案, 不正解, 誤答, 오답,
        đáp án sai, maling sagot, jibu lisilo sahihi, தவறான பதில், தவறான விடை, ভুল উত্তর,
        වැරදි පිළිතුර""",
    also="also, also accept, accepted answers, other answers, 多組答案, 多组答案",
    explanation="""explanation, answer explanation, feedback, rationale, reason, why,
        penjelasan, pembahasan, penerangan, huraian, explication, explicación, explicação,
        justificativa, erklärung, begründung, الشرح, شرح, التفسير, व्याख्या, स्पष्टीकरण,
        คำอธิบาย, 解析, 解释, 解釋, 答案解析, 解説, 해설, giải thích, paliwanag, maelezo,
        விளக்கம், ব্যাখ্যা, පැහැදිලි කිරීම""",
    topic="""topic, category, subject, theme, topik, kategori, tema, materi, sujet, catégorie,
        categoría, assunto, thema, kategorie, الموضوع, موضوع, الفئة, विषय, श्रेणी, หัวข้อ, หมวด,
        หมวดหมู่, 主题, 主題, 分类, 分類, 类别, 類別, カテゴリ, カテゴリー, 주제, chủ đề, paksa,
        mada, தலைப்பு, বিষয়, මාතෘකාව""",
    level="""level, difficulty, difficulty level, tingkat, kesulitan, tingkat kesulitan, tahap,
        aras, niveau, difficulté, nivel, dificultad, dificuldade, stufe, schwierigkeit, المستوى,
        الصعوبة, स्तर, कठिनाई, ระดับ, ความยาก, 难度, 難度, 難易度, レベル, 난이도, mức độ,
        độ khó, antas, kiwango, நிலை, স্তর, මට්ටම""",
    source="""source, sources, reference, references, sumber, referensi, rujukan, fuente, fonte,
        quelle, المصدر, المرجع, स्रोत, แหล่งที่มา, ที่มา, อ้างอิง, 来源, 來源, 出处, 出典, 출처,
        nguồn, sanggunian, chanzo, ஆதாரம், উৎস, මූලාශ්‍රය""",
    picture="""picture, image, img, photo, image link, image url, image file, picture url,
        gambar, foto, imej, imagen, imagem, bild, صورة, الصورة, चित्र, รูป, รูปภาพ, ภาพ, 图片,
        圖片, 圖片網址, 图片网址, 图片链接, 画像, 그림, hình ảnh, ảnh, larawan, picha, படம்,
        ছবি, පින්තූරය""",
    type="""type, question type, kind, tipe, jenis, tipe soal, jenis soal, jenis soalan, tipo,
        typ, fragetyp, النوع, نوع السؤال, प्रकार, ประเภท, 题型, 題型, 类型, 種類, 유형, loại,
        uri, aina, வகை, ধরন, වර්ගය""",
    id="id, question id, qid, code, kode, kode soal, id soal, identifiant, código, kennung",
    counter="""no, nr, n°, nº, num, number, question number, question no, q no, s no, sl no,
        sr no, nomor, no soal, bil, numéro, nummer, رقم, الرقم, क्रमांक, ข้อ, ข้อที่, ลำดับ,
        序号, 序號, 题号, 題號, 番号, 번호, stt, blg, namba, எண், নং, අංකය""",
)

KINDS = _meanings(
    truth="""true false, true or false, tf, boolean, yes no, benar salah, betul salah,
        vrai faux, verdadero falso, verdadeiro falso, wahr falsch, richtig falsch, صح أو خطأ,
        सही गलत, ถูกผิด, 判断题, 判斷題, 是非題, 正誤, đúng sai, tama o mali""",
    choice="""multiple choice, single choice, multichoice, choice, mc, mcq, checkbox,
        multi select, text choice, pilihan ganda, pg, qcm, opción múltiple, múltipla escolha,
        ปรนัย, 单选题, 多选题, 選擇題, trắc nghiệm""",
    pictured="image choice, picture choice",
    open="""open, open ended, essay, short answer, free text, fill blank, fill in,
        fill in the blank, fill in the blanks, esai, essai, esei, uraian, isian, isian singkat,
        ouverte, abierta, aberta, dissertativa, offen, مقالي, อัตนัย, 简答题, 簡答題, 問答題,
        填空题, 填充題, 記述, tự luận""",
    unprintable="""poll, survey, draw, match, matching, order, ordering, reorder, word cloud,
        slide, drag and drop, hotspot, audio response, video response, menjodohkan""",
)

TRUE_FALSE = (
    *(("True", "False"), ("Benar", "Salah"), ("Betul", "Salah"), ("Vrai", "Faux")),
    *(("Verdadero", "Falso"), ("Verdadeiro", "Falso"), ("Richtig", "Falsch"), ("Wahr", "Falsch")),
    *(("صح", "خطأ"), ("صحيح", "خطأ"), ("सही", "गलत"), ("सत्य", "असत्य"), ("ถูก", "ผิด")),
    *(("จริง", "เท็จ"), ("正确", "错误"), ("正確", "錯誤"), ("对", "错"), ("對", "錯"), ("○", "×")),
    *(("Đúng", "Sai"), ("Tama", "Mali"), ("Kweli", "Si kweli"), ("சரி", "தவறு")),
    *(("সত্য", "মিথ্যা"), ("සත්‍ය", "අසත්‍ය")),
)
YES_NO = (
    *(("Yes", "No"), ("Ya", "Tidak"), ("Oui", "Non"), ("Sí", "No"), ("Sim", "Não")),
    *(("Ja", "Nein"), ("نعم", "لا"), ("हाँ", "नहीं"), ("ใช่", "ไม่ใช่"), ("是", "否")),
)

# A letter has the same place in every alphabet that holds it.
_ALPHABETS = (
    *("abcdefgh", "ابجدهو", "กขคงจฉ", "कखगघङच", "अबसद", "কখগঘঙচ", "அஆஇஈஉஊ", "අආඇඈ"),
    *("甲乙丙丁戊己", "アイウエオカ", "가나다라마바", "абвгде"),
)
LETTERS: Mapping[str, int] = {
    letter: place for alphabet in _ALPHABETS for place, letter in enumerate(alphabet)
}

HELP_SHEETS = frozenset(
    _meanings(
        help="example, examples, sample, help, instructions, read me, contoh, petunjuk, exemples"
    )
)
