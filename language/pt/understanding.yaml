# What the intent classifier and the search of documents know of the language.

# These say little about a request. Negations do not belong here. Accents do not count.
stop_words: [o, a, os, as, um, uma, eu, me, meu, minha, meus, seu, sua, e, sou, esta, de, do, da, em, na, com, por, para, ou, que, qual,
  como, quero, gostaria, preciso, posso, favor, olá]
