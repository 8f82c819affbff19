# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Buongiorno, come posso esserle utile?
  fallback: Mi scusi, non ho capito. Può dirlo in un altro modo?
  partial_match: Intende ${choices}?
  error: Mi scusi, c'è stato un problema da parte mia.
  feedback: Grazie per la sua opinione.
  goodbye: Grazie e arrivederci.
  handover: Le passo un operatore.
  no_target: Mi dispiace, al momento non c'è nessun operatore disponibile. In cos'altro posso esserle utile?
  handover_failed: Mi dispiace, il trasferimento non è riuscito. In cos'altro posso esserle utile?
  no_input: Mi scusi, non ho sentito nulla.
  no_input_end: Continuo a non sentirla, quindi chiudo la chiamata. Arrivederci.
  time_up: Mi dispiace, la chiamata ha raggiunto la durata massima. La prego di richiamare. Arrivederci.
  apology: Mi scusi, ho un problema tecnico.
  comfort: ["Un momento, per favore.", "Ci sto ancora lavorando.", "Grazie per l'attesa."]
  too_long: Mi scusi, il messaggio è troppo lungo. La prego di non superare ${limit} caratteri.
  use_keys: Per questo usi la tastiera, per favore.
  use_voice: Risponda a voce, per favore.
  # Built-in intents.
  greeting: Buongiorno.
  how_can_i_help: Come posso esserle utile?
  thanks: Prego.
  anything_else: Posso aiutarla in altro?
  cancelled: Va bene, lasciamo stare. In cos'altro posso esserle utile?
  nothing_to_cancel: Va bene. Come posso esserle utile?
  start_over: Va bene, ricominciamo.
  waiting: Certo, faccia con calma.
  why: Mi serve per gestire la sua richiesta.
  why_verify: Mi serve per verificare la sua identità e proteggere i suoi dati.
  dont_know: Non si preoccupi.
  cannot_do_without: Mi dispiace, senza questo dato non posso continuare.
  go_ahead: Certo. Che cosa desidera sapere?
  robot: Sono un assistente automatico, non una persona.
  cannot_go_back: Mi dispiace, quel passaggio è concluso e non posso più modificarlo.
  no_other_choice: Mi dispiace, non ho altre possibilità.
  resume: Torniamo alla sua richiesta.
  # Forms.
  retry: Mi scusi, non ho capito.
  retry_digits: Mi scusi, mi servono ${length} cifre.
  go_on: E il resto?
  gave_up: Mi dispiace, non riesco a capire.
  which: Intende ${choices}?
  read_back: Ho annotato ${value}. È corretto?
  updated: Va bene, ${value}.
  what_to_change: Che cosa desidera modificare?
  yes_or_no: Mi scusi, risponda sì o no.
  # Choices, buttons and lists.
  press_choice: Dica ${choice}, oppure prema ${key}.
  say_choice: Può dire ${choices}.
  choose: Scelga
  or: o
  "yes": Sì
  "no": "No"
  # Limits and queues.
  limit: Mi dispiace, al momento non posso rispondere ad altri messaggi.
  queue_waiting: Le risponderemo il prima possibile.
  queue_next: Il prossimo turno è il suo.
  queue_position: La sua posizione in coda è la numero ${position}.
  operator_lost: Ci scusi, è caduta la linea con l'operatore. Le risponderà il primo disponibile.
  nobody_available: Mi dispiace, al momento non c'è nessuno disponibile.
  queue_closed: "Al momento siamo chiusi. Riapriamo ${day}. Orario di apertura: ${time} (fuso orario ${zone})."
  leave_contact: Se desidera che la ricontattiamo, ci invii il suo indirizzo email o il suo numero di telefono.
  offer_callback: Se desidera che la richiamiamo, prema 1.
  enter_number: Digiti il suo numero di telefono, seguito dal tasto cancelletto.
  contact_taken: Grazie. La ricontatteremo.
  contact_failed: Mi dispiace, non è stato possibile registrarlo.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Questa chiamata sarà registrata.
  recording_consent: Per acconsentire alla registrazione di questa chiamata, prema ${key}.
  # To a person whom a call is transferred to.
  accept_call: Prema ${key} per accettare la chiamata.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Buongiorno, questa è una chiamata automatica.
  voicemail: Ci dispiace non averla trovata. Arrivederci.
  screening: Per favore, mi passi la persona titolare di questo numero.
  do_not_call: Ho capito. Non la chiameremo più.
  # The survey: in writing, on a call, and after a rating.
  survey: "Prima di salutarci, qual è il suo grado di soddisfazione, da 1 (per niente) a 5 (molto)?"
  survey_call: "Prima di salutarci, qual è il suo grado di soddisfazione? Dica o prema un numero, da 1 per il minimo a 5 per il massimo."
  survey_thanks: "Grazie per la sua valutazione. Arrivederci."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Non riceverà più nostri messaggi. Invii START per riceverli di nuovo."
  file_only: "Ho ricevuto il suo messaggio, ma posso leggere solo testo. Scriva di cosa ha bisogno, per favore."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Mi dispiace, in questo non posso aiutarla.
  off_topic: Mi dispiace, qui non posso aiutarla su questo argomento. Cos'altro posso fare per lei?
  no_source: Mi dispiace, non ho informazioni al riguardo.
  confirm: "Per conferma: ${details}. Procedo?"
  action_done: Fatto.
  action_failed: L'operazione non è andata a buon fine, oppure non ho potuto verificarla.
  already_done: L'ho già fatto una volta.
  # What a briefing calls a caller who withholds their number.
  unknown_number: un numero sconosciuto
  # The labels of the summary that an operator gets.
  summary_reason: Motivo
  summary_caller: Cliente
  summary_agent: Assistente
  summary_operator: Operatore

# What a prompt calls the keys that are not digits.
keys: {"*": asterisco, "#": cancelletto}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [arrivederci, a presto, è tutto, nient'altro, grazie]
