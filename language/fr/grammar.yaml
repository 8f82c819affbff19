# The small words that give a sentence its shape. Write them without apostrophes.
fillers: [euh, ah, oh, ok, bon, alors, sil vous plaît, sil te plaît, merci, bonjour, oui, non]
courtesies: [cest, le, la, à, pour, beaucoup, bien, je, pense, nous, sommes, mon, ma, au revoir]
thanks: [merci, sil vous plaît]
articles: [le, la, les, l, mon, ma]
common: [le, je, mon, ma, mes, est, et, quel, quelle, comment, où, quand, veux, voudrais, peux, vous, pour, avec, une, bonjour, jai, du, suis]

questions: [quel, quels, quelle, quelles, quand, où, comment, combien, est ce, pourquoi]
changes_of_mind: [plutôt, en fait]
corrections: [non, plutôt, pardon]
declines: [aucun, aucune, rien, cest tout]
alternatives: [ou]

joins: [et, mais, aussi, puis, ensuite, et aussi]
restarts: [je veux juste, je voudrais juste, je veux seulement]
topics: [parce que, au sujet, à propos, concernant, pour, pendant]

negations: [pas, jamais, ne]
refusals: [ne veux pas, veux pas, ne souhaite pas, pas besoin de, ne vais pas]
helpers: [pas, peux, pouvons, veux, à, encore, été, me, suis, est, arrive, plus]
troubles: [problème, problèmes, erreur, impossible]
undoing: [annuler, fermer, résilier, arrêter, supprimer]
reversals: [dé, dés]

inabilities: [ne peux pas, ne trouve pas]
subjects: [je, jai, mon, ma, hier]
wishes: [veux, voudrais, souhaite, besoin, dois]
