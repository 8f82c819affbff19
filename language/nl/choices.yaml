# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

padding: [de, het, optie, nummer, graag, alstublieft, alsjeblieft]
positions:
  1: [een, één, eerste, 1e]
  2: [twee, tweede, 2e]
  3: [drie, derde, 3e]
  4: [vier, vierde, 4e]
  5: [vijf, vijfde, 5e]
  6: [zes, zesde]
  7: [zeven, zevende]
  8: [acht, achtste]
  9: [negen, negende]
last: [laatste]
