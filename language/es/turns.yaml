# Whether a caller has finished, and whether one who speaks over the agent wants to. Words are in lower case.

# Sounds of thinking, besides the shared ones.
fillers: [em]
# Those that show, inside a turn, that the caller is searching for words.
hesitations: [em, eh]
# What a listener says, in up to three words.
backchannels: [sí, vale, ya, claro, ajá, bien, bueno, ok, okay, de acuerdo, entiendo, gracias, mhm]
# No listener says these, whatever surrounds them. Other words are judged by the reactions in replies.yaml.
objections: [pare, espere, espera, pero]

# A sentence cannot end on a dangling word, and seldom ends on a loose one.
dangling: [el, la, los, las, un, una, unos, unas, mi, mis, tu, su, sus, y, e, o, u, pero, porque, que, de, del, a, al, con, sin, para, por,
  en]
loose: [es, son, quiero, necesito, quisiera, este, pues]

# In a question of the agent's, these ask for a new request, so more will follow a yes.
invitations: [algo, más, ayudar, ayudarle]
# Yes does not answer a question that has one of these.
question_words: [qué, quién, cuál, dónde, cuándo, cómo, cuánto, cuánta, cuántos, cuántas]
