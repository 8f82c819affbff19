# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  repeat:
    - "{ripetere|ripeta|ripeti|ripeterlo|ripetermi|me lo ripete|mi ripete|ridire} {|la domanda|l'ultima cosa|quello che ha detto}"
    - "{come|cosa|che cosa|scusi|scusa|come scusi|prego|come dice|come ha detto|cosa ha detto|di nuovo|un'altra volta|ancora una volta}"
    - "{qual era la domanda|è saltata la linea|la sento male}"
    - "non ho {capito|sentito|afferrato} {|bene|niente}"
  slower:
    - "{|parli|parla|parlare|un po'|vada|ripeta} più {lentamente|piano|lento|adagio}"
    - "{parla|parli|va|sta parlando} troppo {veloce|velocemente|in fretta}"
    - "{rallenti|rallentare|piano|non così veloce|troppo veloce|non riesco a scrivere così in fretta}"
  cancel:
    - "{annulla|annulli|annullare|cancella|interrompi|interrompere} {|tutto|questo}"
    - "{lasci|lascia|lasciamo} {stare|perdere}"
    - "{basta|stop|si fermi|non importa|fa niente|ho cambiato idea|ci ho ripensato|non voglio più|non serve più|rinuncio}"
    - "{lo faccio un'altra volta|non voglio continuare}"
  start_over:
    - "{ricominciare|ricominciamo|ricomincia|ripartire|ripartiamo} {|da capo|daccapo|dall'inizio|da zero}"
    - "{da capo|dall'inizio|menu principale|torna al menu|tornare al menu principale|torniamo all'inizio}"
  go_back:
    - "{|torna|torni|tornare|torniamo|un passo} indietro"
    - "{torna|torni|tornare|torniamo} alla domanda {precedente|di prima}"
    - "{domanda precedente|torni al passaggio di prima|ho sbagliato|mi sono sbagliato|mi sono sbagliata}"
    - "{cambiare l'ultima risposta|correggere quello che ho detto}"
  person:
    - "{|un|una|il|l'} {operatore|operatrice|persona|umano|essere umano|consulente|addetto|agente|responsabile|impiegato|persona vera|persona reale|operatore umano}"
    - "{qualcuno|servizio clienti|il servizio clienti|assistenza clienti|una persona in carne e ossa}"
    - "{parlare|voglio parlare|vorrei parlare|devo parlare|mi faccia parlare} con {qualcuno|un operatore|una persona|un umano|un consulente|un responsabile|il servizio clienti}"
    - "{mi passi|passami|mi passa|passarmi|mi può passare|mi metta in contatto con|mi trasferisca a} {un operatore|qualcuno|una persona|un consulente|un responsabile}"
    - "{non voglio parlare con una macchina|sono stufo di parlare con un robot|c'è qualcuno con cui parlare|mi trasferisca}"
  wait:
    - "{|aspetti|aspetta|attenda|solo|mi dia|dammi} {un attimo|un momento|un secondo|un minuto|un attimino|un istante|due minuti}"
    - "{aspetti|aspetta|attenda|resti in linea|non ancora|torno subito|vediamo|lo sto cercando|vado a prenderlo|ora controllo}"
    - "{un attimo che lo cerco|aspetti che guardo|ce l'ho qui da qualche parte|prendo gli occhiali}"
    - "{mi faccia|fammi|mi lasci} {controllare|vedere|pensare|cercare la bolletta}"
  ready:
    - "{ecco|eccolo|eccola|eccomi|ecco qua|ce l'ho|trovato|l'ho trovato|l'ho trovata|sono pronto|sono pronta|ci sono|sono qui}"
    - "{andiamo avanti|continui|dove eravamo|grazie per l'attesa}"
  greeting:
    - "{buongiorno|buonasera|salve|ciao|buon giorno|buon pomeriggio} {|a lei|come va|come sta}"
    - "{pronto|c'è nessuno|è ancora lì|ci sei|mi sente}"
  language:
    - "{|in|parla|parli|parlare|parlare in|mi parli in|continuare in|preferisco|parlo solo} {inglese|italiano|francese|tedesco}"
  why:
    - "perché {|mai|me lo chiede|le serve|vi serve|lo vuole sapere|le serve il mio numero|vuole il mio indirizzo}"
    - "{come mai|a cosa serve|a che le serve|per quale motivo|è necessario|è obbligatorio|devo proprio darglielo|cosa ne fate|che c'entra}"
  dont_know:
    - "non {so|lo so|la so|saprei|ricordo|me lo ricordo|mi ricordo|ce l'ho|lo trovo|ne ho idea|sono sicuro|sono sicura|ce l'ho con me|ce l'ho sottomano|so il mio codice}"
    - "{boh|nessuna idea|l'ho dimenticato|dove lo trovo|dove si trova|dov'è scritto|quale numero intende|preferisco non dirlo}"
  ask_first:
    - "{|prima} {ho una domanda|una domanda|avrei una domanda|una curiosità}"
    - "{posso fare una domanda|posso chiedere una cosa|posso chiederle prima una cosa|prima vorrei sapere una cosa}"
  robot:
    - "{sei|lei è|è|parlo con|sto parlando con} {un robot|una macchina|una persona vera|un bot|un umano|una persona|un computer|una registrazione|un'intelligenza artificiale}"
    - "{con chi parlo|con chi sto parlando|sei umano|sei reale|è una persona o una macchina}"
  thanks:
    - "{|va bene|perfetto|ottimo} {grazie|grazie mille|molte grazie|grazie tante}"
    - "grazie {dell'aiuto|per l'aiuto|per l'informazione|di tutto}"
    - "{la ringrazio|molto gentile|mi è stato di grande aiuto}"
  goodbye:
    - "{|grazie|va bene} {arrivederci|a presto|buona giornata|buona serata|alla prossima}"
    - "{è tutto|nient'altro|non mi serve altro|è tutto per oggi} {|grazie}"

other:
  - "{annullare|cancella|annulla|interrompi} {il mio ordine|la prenotazione|la carta|l'appuntamento|l'abbonamento|il pagamento|la sveglia|tutti i promemoria}"
  - "{ripetere l'ordine|ripeti la canzone|me lo mandi di nuovo|internet è molto lento|parli più forte|quando inizia|riavviare il modem}"
  - "{cosa c'è nel menu|rivoglio indietro i soldi|quando torna la corrente|richiamatemi|la bolletta precedente}"
  - "ho sbagliato un bonifico"
  - "{non voglio parlare con un operatore|non mi serve un operatore|non mi trasferisca|ho già parlato con qualcuno}"
  - "{l'operatore mi ha detto di chiamare|un tavolo per una persona|due persone|qualcuno ha usato la mia carta}"
  - "{mandate qualcuno a ripararlo|aggiungere una persona al conto|cambiare operatore telefonico|mi serve un medico|chiama mia madre}"
  - "orari del servizio clienti"
  - "{quanto devo aspettare|aspetto da due settimane|un timer di due minuti|mi faccia vedere il saldo|è pronto il mio ordine}"
  - "{ho trovato la carta|ho un problema|cerco un albergo|cambio casa}"
  - "perché {la bolletta è così alta|mi avete addebitato|il conto è bloccato|non è arrivato|devo pagare la commissione}"
  - "{non trovo la carta|non ho corrente|non ho acqua calda|non ho soldi|dov'è il mio ordine|non so come pagare}"
  - "{ho dimenticato la password|non capisco la bolletta|dove si trova il negozio}"
  - "{ho una domanda sulla bolletta|buongiorno vorrei pagare|posso pagare con la carta|sì|no|va bene|aiuto}"
  - "{domani|il secondo|l'ultimo|più tardi|via roma|come ti chiami|che ore sono|che tempo fa|siete aperti|come si dice in inglese}"
  - "{un ristorante italiano|vorrei un appuntamento}"
  - "{grazie ma non è questo|grazie e per la mia bolletta|è tutto sbagliato}"

leads: ["{può|puoi|potrebbe|potresti|posso|potrei|possiamo|voglio|vorrei|volevo|devo|preferisco|mi serve|ho bisogno di|è possibile}"]

people: [operatore, operatrice, persona, umano, consulente, addetto, agente, responsabile, impiegato, qualcuno, clienti, macchina, robot,
  trasferisca]

reaching:
  - "{parlare|in contatto} {|subito|direttamente} con"
  - "{mi passi|passami|mi passa|passarmi|mi può passare|mi trasferisca a|contattare}"

languages: {en: [inglese], es: [spagnolo], fr: [francese], de: [tedesco], it: [italiano], pt: [portoghese], nl: [olandese], pl: [polacco]}
