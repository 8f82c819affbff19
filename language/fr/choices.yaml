# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

# Around the name or the position of a choice.
padding: [le, la, les, option, numéro, sil, vous, plaît]
positions:
  1: [un, premier, première]
  2: [deux, deuxième]
  3: [trois, troisième]
  4: [quatre, quatrième]
  5: [cinq, cinquième]
  6: [six]
  7: [sept]
  8: [huit]
  9: [neuf]
last: [dernier, dernière]
