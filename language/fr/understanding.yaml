# What the intent classifier and the search of documents know of the language.

# These say little about a request. Negations do not belong here. Accents do not count.
stop_words: [le, la, les, l, un, une, des, du, de, d, je, j, me, m, moi, mon, ma, mes, vous, votre, vos, il, ce, c, est, suis, sont, ai, a,
  au, aux, en, avec, pour, et, ou, que, qu, quel, quelle, comment, veux, voudrais, peux, s, plaît, bonjour]

# What callers say to any agent. These are rivals of every intent, so that a request's first words alone make no match.
# Frames are how requests begin. Each line of small talk is one subject, and is left out of an agent that has an intent on it.
frames: [quel est mon, quelle est la, qu'est-ce que, est-ce que je peux, combien de, où est le, je voudrais un, je veux, j'ai une, pouvez-vous, dites-moi]
small_talk:
  - [bonjour, salut, bonsoir, comment allez-vous, ça va]
  - [au revoir, à bientôt, bonne journée]
  - [merci, merci beaucoup]
  - [oui, d'accord]
  - [non, rien]
  - [qui êtes-vous, comment tu t'appelles, êtes-vous un robot]
  - [aide, que pouvez-vous faire, j'ai une question]
  - [raconte-moi une blague, chante une chanson]
  - [quel temps fait-il, va-t-il pleuvoir demain]
  - [quelle heure est-il, quel jour sommes-nous]

# These make a question of any subject, so a search of documents leaves them out. Accents do not count.
question_words: [l, d, j, qu, s, c, le, la, les, un, une, des, du, de, je, me, mon, ma, mes, vous, votre, vos, il, ce, est, sont, a, au,
  aux, en, avec, pour, et, ou, que, quel, quelle, quels, quelles, qui, quand, comment, combien, pourquoi, puis, peux, voudrais, bonjour]
# An apostrophe divides two words.
elides: true
