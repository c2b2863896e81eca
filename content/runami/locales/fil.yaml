glossary:
  safe zone: ligtas na lugar
  step chip: chip ng hakbang
  action piece: piyesang aksiyon
  hazard: harang
  opening: pambukas
  score sheet: talaan ng iskor
  emergency bag: go bag
