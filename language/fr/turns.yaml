# Whether a caller has finished, and whether one who speaks over the agent wants to. Words are in lower case.

# Sounds of thinking, besides the shared ones.
fillers: [euh, heu, ben, bah]
# Those that show, inside a turn, that the caller is searching for words.
hesitations: [euh, heu]
# What a listener says, in up to three words.
backchannels: [oui, ouais, d'accord, ok, okay, bien, très bien, je vois, entendu, merci, mhm]
# No listener says these, whatever surrounds them. Other words are judged by the reactions in replies.yaml.
objections: [stop, attendez, mais, non, faux]

# A sentence cannot end on a dangling word, and seldom ends on a loose one.
dangling: [le, la, les, une, des, du, mon, ma, mes, votre, vos, et, ou, mais, parce, que, de, à, au, aux, avec, sans, pour, par, dans, sur,
  je, j'ai]
loose: [un, est, c'est, veux, voudrais, donc, alors]

# In a question of the agent's, these ask for a new request, so more will follow a yes.
invitations: [autre, aider]
# Yes does not answer a question that has one of these.
question_words: [que, quoi, qui, quel, quelle, quels, quelles, où, quand, comment, combien, pourquoi]
