# What the intent classifier and the search of documents know of the language.

# These say little about a request. Negations do not belong here. Accents do not count.
stop_words: [el, la, los, las, un, una, unos, unas, yo, me, mi, mis, tu, su, sus, te, se, lo, le, es, son, esta, estoy, de, del, a, al, en,
  con, por, para, y, o, que, cual, como, quiero, quisiera, necesito, puedo, puede, favor, hola]

# What callers say to any agent. These are rivals of every intent, so that a request's first words alone make no match.
# Frames are how requests begin. Each line of small talk is one subject, and is left out of an agent that has an intent on it.
frames: [cuál es mi, cuál es el, qué es, cómo puedo, cuánto es, dónde está el, cuándo es, quiero un, necesito una, tengo un, me puede decir, dime]
small_talk:
  - [hola, buenos días, buenas tardes, cómo estás, qué tal]
  - [adiós, hasta luego]
  - [gracias, muchas gracias]
  - [sí, vale]
  - ["no", nada]
  - [quién eres, cómo te llamas, eres un robot]
  - [ayuda, qué puedes hacer, tengo una pregunta]
  - [cuéntame un chiste, canta una canción]
  - [qué tiempo hace, va a llover mañana]
  - [qué hora es, qué día es hoy]

# These make a question of any subject, so a search of documents leaves them out. Accents do not count.
question_words: [el, la, los, las, un, una, yo, me, mi, mis, su, sus, se, lo, le, es, son, esta, hay, de, del, a, al, en, con, por, para, y,
  o, que, cual, cuales, quien, cuando, donde, como, cuanto, cuanta, cuantos, quiero, puedo, puede, favor, hola]
