# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

# Around the name or the position of a choice.
padding: [el, la, por, favor, opción, número]
positions:
  1: [uno, primero, primera]
  2: [dos, segundo, segunda]
  3: [tres, tercero, tercera]
  4: [cuatro, cuarto, cuarta]
  5: [cinco, quinto, quinta]
  6: [seis, sexto, sexta]
  7: [siete, séptimo, séptima]
  8: [ocho, octavo, octava]
  9: [nueve, noveno, novena]
last: [último, última]
