glossary:
  cyclone: siklon
  storm surge: gelombang badai
  emergency bag: tas siaga
