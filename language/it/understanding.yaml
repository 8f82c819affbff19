# Model-written. What the intent classifier and the search of documents know of the language. See the English file.

stop_words: [il, lo, la, i, gli, le, l, un, una, uno, io, mi, me, ci, vi, si, mio, mia, miei, mie, suo, sua, vostro, questo, questa, e, c,
  sono, ho, ha, avete, di, d, del, della, dell, dei, a, al, alla, all, da, in, nel, con, per, o, che, qual, come, voglio, vorrei, volevo,
  bisogno, posso, può, puoi, potete, favore, ciao, buongiorno]
openers: [ciao, salve, buongiorno, buonasera, pronto, senta, guardi, allora, dunque, ehm, scusi]
synonyms:
  - [pagare, pagamento, saldare, versare]
  - [bolletta, fattura]
  - [annullare, cancellare, disdire, disdetta]
  - [cambiare, modificare, aggiornare]
  - [prenotare, prenotazione, fissare]
  - [inviare, mandare, spedire]
  - [perso, perdere, smarrito, smarrimento]
  - [guasto, rotto, difettoso]
  - [riparare, riparazione, aggiustare]
  - [comprare, acquistare]
  - [prezzo, costo]
  - [aprire, aperto, apertura]
  - [chiudere, chiuso, chiusura]
  - [traslocare, trasloco]

frames: [qual è il mio, qual è la, che cos'è, come posso, quanto è, dov'è il, quando è, vorrei un, voglio, ho bisogno di, ho un,
  mi può dire, dimmi, vorrei sapere, come faccio a]
small_talk:
  - [ciao, buongiorno, buonasera, come stai, come va]
  - [arrivederci, a presto, buona giornata]
  - [grazie, grazie mille]
  - [sì, va bene]
  - ["no", niente]
  - [chi sei, come ti chiami, sei un robot, quanti anni hai]
  - [aiuto, cosa sai fare, ho una domanda]
  - [raccontami una barzelletta, cantami una canzone]
  - [che tempo fa, pioverà domani]
  - [che ore sono, che giorno è oggi]

question_words: [il, lo, la, i, gli, le, l, un, una, uno, io, mi, ci, si, c, mio, mia, vostro, e, sono, ho, ha, avete, di, d, del, della,
  dell, dei, a, al, alla, all, da, in, nel, con, per, o, se, che, cosa, cos, qual, quale, quali, chi, quando, dove, dov, come, quanto,
  quanta, quanti, perché, vorrei, voglio, sapere, dire, posso, può, devo, favore, ciao, grazie]
elides: true
