# Model-written. The small words that give a sentence its shape. See the English file.

# Write a space for each apostrophe.
fillers: [euh, ah, oh, ok, bon, ben, bah, alors, s il vous plaît, s il te plaît, sil vous plaît, svp, merci, merci beaucoup, bonjour, oui,
  non, pardon, désolé, désolée, excusez moi, en fait, maintenant, franchement]
courtesies: [c, cest, est, ce, ça, sera, serait, le, la, les, l, un, une, à, au, pour, de, du, beaucoup, très, bien, parfait, tout, rien,
  autre, d, accord, je, pense, crois, que, suis, nous, sommes, mon, ma, au revoir, bonne journée]
thanks: [merci, merci beaucoup, s il vous plaît, sil vous plaît, svp]
articles: [le, la, les, l, un, une, mon, ma, mes, notre, votre, cette]
common: [le, je, mon, ma, mes, est, et, quel, quelle, comment, combien, où, quand, veux, voudrais, peux, vous, pour, avec, une, bonjour,
  jai, du, suis, pas, cest, merci]

questions: [quel, quels, quelle, quelles, quand, où, qui, comment, combien, est ce, qu est ce, que dois, que faire, à quelle, c est quoi,
  c est combien, pourquoi, y a t il, avez vous, êtes vous, pouvez vous me dire, au fait]
changes_of_mind: [plutôt, en fait, finalement, laissez tomber, oubliez, tout compte fait]
corrections: [non, plutôt, pardon, attendez, oups, en fait, finalement, je voulais dire, je veux dire, j ai dit, mettez, changez, disons]
declines: [aucun, aucune, aucun des deux, ni l un ni l autre, rien, rien d autre, c est tout, cest tout, ce sera tout, ça sera tout, ça ira]
alternatives: [ou]
day_parts: [matin, après midi, soir]
roles:
  depuis: [origine, depart, départ]
  vers: [arrivee, arrivée]

joins: [et, mais, aussi, puis, ensuite, et aussi, et puis, par contre, donc]
restarts: [je veux juste, je voudrais juste, je veux seulement, pouvez vous, quel est mon, à quelle heure]
topics: [parce que, parce qu, car, au sujet, à propos, concernant, pour, pendant]

# "Ne" stands before the verb. Where speech leaves it out, "pas" follows the verb.
negations: [pas, jamais, ne, "n", déjà]
after_verbs: [pas, jamais]
refusals: [ne veux pas, ne veux plus, veux pas, ne voulais pas, ne souhaite pas, ne souhaite plus, n ai pas besoin, pas besoin, ne vais pas,
  ne compte pas, n ai pas demandé, n appelle pas pour, je refuse de, pas la peine de]
helpers: [pas, plus, jamais, peux, pouvons, pourrai, pu, pouvoir, veux, à, de, d, l, encore, toujours, été, me, m, suis, est, ai, a, avons,
  arrive, parviens, les moyens de, de quoi, en mesure de]
troubles: [problème, problèmes, souci, erreur, impossible, oublié, difficultés, du mal, panne, échoué]
absences: [n y a pas de, y a pas de, n y a pas d, n y a aucune, n y a aucun, pas une, pas un, n ai pas de, aucune, aucun]
faults: [fuite, odeur, urgence, panne, problème, incendie, inondation, coupure, erreur, accident, fraude, réclamation]
undoing: [annuler, fermer, clôturer, résilier, arrêter, supprimer, retourner, quitter, désabonner]
reversals: [dé, dés]
same_actions:
  - [payer, payé, paie, paiement, régler, réglé, règlement]
  - [perdre, perdu, perdue, égaré, perte]
  - [voler, volé, volée, dérobé]
  - [annuler, annulé, résilier, fermer, clôturer]
  - [réserver, réservé, réservation, planifier]
  - [bloquer, bloqué, bloquée, geler, suspendre, opposition]
  - [changer, modifier, actualiser]
  - [virer, virement, transférer, envoyer]
  - [acheter, commander]

inabilities: [ne peux pas, ne peux plus, peux pas, ne pouvons pas, pas pu, trouve pas, trouve plus, arrive pas, arrive plus]
subjects: [je, j, jai, mon, ma, mes, nous, "on", hier, il y a, quelqu un, le, la]
wishes: [veux, voudrais, voulais, souhaite, souhaiterais, aimerais, besoin, dois, faut, peux, pouvez, plaît, appelle pour]

# What a caller calls a slot of each type, to change it. Here an apostrophe is left out.
type_names:
  date: [date, jour]
  time: [heure, lheure]
  money: [montant, somme]
  name: [nom, prénom]
  address: [adresse, ladresse]
  phone: [téléphone]
  email: [mail, courriel]
