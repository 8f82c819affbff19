# What the intent classifier and the search of documents know of the language.

# These say little about a request. Negations do not belong here. Accents do not count.
stop_words: [il, lo, la, i, gli, le, l, un, una, uno, io, mi, mio, mia, miei, e, sono, ho, ha, di, del, della, a, al, in, con, per, o, che,
  qual, come, voglio, vorrei, posso, favore, ciao]
# An apostrophe divides two words.
elides: true
