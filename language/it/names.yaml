# The words around a person's name. There is no list of names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cues: [mi chiamo, nome è, a nome di, a nome, cognome è, "nome:", di cognome, di cognome faccio]
titles: [signor, signore, signora, sig, sig., sig.ra, dottor, dottore, dottoressa, dott, dott.]
capital_cues: [sono, sono il, sono la, parla, qui è, nome, cognome, parlare con]
weak_cues: [sono, sono il, sono la]
after: [è il mio nome, al telefono]
spelled: [si scrive, scritto, cioè]
particles: [de, di, da, del, della, dello, dei, degli, dal, dalla, lo, la, van, von]
most_words: 5

not_names: [io, tu, lei, lui, noi, voi, mi, ti, ci, si, me, mio, mia, suo, sua, il, i, gli, le, un, uno, una, questo, questa, quello, che, chi,
  cosa, come, quando, dove, perché, quanto, quale, è, sono, sei, siamo, ho, ha, hai, abbiamo, c'è, era, sto, sta, e, o, ma, se, però, a, al, alle,
  in, nel, con, su, per, tra, non, no, ok, okay, certo, va, bene, allora, ecco, ciao, salve, buongiorno, buonasera, arrivederci, pronto, grazie,
  prego, favore, scusi, scusa, nome, cognome, chiamo, scrive, scritto, cioè, voglio, vorrei, posso, può, devo, so, capito, capisco, parlare, parla,
  dire, detto, aspetti, aspetta, ripeta, ripetere, annulla, annullare, basta, cambiare, pagare, prenotare, aiuto, operatore, operatrice, persona,
  qualcuno, nessuno, niente, nulla, mai, solo, anche, molto, forse, ancora, già, qui, sbagliato, giusto, esatto, cliente, conto, carta, numero,
  bolletta, fattura, ordine, appuntamento, prenotazione, saldo, servizio, problema, momento, attimo, adesso, oggi, domani, ieri, lunedì, martedì,
  mercoledì, giovedì, venerdì, due, tre, quattro, cinque, sette, nove, dieci, euro, tutto, d'accordo, la bolletta, la fattura, la mia, lo so,
  di nuovo]
