# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

padding: [por, favor, opção, número, obrigado, obrigada]
positions:
  1: [uma, primeiro, primeira]
  2: [dois, duas, segundo, segunda]
  3: [três, terceiro, terceira]
  4: [quatro, quarto, quarta]
  5: [cinco, quinto, quinta]
  6: [seis, sexto, sexta]
  7: [sete, sétimo, sétima]
  8: [oito, oitavo, oitava]
  9: [nove, nono, nona]
last: [último, última]
