# Model-written. Whether a caller has finished, and whether one who speaks over the agent wants to. See the English file.

fillers: [euh, heu, ben, bah, hum]
hesitations: [euh, heu]
backchannels: [oui, ouais, d'accord, ok, okay, bien, bon, très bien, je vois, entendu, merci, merci beaucoup, mhm, hum hum, voilà, c'est ça,
  tout à fait, exactement, parfait, super, ça marche, ah bon, bien sûr, c'est noté, je comprends]
objections: [stop, attendez, arrêtez, mais, non, faux, pardon, allô, annuler, conseiller, répétez, revoir]

dangling: [le, la, les, une, des, du, mon, ma, mes, notre, nos, votre, vos, cet, cette, ces, chaque, et, ou, mais, car, parce, puisque, que,
  de, à, au, aux, sans, pour, par, dans, sur, chez, vers, entre, depuis, jusqu'à, jusqu'au, je, j'ai, ne, très, d'un, d'une, l', d', j',
  qu', arobase, tiret]
loose: [un, est, c'est, c'était, veux, voudrais, j'aimerais, souhaite, suis, donc, alors, avec, en, lorsque, double]
final_pairs: [y est, c'en est, le veux, le souhaite, y suis, faites le, annulez le, annulez la, envoyez le, envoyez la, réservez le,
  réservez la, gardez le, gardez la, bloquez la, suis je, ai je, dois je, puis je, qui c'est, combien c'est, numéro un, et un,
  et une, seulement une, juste une]
asides: [en fait, du coup, comment dire]

invitations: [autre, aider]
question_words: [que, quoi, qui, quel, quelle, quels, quelles, lequel, laquelle, où, quand, comment, combien, pourquoi, qu'est]

greetings: [bonjour, bonsoir, allô]
introductions: [je m'appelle, mon nom est, ici]
