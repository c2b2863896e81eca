# The words that kitpress knows in question files, by language. Commas separate the words.
# docs/question-files.md says what each list is for, and how to add words in a file of your own.
# Where two languages share a word, the earlier language decides what it means.

en:
  heading-question: question, questions, question text, q, prompt, stem, statement, front, term
  heading-option: option, options, opt, choice, choices, answer option, answer options,
    answer choice, answer choices, alternative, alternatives
  heading-answer: answer, answers, ans, back, definition, response
  heading-right: correct, correct answer, correct answers, correct option, correct options,
    correct choice, correct ans, correct letter, correct index, correct answer index, answer index,
    right, right answer, key, answer key, solution
  heading-wrong: wrong, wrong answer, wrong answers, wrong option, incorrect, incorrect answer,
    incorrect answers, incorrect option, false answer, distractor, distractors
  heading-also: also, also accept, accepted answers, other answers
  heading-explanation: explanation, answer explanation, feedback, rationale, reason, why
  heading-topic: topic, category, subject, theme
  heading-level: level, difficulty, difficulty level
  heading-source: source, sources, reference, references
  heading-picture: picture, image, img, photo, image link, image url, image file, picture url
  heading-type: type, question type, kind
  heading-id: id, question id, qid, code
  heading-counter: no, nr, n°, nº, num, number, question number, question no, q no, s no, sl no,
    sr no
  type-truth: true false, true or false, tf, boolean, yes no, benar salah
  type-choice: multiple choice, single choice, multichoice, choice, mc, mcq, checkbox, multi select,
    text choice, pilihan ganda
  type-pictured: image choice, picture choice
  type-open: open, open ended, essay, short answer, free text, fill blank, fill in,
    fill in the blank, fill in the blanks
  type-unprintable: poll, survey, draw, match, matching, order, ordering, reorder, word cloud,
    slide, drag and drop, hotspot, audio response, video response
  help-sheet: example, examples, sample, help, instructions, read me
  label-question: question, ques, qn, q, no
  label-answer: answer, answer key, answer keys, answers, answers key, answers keys, correct answer,
    correct answer key, correct answer keys, correct answers, correct answers key,
    correct answers keys, right answer, right answer key, right answer keys, right answers,
    right answers key, right answers keys, the answer, the answer key, the answer keys, the answers,
    the answers key, the answers keys, the correct answer, the correct answer key,
    the correct answer keys, the correct answers, the correct answers key, the correct answers keys,
    the right answer, the right answer key, the right answer keys, the right answers,
    the right answers key, the right answers keys, correct, correct option, ans, key, solution,
    solutions, kunci jawaban
  label-explanation: explanation, rationale, reason, feedback, why
  label-topic: topic, category
  label-level: level, difficulty
  label-source: source, sources, reference
  label-picture: picture, image
  right-mark: correct, correct answer, right, right answer, answer
  and: and
  true-false: True/False
  yes-no: Yes/No
  letters: a b c d e f g h i j
  joining: and, or, nor
  option: option, options, answer, answers, choice, choices, alternative, alternatives, response,
    statement, statements, letter
  ordinal: first, second, third, fourth, fifth, sixth, last, final, previous, preceding, next, top,
    bottom, middle, st, nd, rd, th
  count: two, three, four, five
  all: all, both, neither, either, only
  filler: is, was, no, number
  about-others:
    - '\b(all|none|any|both|either|neither)( \w+){0,3} (above|below|these|them|those|preceding|options|answers)\b'
    - '^(all|none|both|neither|all are (correct|true|right|wrong|false))$'

id:
  heading-question: pertanyaan, soal, teks soal, butir soal, pernyataan
  heading-option: pilihan, opsi, pil, pilihan jawaban, opsi jawaban
  heading-answer: jawaban, jawab
  heading-right: kunci, kunci jawaban, benar, jawaban benar, jawaban yang benar
  heading-wrong: salah, jawaban salah, pengecoh
  heading-explanation: penjelasan, pembahasan
  heading-topic: topik, kategori, tema, materi
  heading-level: tingkat, kesulitan, tingkat kesulitan
  heading-source: sumber, referensi
  heading-picture: gambar, foto
  heading-type: tipe, jenis, tipe soal, jenis soal
  heading-id: kode, kode soal, id soal
  heading-counter: nomor, no soal
  type-choice: pg
  type-open: esai, essai
  type-unprintable: menjodohkan
  help-sheet: contoh, petunjuk
  label-question: nomor, soal, pertanyaan
  label-answer: kunci, jawaban benar, jawaban yang benar, jawaban, jawab
  label-explanation: penjelasan, pembahasan, alasan
  label-topic: topik, kategori, tema
  label-level: tingkat
  label-source: sumber
  label-picture: gambar
  right-mark: benar, jawaban
  and: dan
  true-false: Benar/Salah
  yes-no: Ya/Tidak
  joining: dan, atau
  option: pilihan, jawaban, opsi
  ordinal: pertama, kedua, ketiga, keempat, kelima, terakhir, sebelumnya
  count: dua, tiga, empat
  all: semua, hanya
  filler: nomor
  about-others:
    - '\b(semua|tidak ada|tiada|bukan)( \w+){0,3} (benar|betul|salah|di ?atas)\b'
    - '^(keduanya|semuanya)'

ms:
  heading-question: soalan
  heading-option: pilihan jawapan
  heading-answer: jawapan
  heading-right: betul, jawapan betul, jawapan yang betul, kunci jawapan
  heading-wrong: jawapan salah
  heading-explanation: penerangan, huraian
  heading-level: tahap, aras
  heading-source: rujukan
  heading-picture: imej
  heading-type: jenis soalan
  heading-counter: bil
  type-truth: betul salah
  type-open: esei, uraian, isian, isian singkat
  label-question: soalan
  label-answer: jawapan
  right-mark: betul
  true-false: Betul/Salah
  option: jawapan

fr:
  heading-question: énoncé, recto
  heading-option: choix, proposition
  heading-answer: réponse, réponses, verso
  heading-right: bonne réponse, bonnes réponses, réponse correcte, correcte, corrigé
  heading-wrong: mauvaise réponse, réponse incorrecte, distracteur
  heading-explanation: explication
  heading-topic: sujet, catégorie
  heading-level: niveau, difficulté
  heading-id: identifiant
  heading-counter: numéro
  type-truth: vrai faux
  type-choice: qcm
  type-open: ouverte
  help-sheet: exemples
  label-answer: réponse, réponses, reponse, reponses, bonne réponse, bonne reponse, bonnes réponses
  label-explanation: explication
  label-topic: thème
  label-level: niveau
  and: et
  true-false: Vrai/Faux
  yes-no: Oui/Non
  joining: et, ou, ni
  option: réponse, réponses, choix, proposition
  ordinal: premier, première, premiers, premières, deuxième, seconde, troisième, quatrième, dernier,
    dernière, derniers, dernières, précédente
  count: deux, trois, quatre
  all: les, tous, toutes
  filler: numéro
  about-others:
    - '\b(toutes?|tous|aucune?)\b.*\b(ci-dessus|précédent|réponses?)'
    - '^les deux$'

es:
  heading-question: pregunta, preguntas, enunciado
  heading-option: opción, opciones
  heading-answer: respuesta
  heading-right: correcta, respuesta correcta, opción correcta, clave, solución
  heading-wrong: incorrecta, respuesta incorrecta
  heading-explanation: explicación
  heading-topic: categoría
  heading-level: nivel, dificultad
  heading-source: fuente
  heading-picture: imagen
  heading-type: tipo
  heading-id: código
  type-truth: verdadero falso
  type-choice: opción múltiple
  type-open: abierta
  label-question: pregunta
  label-answer: respuesta, respuestas, respuesta correcta, respuestas correctas
  label-explanation: explicación
  label-level: nivel
  label-source: fuente
  label-picture: imagen
  right-mark: correcta, correcto, correcte
  and: y
  true-false: Verdadero/Falso
  yes-no: Sí/No
  joining: y, o
  option: opción, opciones, respuesta, respuestas
  ordinal: primer, primera, primero, primeras, primeros, segunda, segundo, tercera, tercero, cuarta,
    última, último, últimas, últimos, anterior
  count: dos, tres, cuatro
  all: las, los
  filler: número
  about-others:
    - '\b(todas?|todos|ningun[ao])\b.*\b(anteriores|alternativas|correctas)'
    - '^amb[ao]s$'

pt:
  heading-question: pergunta, questão
  heading-option: alternativa, opção, opções
  heading-answer: resposta
  heading-right: correta, resposta correta, resposta certa, alternativa correta, gabarito
  heading-wrong: incorreta, errada, resposta errada, resposta incorreta
  heading-explanation: explicação, justificativa
  heading-topic: assunto
  heading-level: dificuldade
  heading-source: fonte
  heading-picture: imagem
  type-truth: verdadeiro falso
  type-choice: múltipla escolha
  type-open: aberta, dissertativa
  label-question: pergunta, questão
  label-answer: resposta, respostas, resposta correta, respostas corretas, gabarito
  label-explanation: explicação
  label-level: nível
  label-source: fonte
  label-picture: imagem
  right-mark: correta, correto
  and: e
  true-false: Verdadeiro/Falso
  yes-no: Sim/Não
  joining: e
  option: opção, opções, resposta, respostas, alternativa, alternativas, letra
  ordinal: primeira, primeiro, primeiras, terceira, terceiro, quarta
  count: duas, dois, três, quatro
  all: as, os
  about-others:
    - '\b(todas?|todos|nenhuma?)\b.*\b(anteriores|acima|alternativas|corretas)'

de:
  heading-question: frage, fragetext, vorderseite
  heading-option: auswahl, antwortmöglichkeit
  heading-answer: antwort, rückseite
  heading-right: richtig, richtige antwort, lösung, korrekt
  heading-wrong: falsch, falsche antwort
  heading-explanation: erklärung, begründung
  heading-topic: thema, kategorie
  heading-level: stufe, schwierigkeit
  heading-source: quelle
  heading-picture: bild
  heading-type: typ, fragetyp
  heading-id: kennung
  heading-counter: nummer
  type-truth: wahr falsch, richtig falsch
  type-open: offen
  label-question: frage
  label-answer: antwort, antworten, richtige antwort, richtige antworten, lösung, lösungen
  label-explanation: erklärung
  label-topic: thema
  label-source: quelle
  label-picture: bild
  right-mark: richtig
  and: und
  true-false: Wahr/Falsch, Richtig/Falsch
  yes-no: Ja/Nein
  joining: und, oder
  option: antwort, antworten
  ordinal: erste, ersten, zweite, zweiten, dritte, dritten, vierte, letzte, letzten
  count: zwei, drei, vier, beiden
  all: alle
  filler: nummer, số
  about-others:
    - '\b(alle|keine|nichts)\b.*\b(genannten|antworten|obigen|davon)'

nl:
  heading-question: vraag
  heading-option: optie
  heading-answer: antwoord
  heading-right: juiste antwoord

it:
  heading-question: domanda
  heading-option: opzione
  heading-answer: risposta
  heading-right: risposta corretta

ru:
  heading-question: вопрос
  heading-option: вариант
  heading-answer: ответ
  heading-right: правильный ответ
  heading-wrong: неправильный ответ
  label-question: вопрос
  label-answer: ответ, ответы, правильный ответ
  label-explanation: объяснение, пояснение
  label-topic: тема
  label-level: уровень
  label-source: источник
  right-mark: верно, правильно
  and: и
  true-false: Верно/Неверно
  letters: а б в г д е ж
  joining: и, или
  option: вариант, варианты, варианте, ответ, ответы, ответе
  ordinal: первый, первые, первом, второй, втором, третий, третьем, четвёртый, последний
  count: два, три, оба
  all: все
  filler: номер
  about-others:
    - 'все (выше)?перечисленн'
    - 'ничего из'

ar:
  heading-question: سؤال, السؤال, نص السؤال, الأسئلة
  heading-option: خيار, الخيار, اختيار, الاختيار, الخيارات
  heading-answer: جواب, الجواب, إجابة, الإجابة
  heading-right: الإجابة الصحيحة, الجواب الصحيح
  heading-wrong: إجابة خاطئة, الإجابة الخاطئة
  heading-explanation: الشرح, شرح, التفسير
  heading-topic: الموضوع, موضوع, الفئة
  heading-level: المستوى, الصعوبة
  heading-source: المصدر, المرجع
  heading-picture: صورة, الصورة
  heading-type: النوع, نوع السؤال
  heading-counter: رقم, الرقم
  type-truth: صح أو خطأ
  type-open: مقالي
  label-question: السؤال, سؤال, س
  label-answer: الإجابة, الاجابة, الإجابه, الاجابه, الإجابة الصحيحة, الاجابة الصحيحة,
    الإجابه الصحيحة, الاجابه الصحيحة, الإجابات, الجواب, جواب
  label-explanation: الشرح, التفسير
  label-topic: الموضوع
  label-level: المستوى
  label-source: المصدر
  right-mark: صحيح, صحيحة
  and: و
  true-false: صح/خطأ, صحيح/خطأ
  yes-no: نعم/لا
  letters: ا ب ج د ه و ز, ا ب ت ث ج ح, ا ب پ ت ث ج
  joining: و, أو
  option: خيار, الخيار, الخياران, الخيارين, الاختيار, الإجابة, الاجابة, الإجابتان, الجواب, جواب
  ordinal: الأول, الأولى, الأولان, الأولين, الثاني, الثانية, الثالث, الثالثة, الرابع, الرابعة,
    الأخير, الأخيرة, آخر
  filler: رقم
  about-others:
    - 'ما سبق'
    - 'ما ذكر'
    - 'جميع الإجابات'

fa:
  heading-question: سوال
  label-question: سوال
  label-answer: پاسخ
  joining: یا
  option: گزینه, پاسخ
  ordinal: اول, دوم, سوم, چهارم
  about-others:
    - 'همه موارد'
    - 'هیچ.?کدام'

hi:
  heading-question: प्रश्न, सवाल
  heading-option: विकल्प
  heading-answer: उत्तर, जवाब
  heading-right: सही उत्तर, सही जवाब, सही विकल्प
  heading-wrong: गलत उत्तर
  heading-explanation: व्याख्या, स्पष्टीकरण
  heading-topic: विषय, श्रेणी
  heading-level: स्तर, कठिनाई
  heading-source: स्रोत
  heading-picture: चित्र
  heading-type: प्रकार
  heading-counter: क्रमांक
  type-truth: सही गलत
  label-question: प्रश्न
  label-answer: उत्तर, सही उत्तर
  label-explanation: व्याख्या, स्पष्टीकरण
  label-topic: विषय
  label-level: स्तर
  label-source: स्रोत
  right-mark: सही
  and: और
  true-false: सत्य/असत्य, सही/गलत
  yes-no: हाँ/नहीं
  letters: क ख ग घ ङ च, अ ब स द, अ ब क ड, अ आ इ ई उ ऊ
  joining: और, या, तथा, एवं
  option: विकल्प, उत्तर
  ordinal: पहला, पहले, दूसरा, दूसरे, तीसरा, तीसरे, चौथा, अंतिम
  count: दोनों, तीनों, चारों
  about-others:
    - 'उपरोक्त'
    - 'उपर्युक्त'
    - 'इनमें से'
    - 'ये सभी'

th:
  heading-question: คำถาม, โจทย์, ข้อคำถาม
  heading-option: ตัวเลือก, ตัวเลือกที่
  heading-answer: คำตอบ
  heading-right: เฉลย, คำตอบที่ถูก, คำตอบที่ถูกต้อง, ข้อที่ถูก
  heading-wrong: คำตอบที่ผิด, ตัวลวง
  heading-explanation: คำอธิบาย
  heading-topic: หัวข้อ, หมวด, หมวดหมู่
  heading-level: ระดับ, ความยาก
  heading-source: แหล่งที่มา, ที่มา, อ้างอิง
  heading-picture: รูป, รูปภาพ, ภาพ
  heading-type: ประเภท
  heading-counter: ข้อ, ข้อที่, ลำดับ
  type-truth: ถูกผิด
  type-choice: ปรนัย
  type-open: อัตนัย
  label-question: ข้อที่, ข้อ
  label-answer: คำตอบ, เฉลย, ตอบ
  label-explanation: คำอธิบาย
  label-topic: หัวข้อ
  label-level: ระดับ
  label-source: ที่มา
  right-mark: ถูก
  and: และ
  true-false: ถูก/ผิด, จริง/เท็จ
  yes-no: ใช่/ไม่ใช่
  letters: ก ข ค ง จ ฉ
  joining: และ, หรือ, กับ
  option: ข้อ, ตัวเลือก, คำตอบ
  ordinal: แรก, สุดท้าย, ที่สอง, ที่สาม, ที่สี่
  filler: ที่
  about-others:
    - 'ทุกข้อ'
    - 'ไม่มีข้อ'

zh:
  heading-question: 问题, 問題, 题目, 題目, 题干, 題幹, 题目内容, 題目內容
  heading-option: 选项, 選項
  heading-answer: 答案, 解答, 回答
  heading-right: 正确答案, 正確答案, 参考答案, 标准答案
  heading-wrong: 错误答案, 錯誤答案
  heading-also: 多組答案, 多组答案
  heading-explanation: 解析, 解释, 解釋, 答案解析
  heading-topic: 主题, 主題, 分类, 分類, 类别, 類別
  heading-level: 难度, 難度
  heading-source: 来源, 來源, 出处
  heading-picture: 图片, 圖片, 圖片網址, 图片网址, 图片链接
  heading-type: 题型, 題型, 类型
  heading-counter: 序号, 序號, 题号, 題號
  type-truth: 判断题, 判斷題, 是非題
  type-choice: 单选题, 多选题, 選擇題
  type-open: 简答题, 簡答題, 問答題, 填空题, 填充題
  label-question: 問題, 问题, 第
  label-answer: 答案, 正确答案, 正確答案
  label-explanation: 解析
  right-mark: 正确, 正確
  and: 和
  true-false: 正确/错误, 正確/錯誤, 对/错, 對/錯
  yes-no: 是/否
  letters: 甲 乙 丙 丁 戊 己
  joining: 和, 与, 與, 或, 及
  option: 选项, 選項, 答案
  ordinal: 第, 最后, 最後
  about-others:
    - '以上[皆都均全]'
    - '上述'

ja:
  heading-question: 質問, 問題文, 設問
  heading-option: 選択肢
  heading-answer: 答え
  heading-right: 正解, 正答
  heading-wrong: 不正解, 誤答
  heading-explanation: 解説
  heading-topic: カテゴリ, カテゴリー
  heading-level: 難易度, レベル
  heading-source: 出典
  heading-picture: 画像
  heading-type: 種類
  heading-counter: 番号
  type-truth: 正誤
  type-open: 記述
  label-question: 問
  label-answer: 正解, 答え
  label-explanation: 解説
  right-mark: 正解
  true-false: ○/×
  letters: ア イ ウ エ オ カ
  joining: と
  option: 選択肢
  ordinal: 最初, 番目
  about-others:
    - '上記'

ko:
  heading-question: 문제, 질문
  heading-option: 보기, 선택지
  heading-answer: 답
  heading-right: 정답
  heading-wrong: 오답
  heading-explanation: 해설
  heading-topic: 주제
  heading-level: 난이도
  heading-source: 출처
  heading-picture: 그림
  heading-type: 유형
  heading-counter: 번호
  label-answer: 정답
  label-explanation: 해설
  letters: 가 나 다 라 마 바

vi:
  heading-question: câu hỏi, nội dung câu hỏi
  heading-option: lựa chọn, phương án
  heading-answer: đáp án, trả lời, câu trả lời
  heading-right: đáp án đúng, câu trả lời đúng
  heading-wrong: đáp án sai
  heading-explanation: giải thích
  heading-topic: chủ đề
  heading-level: mức độ, độ khó
  heading-source: nguồn
  heading-picture: hình ảnh, ảnh
  heading-type: loại
  heading-counter: stt
  type-truth: đúng sai
  type-choice: trắc nghiệm
  type-open: tự luận
  label-question: câu hỏi, câu
  label-answer: đáp án
  label-explanation: giải thích
  right-mark: đúng
  and: và
  true-false: Đúng/Sai
  joining: và, hoặc
  option: án
  ordinal: nhất, đầu, thứ, cuối
  about-others:
    - 'tất cả (các )?(ý|đáp án|phương án)'
    - 'không có đáp án'

fil:
  heading-question: tanong, katanungan
  heading-option: pagpipilian, opsyon
  heading-answer: sagot
  heading-right: tamang sagot
  heading-wrong: maling sagot
  heading-explanation: paliwanag
  heading-topic: paksa
  heading-level: antas
  heading-source: sanggunian
  heading-picture: larawan
  heading-type: uri
  heading-counter: blg
  type-truth: tama o mali
  label-question: tanong
  label-answer: sagot, tamang sagot
  label-explanation: paliwanag
  right-mark: tama
  and: at
  true-false: Tama/Mali
  joining: at
  option: sagot
  ordinal: unang, ikalawang, pangalawang, ikatlong, huling
  about-others:
    - '\b(lahat|wala) (ng|sa) (nabanggit|itaas)'

sw:
  heading-question: swali, maswali
  heading-option: chaguo
  heading-answer: jibu
  heading-right: jibu sahihi
  heading-wrong: jibu lisilo sahihi
  heading-explanation: maelezo
  heading-topic: mada
  heading-level: kiwango
  heading-source: chanzo
  heading-picture: picha
  heading-type: aina
  heading-counter: namba
  label-question: swali
  label-answer: jibu, majibu
  label-explanation: maelezo
  right-mark: sahihi
  and: na
  true-false: Kweli/Si kweli
  joining: na, au
  option: jibu, chaguo
  ordinal: kwanza, pili, tatu, mwisho
  about-others:
    - '\b(yote|zote) (hapo juu|ni sahihi)'

ta:
  heading-question: கேள்வி, வினா
  heading-option: விருப்பம், தெரிவு, தேர்வு
  heading-answer: பதில், விடை
  heading-right: சரியான பதில், சரியான விடை
  heading-wrong: தவறான பதில், தவறான விடை
  heading-explanation: விளக்கம்
  heading-topic: தலைப்பு
  heading-level: நிலை
  heading-source: ஆதாரம்
  heading-picture: படம்
  heading-type: வகை
  heading-counter: எண்
  label-question: கேள்வி
  label-answer: விடை, பதில்
  label-explanation: விளக்கம்
  true-false: சரி/தவறு
  letters: அ ஆ இ ஈ உ ஊ
  joining: மற்றும்
  option: விடை, பதில்
  ordinal: முதல், இரண்டாவது, மூன்றாவது, கடைசி
  about-others:
    - 'மேற்கூறிய'
    - 'மேற்கண்ட'

bn:
  heading-question: প্রশ্ন
  heading-option: বিকল্প, অপশন
  heading-answer: উত্তর
  heading-right: সঠিক উত্তর
  heading-wrong: ভুল উত্তর
  heading-explanation: ব্যাখ্যা
  heading-topic: বিষয়
  heading-level: স্তর
  heading-source: উৎস
  heading-picture: ছবি
  heading-type: ধরন
  heading-counter: নং
  label-question: প্রশ্ন
  label-answer: উত্তর, সঠিক উত্তর
  label-explanation: ব্যাখ্যা
  label-topic: বিষয়
  right-mark: সঠিক
  and: এবং
  true-false: সত্য/মিথ্যা
  letters: ক খ গ ঘ ঙ চ
  joining: ও, এবং
  option: বিকল্প, উত্তর, অপশন
  ordinal: প্রথম, দ্বিতীয়, তৃতীয়, চতুর্থ, শেষ
  about-others:
    - 'উপরের'

si:
  heading-question: ප්‍රශ්නය
  heading-option: විකල්පය, තේරීම
  heading-answer: පිළිතුර
  heading-right: නිවැරදි පිළිතුර
  heading-wrong: වැරදි පිළිතුර
  heading-explanation: පැහැදිලි කිරීම
  heading-topic: මාතෘකාව
  heading-level: මට්ටම
  heading-source: මූලාශ්‍රය
  heading-picture: පින්තූරය
  heading-type: වර්ගය
  heading-counter: අංකය
  true-false: සත්‍ය/අසත්‍ය
  letters: අ ආ ඇ ඈ
  about-others:
    - 'ඉහත'

te:
  heading-question: ప్రశ్న
  heading-option: ఎంపిక
  heading-answer: సమాధానం
  heading-right: సరైన సమాధానం
  label-question: ప్రశ్న
  label-answer: జవాబు, సమాధానం
  label-explanation: వివరణ
  letters: అ ఆ ఇ ఈ ఉ ఊ

km:
  heading-question: សំណួរ
  heading-option: ជម្រើស
  heading-answer: ចម្លើយ
  heading-right: ចម្លើយត្រឹមត្រូវ
  label-question: សំណួរ
  label-answer: ចម្លើយ
  letters: ក ខ គ ឃ ង ច
  joining: និង

ur:
  heading-right: درست جواب
  label-explanation: وضاحت
  joining: اور
  option: آپشن
  ordinal: پہلا, دوسرا, تیسرا, آخری
  about-others:
    - 'مندرجہ بالا'

tr:
  label-answer: cevap

el:
  letters: α β γ δ ε ζ
  joining: και

he:
  letters: א ב ג ד ה ו

my:
  letters: က ခ ဂ ဃ င စ

lo:
  letters: ກ ຂ ຄ ງ ຈ ສ
  joining: ແລະ

am:
  letters: ሀ ለ ሐ መ ሠ ረ

uk:
  joining: і

ne:
  joining: र
  ordinal: पहिलो, दोस्रो
