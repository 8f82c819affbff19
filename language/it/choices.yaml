# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

padding: [il, lo, la, per, favore, opzione, lopzione, numero, grazie]
positions:
  1: [uno, primo, prima]
  2: [due, secondo, seconda]
  3: [tre, terzo, terza]
  4: [quattro, quarto, quarta]
  5: [cinque, quinto, quinta]
  6: [sei, sesto, sesta]
  7: [sette, settimo, settima]
  8: [otto, ottavo, ottava]
  9: [nove, nono, nona]
last: [ultimo, ultima, lultimo, lultima]
