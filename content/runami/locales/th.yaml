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
  emergency bag: กระเป๋าฉุกเฉิน
  assembly point: จุดรวมพล
  harbour: ท่าเรือ
  siren: ไซเรน
whole_words: [
  บันดาอาเจะห์, ซีเมอลูเอ, เมินตาไว, คามาอิชิ, เท็นเด็นโกะ, ทิลลี, ป้ายชี้ทาง, ภาพและข้อความโดย,
  สิบขวบ, ใส่ถุงสีแดง, ข้าวหลามตัด,
]
