# Model-written. Whether a caller has finished, and whether one who speaks over the agent wants to. See the English file.

fillers: [ehm, ehh, beh, mah]
hesitations: [ehm, ehh, eh]
backchannels: [sì, si, ok, okay, certo, va bene, bene, d'accordo, capisco, ho capito, capito, esatto, giusto, perfetto, già, ecco, grazie,
  grazie mille, mhm, ah ecco, benissimo, chiaro, ottimo, vero]
objections: [aspetti, aspetta, fermo, stop, basta, ma, però, scusi, senta, pronto, annulla, operatore, ripeta, sbagliato, arrivederci]

dangling: [il, lo, la, i, gli, le, un, e, ed, o, oppure, ma, se, che, di, del, dello, della, dei, delle, a, al, allo, alla, alle, ai, da,
  dal, dalla, dalle, in, nel, nella, con, sul, sulla, per, tra, fra, mi, ogni, l', un', dell', all', chiocciola, trattino]
loose: [è, una, mio, mia, miei, vorrei, voglio, volevo, devo, ho, allora, quindi, cioè, dunque, però, siccome, qualche, doppia, doppio]
final_pairs: [lo voglio, la voglio, lo vorrei, quanto devo, vi devo, le devo, è mio, è mia, lo è, chi è, ora è, giorno è, che ho,
  sveglie ho, solo una, ne ho]

invitations: [altro, cos'altro, aiutarla, utile]
question_words: [che, cosa, cos'altro, chi, quale, qual, quali, dove, quando, come, quanto, quanta, quanti, quante, perché]

greetings: [buongiorno, buonasera, salve, ciao, pronto]
introductions: [mi chiamo, il mio nome è]
digits: [zero, uno, due, tre, quattro, cinque, sei, sette, otto, nove]
number_leads: [è, numero, codice]
