# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

# Around the name or the position of a choice.
padding: [der, die, das, bitte, nummer]
positions:
  1: [eins, erste]
  2: [zwei, zweite]
  3: [drei, dritte]
  4: [vier, vierte]
  5: [fünf, fünfte]
  6: [sechs]
  7: [sieben]
  8: [acht]
  9: [neun]
last: [letzte, letzten, letzter]
