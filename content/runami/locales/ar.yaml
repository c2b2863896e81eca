glossary:
  tsunami: تسونامي
  high ground: مكان مرتفع
  safe zone: المنطقة الآمنة
  coast: الساحل
  tile: بلاطة
  chip: قرص
  hazard: عائق
  opening: منفذ
  figure: بيدق
  action piece: قطعة مناورة
  final run: الركضة الأخيرة
  siren: صفارة الإنذار
# Arabic lines are taller: these sizes keep the marking sheet on one page.
theme:
  styles:
    h1: {size: 22pt}
    h2: {size: 16pt}
    table: {size: 10.5pt}
    table-head: {size: 10.5pt}
