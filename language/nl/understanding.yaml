# What the intent classifier and the search of documents know of the language.

# These say little about a request. Negations do not belong here. Accents do not count.
stop_words: [de, het, een, ik, me, mij, mijn, u, uw, je, is, ben, zijn, heb, te, van, voor, met, in, en, of, wat, hoe, wil, graag, kan,
  alstublieft, hallo]
