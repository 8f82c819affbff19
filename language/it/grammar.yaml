# Model-written. The small words that give a sentence its shape. See the English file.

# Write a space for each apostrophe.
fillers: [eh, ehm, ah, oh, ok, beh, allora, dunque, senta, guardi, per favore, per piacere, per cortesia, scusi, mi scusi, scusa,
  mi dispiace, grazie, grazie mille, ciao, salve, buongiorno, "no", sì, ora, adesso, veramente]
courtesies: [è, il, lo, la, l, i, le, un, una, a, al, alle, per, di, del, va, bene, benissimo, perfetto, giusto, certo, tutto, molto, mille,
  credo, penso, direi, che, sono, siamo, sarebbe, mio, mia, niente, altro, così, arrivederci, buona giornata]
thanks: [per favore, per piacere, per cortesia, grazie, grazie mille]
articles: [il, lo, la, l, gli, le, un, una, uno, mio, mia, miei, il mio, la mia, questo, questa]
common: [il, gli, io, mio, mia, è, che, qual, quanto, dove, vorrei, voglio, devo, posso, per, favore, sono, ho, non, della, di, buongiorno,
  ciao, grazie]

questions: [che, cosa, cos, quando, dove, dov, quale, qual, quali, chi, come, quanto, quanta, quanti, quante, perché, a che, avete, siete,
  ci sono, mi può dire, a proposito]
changes_of_mind: [anzi, invece, piuttosto, in realtà, lasci stare, lascia stare, lasci perdere, ripensandoci]
corrections: ["no", non, anzi, scusi, aspetti, ops, meglio, volevo dire, intendevo, ho detto, facciamo, faccia, metta, cambi, in realtà]
declines: [nessuno, nessuna, nessuno dei due, nessuna delle due, niente, nulla, nient altro, è tutto, basta così, a posto così,
  va bene così]
alternatives: [o, oppure]
day_parts: [mattina, mattino, pomeriggio, sera, notte]
roles:
  da: [partenza, provenienza]
  a: [destinazione, arrivo]

# "E" is not among these, since without its accent "è" looks the same.
joins: [ma, però, anche, inoltre, poi, e poi, e anche, e inoltre, quindi, bensì, ed]
restarts: [voglio solo, vorrei solo, volevo solo, e vorrei, e voglio, e devo, e quanto, e quando, e qual, e come, e dove, e a che, e pagare,
  mi può dire]
topics: [perché, riguardo, a proposito di, per, mentre, siccome]

negations: [non, mai, nemmeno, neanche, già]
refusals: [non voglio, non vogliamo, non volevo, non vorrei, non desidero, non intendo, non mi serve, non serve, non ho bisogno di,
  non mi interessa, non ho chiesto, non chiamo per, preferisco non, mi rifiuto di]
helpers: [posso, possiamo, potrò, potuto, riesco a, riesco, riuscito a, riuscita a, ce la faccio a, ho, ha, hanno, abbiamo, è, sono, stato,
  stata, voglio, mi, si, lo, l, più, ancora, mai, di, a, i soldi per, in grado di]
troubles: [problema, problemi, errore, dimenticato, difficoltà, fatica, guasto, fallito]
absences: [non c è, non ci sono, non è una, non è un, nessuna, nessun]
faults: [fuga, perdita, odore, emergenza, guasto, problema, incendio, allagamento, errore, incidente, frode, reclamo]
undoing: [annullare, cancellare, disdire, chiudere, eliminare, restituire, recedere, disattivare]
reversals: [s, dis]
same_actions:
  - [pagare, pago, paghi, pagamento, saldare]
  - [perdere, perso, persa, smarrito, smarrimento]
  - [rubare, rubato, furto]
  - [annullare, cancellare, disdire, disdetta, chiudere]
  - [prenotare, prenotazione, fissare]
  - [bloccare, blocchi, sospendere]
  - [cambiare, modificare, aggiornare]
  - [trasferire, bonifico, inviare, mandare]
  - [comprare, acquistare, ordinare]

inabilities: [non posso, non possiamo, non ho potuto, non riesco, non trovo, non ce la faccio]
subjects: [io, ho, abbiamo, mi hanno, ieri, il, la, sono, c è, qualcuno]
wishes: [voglio, vorrei, volevo, vogliamo, devo, bisogno, serve, desidero, per favore, posso, può, potrebbe, chiamo per]

# What a caller calls a slot of each type, to change it. Here an apostrophe is left out.
type_names:
  date: [data, giorno]
  time: [ora, orario, lora, lorario]
  money: [importo, limporto, cifra]
  name: [nome, cognome]
  address: [indirizzo, lindirizzo]
  phone: [telefono]
  email: [email, mail]
