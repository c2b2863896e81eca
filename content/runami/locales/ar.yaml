# Left out, as their forms change inside the word: chip (قرص، أقراص), opening (منفذ، منافذ),
# harbour (ميناء، موانئ), figure (بيدق، بيادق) and final run (الركضة الأخيرة، ركضته الأخيرة).
glossary:
  tsunami: تسونامي
  high ground: مكان مرتفع
  safe zone: المنطقة الآمنة
  coast: الساحل
  tile: بلاطة
  dirt: تراب
  hazard: عائق
  asphalt: أسفلت
  opponent: خصم
  action piece: قطعة مناورة
  siren: صفارة الإنذار
# Arabic lines are taller: these sizes keep the marking sheet on one page.
theme:
  styles:
    h1: {size: 22pt}
    h2: {size: 16pt}
    table: {size: 10.5pt}
    table-head: {size: 10.5pt}
