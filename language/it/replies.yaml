# Model-written examples of replies to a question, and of questions. X stands for a value, and {a|b|} for a, b or nothing.
# See the English file.

values:
  fitting:
    - "{penso|forse|magari|meglio|diciamo|facciamo|che ne dice di|possibilmente|circa|solo|direi} X"
    - "X {mi va bene|va bene|se possibile|sarebbe perfetto|va benissimo|al più tardi|più o meno|in tutto|se non è un problema|ci sono|sono a casa}"
    - "{posso|sono libero|sono libera|sono a casa|sono disponibile|non lavoro|non ho impegni|arriviamo} X"
    - "{preferisco|vorrei|voglio|mi serve|si può fare|avete qualcosa|prenoti per|perché non} X"
    - "{siamo|saremo in|un tavolo per|è per} X {persone|adulti|}"
    - "{il mio numero è|il codice è|c'è scritto|la lettura è|sono nato il|è successo|è iniziato|l'ho comprato|l'appuntamento è|trasloco|ho detto} X"
    - "{voglio pagare|pago|invii|trasferisca|addebiti|posso pagare|è costato} X"
    - "{da X a X|tra X e X|a partire da X|prima di X|entro X|non prima di X|lo sposti a X|volevo dire X|X per X|a nome di anna X}"
  unfitting:
    - "{non posso|sono occupato|sono impegnata|lavoro|sono via|non ci sono|sono in ferie|sono in viaggio|non c'è nessuno a casa|non voglio|non mi va bene} X"
    - "X {non posso|non mi va bene|è impossibile|sono impegnato|non va bene|lavoro|no|non ci sono|è troppo tardi|è troppo|ho il dentista|sono via}"
    - "{non|tranne|qualsiasi giorno tranne|tutto ma non|mai|ho una riunione|ho il medico|ho altri impegni} X"
    - "{ho già chiamato|ho parlato con qualcuno|richiamo|le faccio sapere|siete chiusi|che tempo fa} X"
    - "{mi dia X minuti|aspetti X attimo|ho X domanda|aspetto da X minuti|l'ho detto X volte|ho X anni|ancora X cosa}"
names:
  fitting:
    - "{sono|mi chiamo|il mio nome è|a nome di|} {marco|maria rossi|esposito|giulia bianchi|luca|giuseppe de luca|francesca romano|mohamed|andrea d'angelo|chen}"
    - "{sono|} {rosa|felice|serena|bruno|gallo|costa|conti|greco|signor ferrari|signora della valle|dottor russo}"
  unfitting:
    - "{è|} {urgente|importante|un'emergenza|complicato|privato|ridicolo|riservato|una vergogna|troppo tardi}"
    - "sono {arrabbiato|stufa|occupato|alla guida|stanco|di fretta|confusa|in ritardo}"
    - "{ho fretta|fa lo stesso|si sbrighi|fuga di gas|senza corrente|reclamo|bolletta|rimborso|anonimo|lasci perdere}"
descriptions:
  fitting:
    - "{descriva il problema|cosa è successo|qual è il problema|qual è il motivo|qual è il suo messaggio|qualche commento|mi racconti}"
    - "{come possiamo aiutarla|perché|spieghi brevemente|che sintomi ha|di cosa si tratta|richieste particolari|descrizione|dettagli}"
    - "{messaggio|motivo|problema}"
  unfitting:
    - "{quale via|qual è il suo indirizzo|in quale città|dove abita|quale prodotto|quale azienda|come si chiama|che modello}"
    - "{qual è il riferimento|per chi è|che colore|dove va|via|città|azienda|destinazione}"
facts:
  fitting:
    - "{|è|abito in|abito a|lavoro da|si chiama} {via roma|corso italia 12|milano|piazza del mercato|il piano base|viale delle acque 3|napoli|fiat panda|blu scuro|rossi srl|paracetamolo}"
  unfitting:
    - "{c'è odore di gas|non ho corrente|si è rotta la caldaia|ho perso la carta|la bolletta è sbagliata|voglio pagare}"
    - "{ho bisogno di aiuto|voglio fare un reclamo|non funziona niente|quanto devo|a che ora chiudete|quando arriva|cosa intende}"
    - "{l'ho già detto|è urgente|non sono affari suoi|è ridicolo|ho fretta|non mi ricordo}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|ah} {esatto|perfetto|ottimo|benissimo|giusto|vero|certamente|assolutamente|infatti|molto bene|fantastico|capito|chiaro|naturalmente|ecco|interessante}"
    - "{nessun problema|non c'è problema|non si preoccupi|che bello|meno male|caspita|mamma mia|davvero|ma dai|peccato|grazie mille}"
    - "{molto gentile|mi sembra giusto|buono a sapersi|la ascolto|mi dica|ha ragione}"
  unfitting:
    - "{no|no grazie|non quello|aspetti|aspetta|fermo|basta|un attimo|scusi|senta|pronto|operatore|una persona|aiuto|ripeta|di nuovo}"
    - "{annulla|indietro|più piano|arrivederci|lasci stare}"
    - "{ma|però|veramente io|una domanda|cosa|quanto|quando|perché|dove|quale|è sbagliato|non è giusto|non capisco|non sento}"
    - "{è troppo caro|è urgente|voglio|mi serve|forse}"
    - "{il saldo|bolletta|pagare|appuntamento|reclamo|domani|oggi|lunedì|due|venti euro|il primo|l'altro|più tardi|grande|con la carta}"
    - "milano"
