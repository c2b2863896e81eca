glossary:
  Camp: Kemah
  stock: gudang
  supply: persediaan
  deadline: tenggat
  marker: penanda
  function card: kartu fungsi
  corner: sudut
  Kindness: Kasih
  Wrath: Murka
  Worship: Pemujaan
  God day: Hari Dewa
  Ship day: Hari Kapal
