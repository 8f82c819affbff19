# The words around a person's name. There is no list of names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cues: [m'appelle, nom est, nom c'est, "nom, c'est", prénom est, prénom c'est, au nom de, nom de famille est, me nomme, "nom:"]
titles: [monsieur, madame, mademoiselle, m., mme, mlle, docteur, dr]
capital_cues: [je suis, c'est, moi c'est, ici, de la part de, nom, prénom, parler à]
weak_cues: [je suis, c'est]
after: [à l'appareil, est mon nom]
spelled: [ça s'écrit, qui s'écrit, s'écrit, ça s'épelle, j'épelle]
particles: [de, du, des, le, la, van, von, el, ben]

not_names: [je, j'ai, tu, vous, il, elle, on, nous, me, moi, mon, ma, mes, votre, les, un, une, ce, cet, cette, ça, cela, c'est, que, qui, quoi,
  quel, quelle, comment, quand, où, pourquoi, combien, est, suis, êtes, sont, ai, avez, a, était, et, mais, si, donc, car, au, aux, en, dans, avec,
  sans, sur, pour, par, ne, n'ai, n'est, pas, non, oui, ouais, ok, okay, d'accord, bien, bon, alors, voilà, bonjour, bonsoir, salut, allô, revoir,
  merci, s'il, plaît, pardon, désolé, désolée, excusez, nom, prénom, m'appelle, s'écrit, s'épelle, j'épelle, l'appareil, veux, voudrais,
  j'aimerais, peux, pouvez, dois, sais, comprends, compris, parler, dire, dit, attendez, répétez, répéter, annuler, arrêtez, changer, payer,
  réserver, aide, conseiller, conseillère, agent, opérateur, personne, quelqu'un, rien, jamais, seulement, aussi, très, peut-être, encore, déjà,
  ici, faux, correct, client, cliente, compte, carte, numéro, facture, commande, rendez-vous, réservation, solde, service, problème, moment,
  instant, maintenant, aujourd'hui, demain, hier, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, deux, trois, quatre, cinq, six, sept,
  huit, neuf, dix, euros, tout, la facture, le compte, la carte, le numéro, le nom, de la part]
