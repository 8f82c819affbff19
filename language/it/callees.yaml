# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{pronto|sì|sì pronto|buongiorno|buonasera|chi è|chi parla|sono io|mi dica|mi sente|di che si tratta}"
    - "{pronto|buongiorno} {sono Maria|parla Luca|studio Rossi come posso aiutarla}"
    - "{non c'è vuole lasciar detto qualcosa|sto guidando|ha sbagliato numero}"
  mailbox:
    - "{lasciate|lasci|lascia|registri|si prega di lasciare} {un messaggio|il suo messaggio|nome e numero} {dopo il segnale acustico|dopo il bip|dopo il tono|}"
    - "{risponde|questa è|benvenuti nella} {la segreteria telefonica di|la casella vocale di}"
    - "{il cliente|l'utente|il numero|la persona} {da lei chiamato|selezionato|desiderato} {non è al momento raggiungibile|non è disponibile|è inesistente|è occupato}"
    - "{in questo momento|al momento} {non posso rispondere|siamo assenti}"
    - "{la casella è piena|la preghiamo di riprovare più tardi|vi richiamerò appena possibile|i nostri uffici sono chiusi|per le vendite premere uno|digitare l'interno seguito da cancelletto}"
  screener:
    - "{se registri il tuo nome e il motivo della chiamata verificherò se la persona è disponibile|dica il suo nome e il motivo della chiamata|la persona che sta chiamando usa un servizio di filtro|sono l'assistente per le chiamate}"
  hold:
    - "{attendere prego|resti in linea|si prega di attendere|non riagganci} {stiamo trasferendo la chiamata|}"
    - "{la chiamata potrebbe essere registrata|tutti gli operatori sono occupati}"

stop_calling:
  fitting:
    - "{non chiamatemi|non mi chiami|non chiamarmi|non contattatemi|non telefonate|non chiamate questo numero} {più|mai più}"
    - "{smettetela|la smetta|smettila|finitela} di {chiamarmi|chiamare|telefonare|disturbarmi}"
    - "{toglietemi|cancellatemi|cancellate il mio numero|rimuovete il mio numero} {dalla lista|dai vostri elenchi|dal database}"
    - "non voglio {più chiamate|ricevere altre telefonate|essere più chiamato|più essere contattato}"
    - "{lasciatemi in pace|basta chiamate|basta con queste telefonate|revoco il consenso alle chiamate}"
  unfitting:
    - "{richiamatemi|mi richiami|chiamami|può richiamarmi} {più tardi|domani|stasera|sul cellulare}"
    - "non mi chiami {la mattina|prima delle nove|adesso|signore}"
    - "{nessuno mi ha chiamato|grazie della chiamata|perché mi chiamate|continuate a chiamarmi|non posso parlare|non mi interessa|no|no grazie|basta così|non voglio più l'appuntamento|non voglio pagare|togli il latte dalla lista|cancella il mio promemoria|cambiare il mio numero|non ricevo chiamate|ricordami di chiamare la mamma}"
