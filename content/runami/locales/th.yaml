# th.po has invisible word joiners (U+2060) in สึนามิ, in the names of pieces and after ไม่, where
# the line breaker would part them, and zero-width spaces (U+200B) where it misreads a word.
glossary:
  tsunami: สึนามิ
  high ground: ที่สูง
  safe zone: เขตปลอดภัย
  danger zone: เขตอันตราย
  tile: แผ่นทาง
  step chip: เหรียญก้าว
  time chip: เหรียญเวลา
  people chip: เหรียญคน
  action piece: ชิ้นพิเศษ
  hazard: สิ่งกีดขวาง
  opening: ตัวเปิดทาง
  figure: ตัวหมาก
  opponent: คู่แข่ง
  final run: วิ่งครั้งสุดท้าย
  emergency bag: กระเป๋าฉุกเฉิน
  assembly point: จุดรวมพล
  harbour: ท่าเรือ
  siren: ไซเรน
