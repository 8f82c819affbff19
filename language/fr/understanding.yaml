# Model-written. What the intent classifier and the search of documents know of the language. See the English file.

stop_words: [le, la, les, l, un, une, des, du, de, d, je, j, me, m, moi, mon, ma, mes, nous, "on", vous, votre, vos, il, y, ce, c, ça,
  cette, est, suis, sont, ai, a, avez, au, aux, en, dans, avec, pour, et, ou, que, qu, quel, quelle, comment, veux, voudrais, aimerais,
  souhaite, besoin, peux, puis, pouvez, s, plaît, bonjour]
openers: [bonjour, bonsoir, salut, allô, euh, alors, bon, ben, voilà, madame, monsieur]
contractions: {jai: j ai, cest: c est, rdv: rendez vous, svp: s il vous plaît}
synonyms:
  - [payer, paie, paiement, régler, règlement, acquitter]
  - [annuler, annulation, résilier, résiliation]
  - [changer, changement, modifier]
  - [perdu, perdre, perte, égaré]
  - [panne, cassé, défectueux]
  - [réparer, dépanner, dépannage]
  - [marche, fonctionne]
  - [technicien, dépanneur, réparateur]
  - [prix, tarif, coût]
  - [ouvrir, ouvert, ouverture]
  - [courriel, mail, email]

frames: [quel est mon, quelle est la, qu'est-ce que, est-ce que je peux, combien de, où est le, je voudrais un, je veux, j'ai une,
  pouvez-vous, dites-moi, j'aimerais savoir, comment faire pour, j'ai besoin de]
small_talk:
  - [bonjour, salut, bonsoir, comment allez-vous, ça va]
  - [au revoir, à bientôt, bonne journée]
  - [merci, merci beaucoup]
  - [oui, d'accord]
  - [non, rien]
  - [qui êtes-vous, comment tu t'appelles, êtes-vous un robot, quel âge as-tu]
  - [aide, que pouvez-vous faire, j'ai une question]
  - [raconte-moi une blague, chante une chanson]
  - [quel temps fait-il, va-t-il pleuvoir demain]
  - [quelle heure est-il, quel jour sommes-nous]

question_words: [l, d, j, qu, s, c, t, y, le, la, les, un, une, des, du, de, je, me, mon, ma, mes, "on", vous, votre, vos, il, ce, ça, est,
  sont, a, ai, avez, au, aux, en, dans, avec, pour, et, ou, si, que, quoi, quel, quelle, quels, quelles, qui, quand, comment, combien,
  pourquoi, puis, peux, pouvez, voudrais, savoir, dire, plaît, bonjour, merci]
elides: true
