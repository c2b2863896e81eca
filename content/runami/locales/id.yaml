glossary:
  tile: ubin
  step chip: keping langkah
  time chip: keping waktu
  people chip: keping warga
  action piece: keping aksi
  hazard: rintangan
  opening: pembuka
  safe zone: zona aman
  danger zone: zona bahaya
  emergency bag: tas siaga bencana
  assembly point: titik kumpul
