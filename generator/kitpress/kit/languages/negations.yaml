# The words that make a sentence negative, by language. Commas separate them. These lists were
# written by an AI model. A * stands for any letters, as in scripts that use no spaces.
#
#   plain    If the source has one of these, the translation is expected to be negative too.
#   also     Other words that a translation may use to say so, such as "forbidden".
#   but-not  Words and phrases that only look negative.

en:
  plain: not, never, cannot, *n't, nobody, nothing, no, none, neither, nowhere
  also: nor, without, avoid*, forbid*, unless, except, unsafe, unable, impossible, lack*, instead
  but-not: or not, not only, no matter
id:
  plain: tidak, tak, bukan, jangan, belum, tiada
  also: tidak*, bukan*, jangan*, tanpa, takkan, dilarang, hindari, kecuali, nggak, mustahil, kosong,
    hanya, ragu, habis, padam
ms:
  plain: tidak, tak, bukan, jangan, belum, tiada
  also: tidak*, bukan*, jangan*, tanpa, dilarang, elakkan, kecuali, usah, mustahil
ar:
  plain: لا, لن, لم, ليس, ليست, ولا, فلا
  also: ولن, فلن, ولم, فلم, ليس*, وليس*, فليس*, لست*, الا, والا, لئلا, كيلا, بلا, دون, بدون, ودون,
    غير, وغير, لغير, عدم, بعدم, وعدم, ممنوع, يمنع, تجنب*, اياك*, ابدا
th:
  plain: "*ไม่*, *ห้าม*"
  also: "*อย่า*, *ไร้*, *มิใช่*, *มิได้*, *ปราศจาก*, *หลีกเลี่ยง*, *ยกเว้น*"
  but-not: อย่าง
es:
  plain: no, nunca, jamás, nadie, nada, ningún, ninguno, ninguna, tampoco
  also: ni, sin, evit*, prohib*, salvo, excepto, imposible
fr:
  plain: ne, jamais, rien, aucun, aucune
  also: n'*, pas, non, ni, sans, personne, nul, nulle, évit*, interdi*, sauf, sinon,
    impossible
pt:
  plain: não, nunca, jamais, ninguém, nada, nenhum, nenhuma
  also: nem, sem, evit*, proibid*, exceto, impossível
fil:
  plain: hindi, huwag, wala, walang
  also: di, wag, hinding*, ayaw, bawal, iwasan, maliban
hi:
  plain: नहीं, मत, न
  also: नही, ना, बिना, मना, बचें
bn:
  plain: না, নয়, নেই
  also: "*নি, নাই, নন, নও, নই, ছাড়া, নিষেধ, নিষিদ্ধ"
