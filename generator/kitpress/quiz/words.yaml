# The words that kitpress knows in question files, by language. Commas separate the words.
# docs/question-files.md says what each list is for, and how to add words in a file of your own.
# Where two languages share a word, the earlier language decides what it means.

en:
  heading-question: question, questions, question text, ques, q, prompt, stem, statement, front, term
  heading-option: option, options, opt, opts, choice, choices, answer option, answer options,
    answer choice, answer choices, alternative, alternatives
  heading-answer: answer, answers, ans, back, definition, response
  heading-right: correct, correct answer, correct answers, correct option, correct options,
    correct choice, correct ans, correct letter, correct index, correct answer index, answer index,
    right, right answer, key, answer key, solution, solutions
  heading-wrong: wrong, wrong answer, wrong answers, wrong option, incorrect, incorrect answer,
    incorrect answers, incorrect option, false answer, distractor, distractors
  heading-also: also, also accept, accepted answers, other answers
  heading-explanation: explanation, answer explanation, feedback, rationale, reason, why
  heading-topic: topic, category, subject, theme
  heading-level: level, difficulty, difficulty level
  heading-aim: aim, learning aim
  heading-test-only: test only, tests only, only for tests
  heading-source: source, sources, reference, references
  heading-picture: picture, image, img, photo, image link, image url, image file, picture url
  heading-type: type, question type, kind
  heading-id: id, question id, qid, code
  heading-counter: no, nr, n°, nº, num, number, question number, question no, q no, s no, sl no,
    sr no
  heading-unused: points, point, marks, score, weight, time, time limit, seconds, timer, duration
  type-truth: true false, true or false, tf, boolean, yes no, benar salah
  type-choice: multiple choice, single choice, multichoice, choice, mc, mcq, checkbox, multi select,
    text choice, pilihan ganda, ma
  type-pictured: image choice, picture choice
  type-open: open, open ended, essay, short answer, free text, fill blank, fill in,
    fill in the blank, fill in the blanks, fib, ess, sr, num
  type-unprintable: poll, survey, draw, match, matching, order, ordering, reorder, word cloud,
    slide, drag and drop, hotspot, audio response, video response, mat, ord, fib plus, fil, op,
    jumbled sentence, quiz bowl
  note-list: tags, keywords, labels, categories, topics, hints, notes, examples, synonyms, links,
    images, aliases
  filler-option: n/a, n.a., not applicable, null, nan
  help-sheet: example, examples, sample, help, instructions, read me
  label-question: question, question no, question number, ques, que, qn, q, q no, q. no, no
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
  label-aim: aim
  label-source: source, sources, reference
  label-picture: picture, image
  right-mark: correct, correct answer, right, right answer, answer
  wrong-mark: incorrect, wrong, wrong answer
  side: word/words/palabra/mot/Wort/kata/слово, meaning/significado/sens/Bedeutung/arti/значение,
    translation/traducción/traduction/Übersetzung/terjemahan/перевод, vocabulary/vocab, phrase,
    sentence, description, name, symbol, element, country/país/pays/Land/negara,
    state, capital/capital city/capitale/Hauptstadt/ibu kota, kanji, kana, pinyin
  language-name: English/en/inglés/anglais/Englisch/inglês/inglese/Inggris/bahasa Inggris/английский/英语/英語,
    Spanish/es/español/espagnol/Spanisch/espanhol, French/fr/français/francés/Französisch,
    German/de/Deutsch/alemán/allemand, Portuguese/pt/português, Italian/it/italiano,
    Dutch/nl/Nederlands, Russian/ru/русский, Ukrainian/українська, Polish/pl/polski,
    Turkish/tr/Türkçe, Arabic/ar/العربية/عربي, Persian/Farsi/فارسی, Urdu/اردو, Hindi/hi/हिन्दी/हिंदी,
    Bengali/Bangla/বাংলা, Nepali/नेपाली, Tamil/தமிழ், Sinhala/සිංහල, Thai/ไทย/ภาษาไทย,
    Chinese/zh/Mandarin/中文/汉语, Japanese/ja/日本語, Korean/ko/한국어, Vietnamese/vi/tiếng Việt,
    Indonesian/Indonesia/bahasa Indonesia, Malay/Melayu/bahasa Melayu, Filipino/Tagalog,
    Swahili/Kiswahili, Greek/ελληνικά, Hebrew/עברית, Swedish/svenska, Czech/čeština, Latin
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
  common: the, what, which, who, where, when, why, how, you, your, are, does, should, this, that,
    with, and, from, it, not, many, these, there, their, they, have, has, can, will, would, about, after, before,
    into, than, most, first, people, child, children, help, high, called, used, following, true
  about-others:
    - '\b(all|none|any|both|either|neither)( \w+){0,3} (above|below|these|them|those|preceding|options|answers)\b'
    - '^(all|none|both|neither|all are (correct|true|right|wrong|false))$'
    - '\b(everything|nothing|anything|each|every)( of)?( the| those)?( listed| mentioned| \w+ listed)? (above|below)$'
    - '\b(each|every one|some|one|more than one) of (the (above|below|options|answers)|these|them)$'
    - '\bthe above(?![- ]ground)\b'
    - '\babove[- ]?mentioned'
    - '\baforementioned'
    - '\b(listed|mentioned|given) (above|below|here)\b'
    - '\b(all|none|both|neither|either|each|they|no)( \w+){0,3} (correct|incorrect|true|false|applies|apply)$'
    - '^(all|none|both|neither)( \w+)? (is|are) (right|wrong)$'
    - '^(no (right|correct) (answer|option)|not listed|others?|something else|either( one)?|neither one)$'
    - '\bsame as (above|before|[a-f]$)'
  needs-question:
    - '\b(previous|preceding|above|earlier) (question|problem|answer)\b'
    - '\bquestion above\b'
    - '\b(in|from|to) the (last|next) question\b'
    - '\b(in|to|from|of|for|see|using|with) (question|q\.?) ?(no\.? ?|number |#)?\d+\b'
  needs-text:
    - '\b(passage|text|story|paragraph|poem|article|dialogue|extract|excerpt|case study|scenario) (above|below)\b'
    - '\b(above|following) (passage|text|story|paragraph|poem|article|dialogue|extract|excerpt|scenario)\b(?! (editor|file|format|message))'
    - '\b(according to|based on|read|refer to) (the|this) (passage|text|story|paragraph|poem|article|extract|excerpt)\b(?! (of|message))'
    - '\b(in|of) (the|this) (passage|excerpt)\b(?! of)'
    - '\bin paragraph \d'
  needs-picture:
    - '\b(picture|figure|diagram|image|photo|photograph|graph|chart|map|table|drawing|illustration) (shown )?(above|below)\b(?! (the|a|an|sea|\d+)\b)'
    - '\b(this|following|above|given) (picture|figure|diagram|image|photo|photograph|graph|chart|map|drawing|illustration)\b(?! (format|file|type))'
    - '\b(look at|refer to|study|shown in|according to) the (picture|figure|diagram|image|photo|graph|chart|table)\b(?! of)'
    - '\bin the (picture|figure|diagram|photo)\b(?! of)'
    - '\b(figure|fig\.) ?\d'
    - '\b(shown|pictured) (above|below|here)\b'
    - '\bdoes this (road )?sign (mean|show)'
  results-pupil: pupil, pupil code, pupil id, pupil no, student, student code, student id, learner code
  results-test: test, before or after, before/after, pre/post
  results-site: site, school, school name, school or place
  results-class: class, grade
  results-sex: sex, gender
  results-age: age, age in years
  results-disability: disability, disabled
  results-name: name, names, pupil name, student name, full name, first name, last name, surname
  test-before: before, pre, pre-test, before test, baseline
  test-after: after, post, post-test, after test, endline
  sex-female: female, girl, woman
  sex-male: male, boy, man
  sex-letters: F/M, G/B
  results-code: code, test code
  results-review: _validation_status, ReviewState
  dont-know: I don't know, don't know, do not know, DK, IDK
  ticks: 1/0, Y/N, right/wrong, correct/incorrect, ✓/✗, ✔/✘, √/×

id:
  heading-unused: skor, bobot, poin, nilai, waktu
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
  common: yang, apa, apakah, adalah, dari, untuk, dengan, saat, ketika, mana, siapa, berapa,
    bagaimana, mengapa, harus, tidak, dan, berikut
  about-others:
    - '\b(semua|tidak ada|tiada|bukan)( \w+){0,3} (benar|betul|salah|di ?atas)\b'
    - '^(keduanya|semuanya)'
    - '^(kedua|dua)[- ]duanya'
    - '^ketiganya'
    - '\b(jawaban|pilihan) di ?atas'
    - '^tidak ada( jawaban| satu ?pun)?$'
    - '^semua( jawaban| pilihan)?$'
    - 'bukan salah satu'
  needs-question:
    - '\b(soal|pertanyaan) (sebelumnya|di ?atas)'
    - '\b(pada|dari|untuk|jawaban) (soal|pertanyaan) (nomor |no\.? ?)?\d+'
  needs-text:
    - '\b(teks|bacaan|paragraf|cerita|wacana|puisi|kutipan) (di ?atas|di ?bawah|tersebut|berikut)'
    - '\b(berdasarkan|menurut) (teks|bacaan|wacana)\b'
  needs-picture:
    - '\b(gambar|grafik|diagram|tabel|peta|foto) (di ?atas|di ?bawah|di ?samping|tersebut|berikut|ini)\b'
    - '\bperhatikan (gambar|grafik|diagram|tabel)'
  results-pupil: siswa, kode siswa, murid, kode murid
  results-test: tes
  results-site: sekolah, lokasi
  results-class: kelas
  results-sex: jenis kelamin, JK, L/P
  results-age: umur, usia
  results-disability: disabilitas
  results-name: nama, nama siswa
  test-before: sebelum, pra, pretes
  test-after: sesudah, setelah, pasca, postes
  sex-female: perempuan, wanita, putri, pr
  sex-male: laki-laki, laki, lelaki, pria, putra, lk
  sex-letters: P/L, W/P
  dont-know: tidak tahu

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
  common: ialah, manakah, siapakah, kerana, apabila, daripada
  about-others:
    - '\b(semua|tiada)( \w+){0,2} (di atas|betul)\b'
    - '^kedua-dua'
    - '^tiada jawapan'
  needs-question:
    - '\bsoalan (sebelumnya|sebelum ini|di atas)'
  needs-text:
    - '\bpetikan (di atas|di bawah|tersebut)'
    - '\bberdasarkan petikan'
  needs-picture:
    - '\b(rajah|jadual) (di atas|di bawah|\d)'

fr:
  heading-unused: temps, durée, barème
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
  label-answer: réponse, réponses, reponse, reponses, bonne réponse, bonne reponse, bonnes réponses,
    réponse correcte, réponses correctes, corrigé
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
  common: quel, quelle, quels, quelles, est, sont, les, une, dans, pour, vous, faut, pourquoi, où,
    combien, quand
  about-others:
    - '\b(toutes?|tous|aucune?)\b.*\b(ci-dessus|précédent|réponses?)'
    - '^les deux$'
    - '\bci-dessus'
    - '^(les deux|toutes?|tous|aucune?)( \w+){0,3} (correcte?s?|vraie?s?|fausses?|faux|justes?|exacte?s?)$'
    - '^(aucune?|tous|toutes)( les deux| des deux)?$'
    - '\bni l.une? ni l.autre'
    - '\bce qui précède'
    - '\b(ces|des|les) propositions\b'
    - '\brien de tout (cela|ça)'
  needs-question:
    - '\bquestion (précédente|ci-dessus)'
    - '\b(à|de|dans) la question (n° ?)?\d+'
  needs-text:
    - '\b(texte|passage|extrait|paragraphe) (ci-dessus|ci-dessous|suivant)'
    - '\b(selon|d.après) le (texte|passage)'
  needs-picture:
    - '\b(figure|image|schéma|graphique|photo|tableau|carte|dessin) (ci-dessus|ci-dessous|ci-contre)'
    - '\bcette (image|photo|figure)\b'
  results-pupil: élève, code élève
  results-site: école
  results-class: classe
  results-sex: sexe
  results-disability: handicap
  results-name: nom, prénom
  test-before: avant
  test-after: après
  sex-female: fille, femme, féminin
  sex-male: garçon, homme, masculin
  sex-letters: F/M, F/G, F/H

es:
  heading-unused: puntos, puntaje, tiempo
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
  label-answer: respuesta, respuestas, respuesta correcta, respuestas correctas, correcta, solución,
    soluciones, clave de respuestas
  label-explanation: explicación
  label-level: nivel
  label-source: fuente
  label-picture: imagen
  right-mark: correcta, correcto, correcte
  wrong-mark: incorrecta, incorrecto, incorrecte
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
  common: qué, cuál, cuáles, quién, cómo, dónde, cuándo, cuántos, cuántas, los, las, hay, debes
  about-others:
    - '\b(todas?|todos|ningun[ao])\b.*\b(anteriores|alternativas|correctas)'
    - '^amb[ao]s$'
    - '\b(todo|nada de) lo anterior'
    - '\b(las|los) anteriores\b'
    - '^(amb[ao]s|tod[ao]s|ningun[ao]|l[ao]s dos)( \w+){0,3} (correct|verdader|ciert|fals|incorrect|válid)[ao]s?$'
    - '^(tod[ao]s|ningun[ao])( de)?( ell[ao]s| est[ao]s| l[ao]s dos| las (opciones|respuestas))?$'
    - '^l[ao]s dos$'
  needs-question:
    - '\bpregunta anterior'
    - '\b(a|de|en) la pregunta \d+'
  needs-text:
    - '\b(texto|párrafo|pasaje|lectura) (anterior|de arriba)'
    - '\bsegún (el texto|la lectura)'
  needs-picture:
    - '\b(figura|imagen|gráfic[ao]|tabla|diagrama|foto) (anterior|de arriba|de abajo|siguiente)'
    - '\b(esta|siguiente|observa la) (figura|imagen|gráfica|foto)\b'
  results-pupil: alumno, estudiante
  results-test: prueba
  results-site: escuela
  results-class: clase, grado
  results-sex: sexo, género
  results-age: edad
  results-disability: discapacidad
  results-name: nombre
  test-before: antes
  test-after: después
  sex-female: mujer, femenino, niña
  sex-male: hombre, masculino, niño, varón
  sex-letters: F/M, M/H

pt:
  heading-unused: pontos, tempo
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
  label-answer: resposta, respostas, resposta correta, respostas corretas, gabarito,
    alternativa correta, resposta certa
  label-explanation: explicação
  label-level: nível
  label-source: fonte
  label-picture: imagem
  right-mark: correta, correto
  wrong-mark: incorreta, incorreto, errada, errado
  and: e
  true-false: Verdadeiro/Falso
  yes-no: Sim/Não
  joining: e
  option: opção, opções, resposta, respostas, alternativa, alternativas, letra
  ordinal: primeira, primeiro, primeiras, terceira, terceiro, quarta
  count: duas, dois, três, quatro
  all: as, os
  common: qual, quais, quem, onde, quantos, quantas, você, não, uma, são, deve, é
  about-others:
    - '\b(todas?|todos|nenhuma?)\b.*\b(anteriores|acima|alternativas|corretas)'
    - '^(amb[ao]s|tod[ao]s|nenhuma?)( \w+){0,3} (corret|cert|verdadeir|fals|errad|incorret)[ao]s?$'
    - '^n\.?d\.?a$'
    - '^(nenhuma?|nenhuma delas|as duas|os dois)$'
    - '\b(tudo|nada)( \w+){0,3} acima$'
  needs-question:
    - '\b(questão|pergunta) anterior'
    - '\b(na|da|à) (questão|pergunta) \d+'
  needs-text:
    - '\b(texto|trecho|parágrafo) (acima|abaixo)'
    - '\b(segundo|de acordo com) o texto'
  needs-picture:
    - '\b(figura|imagem|gráfico|tabela|mapa) (acima|abaixo|a seguir)'
    - '\bobserve a (figura|imagem)'
  results-pupil: aluno
  results-test: teste
  results-site: escola
  results-class: turma
  results-age: idade
  results-disability: deficiência
  results-name: nome
  test-after: depois
  sex-female: mulher, feminino, menina
  sex-male: homem, menino
  sex-letters: F/M, M/H

de:
  heading-unused: punkte, zeit
  heading-question: frage, fragetext, vorderseite
  heading-option: auswahl, antwortmöglichkeit
  heading-answer: antwort, antworten, rückseite, rueckseite
  heading-right: richtig, richtige antwort, lösung, loesung, korrekt
  heading-wrong: falsch, falsche antwort
  heading-explanation: erklärung, erklaerung, begründung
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
  label-answer: antwort, antworten, richtige antwort, richtige antworten, lösung, lösungen,
    korrekte antwort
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
  common: welche, welcher, welches, ist, sind, und, wie, warum, das, ein, eine, nicht, wird
  about-others:
    - '\b(alle|keine|nichts)\b.*\b(genannten|antworten|obigen|davon)'
    - '^(alle|alles|beide|beides|keine|keins|keines)( \w+){0,3} (richtig|falsch|korrekt|wahr|stimmt|stimmen|zu)$'
    - '^(beide|beides|alle|keine|keins|keines)( von beiden)?$'
    - '\boben ?genannt'
    - '^weder noch$'
  needs-question:
    - '\b(vorherigen?|vorigen?) (frage|aufgabe)'
    - '\b(aus|in|zu|auf) (frage|aufgabe) \d+'
  needs-text:
    - '\bobigen? (text|abschnitt)\b'
    - '\blaut (dem )?text\b'
    - '\btext oben'
  needs-picture:
    - '\b(abbildung|bild|grafik|tabelle) (oben|unten)'
    - '\b(obigen?|folgenden?|diese[mrs]?) (abbildung|bild|grafik)\b'
  sex-female: weiblich, Mädchen
  sex-male: männlich, Junge
  sex-letters: W/M

nl:
  heading-question: vraag
  heading-option: optie
  heading-answer: antwoord
  heading-right: juiste antwoord
  label-question: vraag
  label-answer: antwoord, antwoorden, juiste antwoord, juist antwoord, goede antwoord
  label-explanation: uitleg, toelichting
  right-mark: juist
  true-false: Waar/Onwaar, Juist/Onjuist
  common: welke, het, een, zijn, waarom, hoeveel, niet
  about-others:
    - '\bbovenstaande?\b'
    - '\bbovengenoemde?\b'
    - '^(alle|beide|geen|allebei|allemaal)( \w+){0,3} (juist|goed|correct|fout|waar|onjuist)$'
    - '^(beide|allebei|allemaal|geen van (beide|deze|allen?))$'
  needs-question:
    - '\bvorige vraag'
  needs-text:
    - '\bbovenstaande tekst'
    - '\bvolgens de tekst'
  needs-picture:
    - '\b(onderstaande|bovenstaande|deze) (afbeelding|figuur|grafiek)'

it:
  heading-question: domanda
  heading-option: opzione
  heading-answer: risposta
  heading-right: risposta corretta
  label-question: domanda, quesito
  label-answer: risposta, risposte, risposta corretta, risposte corrette, risposta esatta,
    soluzione, soluzioni
  label-explanation: spiegazione
  right-mark: corretta, esatta
  true-false: Vero/Falso
  common: quale, quali, che, è, della, sono, perché, gli
  about-others:
    - '\b(tutt[eio]|nessun[ao]|niente)\b.*\b(precedenti|sopra|risposte|queste|questi|corrett[aeio]|ver[aeio])$'
    - '^(entramb[ei]|nessun[ao] de(lle|i) due)\b'
    - '^(tutt[ei]|nessun[ao])$'
  needs-question:
    - '\bdomanda precedente'
  needs-text:
    - '\b(testo|brano) (precedente|sopra)'
    - '\bsecondo il (testo|brano)'
  needs-picture:
    - '\b(figura|immagine) (sopra|sotto|seguente)'
    - '\bquesta immagine'

ru:
  heading-unused: баллы, время
  heading-question: вопрос
  heading-option: вариант, варианты, вариант ответа, варианты ответов
  heading-answer: ответ, ответы
  heading-right: правильный ответ, верный ответ
  heading-wrong: неправильный ответ, неверный ответ
  label-question: вопрос
  label-answer: ответ, ответы, правильный ответ, верный ответ, правильные ответы
  label-explanation: объяснение, пояснение
  label-topic: тема
  label-level: уровень
  label-source: источник
  right-mark: верно, правильно
  wrong-mark: неправильно
  and: и
  true-false: Верно/Неверно
  letters: а б в г д е ж
  joining: и, или
  option: вариант, варианты, варианте, ответ, ответы, ответе
  ordinal: первый, первые, первом, второй, втором, третий, третьем, четвёртый, последний
  count: два, три, оба
  all: все
  filler: номер
  common: что, какой, какая, какое, какие, это, сколько, почему, где, нужно, когда
  about-others:
    - 'все (выше)?перечисленн'
    - 'ничего из'
    - 'перечисленн'
    - 'вышеуказанн'
    - 'вышеназванн'
    - '\b(все|оба|обе)( \w+){0,2} (верн|правильн|неверн)'
    - 'нет (верного|правильного)'
    - 'ни один из'
    - '^(все|оба) (ответы|варианты|варианта|ответа)'
    - 'и то,? и другое'
    - 'ни то,? ни другое'
  needs-question:
    - 'предыдущ\w+ (вопрос|задани)'
    - '\b(на|из|в) вопрос[ае]? \d+'
  needs-text:
    - 'согласно тексту'
    - 'в тексте выше'
    - 'прочитайте текст'
  needs-picture:
    - 'на (рисунке|картинке|графике|схеме|фотографии)'

ar:
  heading-unused: الدرجة, النقاط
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
    - 'كلاهما'
    - 'كلتاهما'
    - 'جميعها'
    - 'كلها صحيح'
    - '(كل|جميع) (الإجابات|الاجابات|الخيارات|ما ورد|ما تقدم)'
    - 'المذكور أعلاه'
    - 'الإجابتان'
    - 'لا توجد إجابة'
    - 'ليس أي'
  needs-question:
    - 'السؤال السابق'
    - '(في|عن|على) السؤال (رقم )?\d'
  needs-text:
    - '(النص|الفقرة|القطعة) (السابق|أعلاه)'
    - '(حسب|وفق) النص'
  needs-picture:
    - '(الشكل|الصورة|الرسم|الجدول) (أدناه|أعلاه|التالي|المقابل|المجاور|الآتي)'
    - 'هذه الصورة'
  results-sex: الجنس
  results-age: العمر
  results-name: الاسم
  test-before: قبل
  test-after: بعد
  sex-female: أنثى, بنت
  sex-male: ذكر, ولد
  sex-letters: أ/ذ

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
    - 'همه.{0,3}(موارد|گزینه)'
    - 'تمام موارد'
    - 'موارد (فوق|بالا)'
    - '^هر (دو|سه)( مورد)?( درست| صحیح|$)'
  needs-question:
    - '(سوال|سؤال|پرسش) قبل'
  needs-text:
    - 'متن (بالا|فوق)'
  needs-picture:
    - '(شکل|تصویر|نمودار) (زیر|بالا|مقابل)'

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
  common: है, हैं, क्या, कौन, में, किस, चाहिए
  about-others:
    - 'उपरोक्त'
    - 'उपर्युक्त'
    - 'इनमें से'
    - 'ये सभी'
    - '^(सभी|दोनों|कोई नहीं|कोई भी नहीं)( सही| गलत|$)'
    - 'ऊपर (के|दिए)'
  needs-question:
    - 'पिछले प्रश्न'
  needs-text:
    - 'गद्यांश'
    - 'उपरोक्त अनुच्छेद'
  needs-picture:
    - '(दिए गए|इस|उपरोक्त) चित्र'
  results-sex: लिंग
  results-name: नाम
  test-before: पहले
  test-after: बाद
  sex-female: महिला, लड़की, स्त्री
  sex-male: पुरुष, लड़का
  sex-letters: F/M, M/P

th:
  heading-unused: คะแนน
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
    - 'ถูกทั้ง'
    - 'ผิดทั้ง'
    - 'ถูกหมด'
    - 'ที่กล่าวมา'
    - 'ข้างต้น'
    - '^ทั้งสอง(ข้อ|อย่าง)'
  needs-question:
    - '(ข้อ|คำถาม)(ที่แล้ว|ก่อนหน้า)'
    - 'จากข้อ ?\d'
  needs-text:
    - '(ข้อความ|บทความ|เรื่อง)ข้างต้น'
    - 'จากบทความ'
  needs-picture:
    - 'จาก(รูป|ภาพ)(?!ยนตร์|แบบ)'
    - '(รูป|ภาพ)(ด้านล่าง|ด้านบน|ข้างต้น|นี้)'
  results-sex: เพศ
  results-age: อายุ
  results-name: ชื่อ
  test-before: ก่อน
  test-after: หลัง
  sex-female: หญิง
  sex-male: ชาย
  sex-letters: ญ/ช

zh:
  heading-unused: 分值, 分数, 分數, 时间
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
  label-question: 問題, 问题, 题目, 題目, 题干, 第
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
    - '^以上'
    - '^[全都皆均]+(部|是|不是|对|對|不对|不對|正确|正確|错|錯)+$'
    - '[两兩二三]者[都皆均]'
  needs-question:
    - '上一?[题題]'
    - '根[据據]第.[题題]'
  needs-text:
    - '根[据據](短文|上文|文章)'
    - '上文中'
  needs-picture:
    - '如[图圖]'
    - '[下上左右][图圖](?![书書])'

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
  true-false: ○/×, √/×, ✓/✗
  letters: ア イ ウ エ オ カ
  joining: と
  option: 選択肢
  ordinal: 最初, 番目
  about-others:
    - '上記'
    - '^(すべて|全て|両方|どちらも|いずれも|どれも)(正しい|誤り|間違い|$)'
    - '(どれ|いずれ|どちら)でもない'
  needs-question:
    - '前問'
    - '前の(問題|質問)'
  needs-text:
    - '上の文章'
    - '本文によると'
  needs-picture:
    - '[下上右左次]の?図'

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
  label-answer: 정답, 답
  label-explanation: 해설
  letters: 가 나 다 라 마 바
  label-question: 문제

vi:
  heading-unused: điểm, thời gian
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
  label-answer: đáp án, chọn, chọn đáp án
  label-explanation: giải thích
  right-mark: đúng
  and: và
  true-false: Đúng/Sai
  joining: và, hoặc
  option: án
  ordinal: nhất, đầu, thứ, cuối
  common: là, của, nào, gì, không, khi, những, bạn
  about-others:
    - 'tất cả (các )?(ý|đáp án|phương án)'
    - 'không có đáp án'
    - '^tất cả( đều| những| các .* trên|$)'
    - '^cả (hai|ba)( đều|$)'
    - '(ý|đáp án|phương án|câu) trên'
    - 'đều (đúng|sai)$'
  needs-question:
    - 'câu (hỏi )?trước'
  needs-text:
    - 'đoạn (văn|trích) trên'
  needs-picture:
    - 'hình (vẽ )?(bên|dưới|trên|sau)\b'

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
  common: ang, ano, mga, alin, saan, bakit, dapat
  about-others:
    - '\b(lahat|wala) (ng|sa) (nabanggit|itaas)'
    - '\bnabanggit\b'
    - '^(lahat|pareho|parehong|wala)( ay| ng ito)?( tama| mali|$)'
    - 'walang tamang sagot'
  needs-question:
    - '(nakaraang|naunang) tanong'
  needs-text:
    - 'ayon sa (teksto|talata|kuwento)'
  needs-picture:
    - 'larawan sa (itaas|ibaba)'
    - 'larawang ito'
  results-sex: kasarian
  results-name: pangalan
  test-before: bago
  test-after: pagkatapos
  sex-female: babae
  sex-male: lalaki
  sex-letters: F/M, B/L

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
  common: nini, gani, ipi, wapi, nani, katika, kwa, wakati
  about-others:
    - '\b(yote|zote) (hapo juu|ni sahihi)'
    - '\b(yote|zote|hakuna)\b.*\b(juu|sahihi|hayo|hizi)$'
    - '^(yote|zote)( mawili| mbili)?$'
  needs-question:
    - 'swali lililo(pita|tangulia)'
  needs-text:
    - 'kulingana na kifungu'
  needs-picture:
    - '(picha|mchoro) (hii|huu|hapa chini|ufuatao)'
  results-sex: jinsia
  results-age: umri
  results-name: jina
  test-before: kabla
  test-after: baada
  sex-female: kike, msichana, mwanamke
  sex-male: kiume, mvulana, mwanamume
  sex-letters: KE/ME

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
    - 'மேலே உள்ள'
    - 'அனைத்தும்'
    - 'இரண்டும்'
    - 'எதுவுமில்லை'
    - 'எதுவும் இல்லை'
  needs-question:
    - 'முந்தைய கேள்வி'
  needs-picture:
    - '(கீழே உள்ள|இந்தப்) படத்'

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
    - 'সবগুল'
    - 'সবকটি'
    - 'কোনো?টিই (নয|না)'
    - '^উভয'
  needs-question:
    - 'আগের প্রশ্ন'
  needs-picture:
    - '(নিচের|উপরের) (চিত্র|ছবি)'
  results-sex: লিঙ্গ
  results-age: বয়স
  results-name: নাম
  test-before: আগে
  test-after: পরে
  sex-female: মেয়ে, নারী, মহিলা
  sex-male: ছেলে, পুরুষ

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
    - 'සියල්ල'
    - 'කිසිවක් (නොවේ|නැත)'
    - 'දෙකම'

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
    - 'ان میں سے کوئی'
    - 'یہ (سب|تمام)'
    - '^دونوں( درست|$)'
    - '^کوئی (بھی )?نہیں$'
    - 'درج بالا'
  needs-question:
    - 'پچھلے سوال'
  needs-picture:
    - 'اس تصویر'

tr:
  heading-question: soru, sorular, soru metni
  heading-option: seçenek, seçenekler, şık
  heading-answer: cevap, yanıt
  heading-right: doğru, doğru cevap, doğru yanıt, cevap anahtarı
  heading-unused: puan, süre
  true-false: Doğru/Yanlış
  label-answer: cevap, cevaplar, doğru cevap, cevap anahtarı, yanıt, doğru yanıt
  label-question: soru
  label-explanation: açıklama
  common: hangisi, hangisidir, nedir, hangi, için, nasıl, kaç, bir, aşağıdakilerden
  about-others:
    - '\b(hepsi|hiçbiri|tümü|yukar[ıi]dakiler\w*|ikisi de)\b'
  needs-question:
    - 'önceki soru'
  needs-text:
    - '(parçaya|metne) göre'
    - 'yukarıdaki (metin|metn|parça)'
  needs-picture:
    - '(yukarıdaki|aşağıdaki|yandaki) (şekil|şekl|resim|resm|grafi|tablo)'

el:
  letters: α β γ δ ε ζ
  label-question: ερώτηση
  label-answer: απάντηση, απαντήσεις, σωστή απάντηση
  label-explanation: εξήγηση
  true-false: Σωστό/Λάθος
  joining: και

he:
  letters: א ב ג ד ה ו
  label-question: שאלה
  label-answer: תשובה, תשובות, תשובה נכונה
  label-explanation: הסבר
  true-false: נכון/לא נכון

my:
  letters: က ခ ဂ ဃ င စ

lo:
  letters: ກ ຂ ຄ ງ ຈ ສ
  joining: ແລະ

am:
  letters: ሀ ለ ሐ መ ሠ ረ

uk:
  label-question: питання, запитання
  label-answer: відповідь, відповіді, правильна відповідь
  label-explanation: пояснення
  true-false: Правда/Неправда
  heading-question: питання, запитання
  heading-option: варіант, варіанти
  heading-answer: відповідь, відповіді
  heading-right: правильна відповідь
  heading-wrong: неправильна відповідь
  joining: і

ne:
  joining: र
  ordinal: पहिलो, दोस्रो

pl:
  heading-question: pytanie, treść pytania
  heading-answer: odpowiedź, odpowiedzi, odp
  heading-right: poprawna, poprawna odpowiedź, prawidłowa odpowiedź
  heading-wrong: błędna odpowiedź, zła odpowiedź
  heading-topic: kategoria
  label-question: pytanie
  label-answer: odpowiedź, odpowiedzi, odp, poprawna odpowiedź, prawidłowa odpowiedź
  label-explanation: wyjaśnienie
  right-mark: poprawna
  true-false: Prawda/Fałsz

ro:
  label-question: întrebarea, intrebarea, întrebare
  label-answer: răspuns, raspuns, răspunsuri, răspuns corect, raspuns corect
  label-explanation: explicație
  right-mark: corect
  true-false: Adevărat/Fals

cs:
  heading-question: otázka
  heading-answer: odpověď, odpovědi
  heading-right: správná odpověď
  heading-wrong: špatná odpověď
  label-question: otázka
  label-answer: odpověď, odpovědi, správná odpověď
  label-explanation: vysvětlení
  true-false: Pravda/Nepravda

hu:
  label-question: kérdés
  label-answer: válasz, válaszok, helyes válasz, megoldás
  label-explanation: magyarázat
  right-mark: helyes
  true-false: Igaz/Hamis

sv:
  label-question: fråga
  label-answer: svar, rätt svar, facit
  label-explanation: förklaring
  true-false: Sant/Falskt

uz:
  heading-question: savol, savollar, test topshirig‘i
  heading-answer: javob
  heading-right: to‘g‘ri javob, to’g’ri javob, to'g'ri javob
  heading-wrong: noto‘g‘ri javob, muqobil javob, qo‘shimcha javob, qo’shimcha javob
  label-question: savol
  label-answer: javob, javoblar, to'g'ri javob, to‘g‘ri javob, to’g’ri javob
  label-explanation: izoh

kk:
  label-question: сұрақ
  label-answer: жауап, жауабы, дұрыс жауап, дұрыс жауабы
