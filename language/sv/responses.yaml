# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Hej. Vad kan jag hjälpa till med?
  fallback: Tyvärr, jag förstod inte. Kan du säga det på ett annat sätt?
  partial_match: Menar du ${choices}?
  error: Tyvärr, något gick fel hos mig.
  feedback: Tack för dina synpunkter.
  goodbye: Tack. Hej då.
  handover: Jag kopplar dig till en medarbetare.
  no_target: Tyvärr, ingen medarbetare är ledig just nu. Vad mer kan jag hjälpa till med?
  handover_failed: Tyvärr, det gick inte att koppla dig. Vad mer kan jag hjälpa till med?
  no_input: Tyvärr, jag hörde ingenting.
  no_input_end: Jag hör dig fortfarande inte, så jag avslutar samtalet. Hej då.
  time_up: Tyvärr, samtalet har nått sin tidsgräns. Ring gärna igen. Hej då.
  apology: Tyvärr, jag har tekniska problem.
  comfort: ["Ett ögonblick.", "Tack för att du väntar."]
  too_long: Använd färre än ${limit} tecken.
  use_keys: Använd knappsatsen för det här.
  use_voice: Säg ditt svar.
  # Built-in intents.
  greeting: Hej.
  how_can_i_help: Vad kan jag hjälpa till med?
  thanks: Varsågod.
  anything_else: Kan jag hjälpa till med något mer?
  cancelled: Okej, jag har avbrutit det. Vad mer kan jag hjälpa till med?
  nothing_to_cancel: Okej. Vad kan jag hjälpa till med?
  start_over: Okej. Vi börjar om.
  waiting: Självklart, ta den tid du behöver.
  why: Jag behöver det för att hantera ditt ärende.
  why_verify: Jag behöver det för att bekräfta din identitet och skydda dina uppgifter.
  dont_know: Det gör inget.
  cannot_do_without: Tyvärr, jag kan inte fortsätta utan det.
  go_ahead: Självklart. Vad vill du veta?
  robot: Jag är en automatisk assistent, inte en människa.
  cannot_go_back: Tyvärr, det steget är klart och går inte att ändra.
  no_other_choice: Tyvärr, det är de enda alternativen.
  resume: Då går vi tillbaka till ditt ärende.
  # Forms.
  retry: Tyvärr, jag förstod inte.
  retry_digits: Jag behöver ${length} siffror.
  go_on: Och resten?
  gave_up: Tyvärr, jag lyckas inte uppfatta det.
  which: Menar du ${choices}?
  read_back: Jag har noterat ${value}. Stämmer det?
  updated: Okej, ${value}.
  what_to_change: Vad vill du ändra?
  yes_or_no: Svara ja eller nej.
  # Choices, buttons and lists.
  press_choice: Säg ${choice}, eller tryck ${key}.
  say_choice: Du kan säga ${choices}.
  choose: Välj
  or: eller
  "yes": Ja
  "no": Nej
  # Limits and queues.
  limit: Tyvärr, jag kan inte svara på fler meddelanden just nu.
  queue_waiting: Vi hjälper dig så snart vi kan.
  queue_next: Du är näst på tur.
  queue_position: Du har plats ${position} i kön.
  operator_lost: Tyvärr, kontakten med vår medarbetare bröts. Du är näst på tur.
  nobody_available: Tyvärr, ingen medarbetare är ledig just nu.
  queue_closed: "Vi har stängt just nu. Vi öppnar igen ${day} kl. ${time} (tidszon ${zone})."
  leave_contact: Skicka din e-postadress eller ditt telefonnummer om du vill bli kontaktad.
  offer_callback: Tryck 1 om du vill bli uppringd.
  enter_number: Ange ditt telefonnummer och avsluta med fyrkant.
  contact_taken: Tack. Vi hör av oss.
  contact_failed: Tyvärr, jag kunde inte notera det.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Samtalet kommer att spelas in.
  recording_consent: Tryck ${key} för att godkänna inspelning.
  # To a person whom a call is transferred to.
  accept_call: Tryck ${key} för att ta samtalet.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Hej, det här är ett automatiskt samtal.
  voicemail: Vi kunde tyvärr inte nå dig. Hej då.
  screening: Koppla mig till den som har det här numret, tack.
  do_not_call: Uppfattat. Vi ringer dig inte igen.
  # The survey: in writing, on a call, and after a rating.
  survey: "Till sist: hur nöjd var du, från 1 för inte alls till 5 för mycket?"
  survey_call: "Till sist: hur nöjd var du, från 1 för inte alls till 5 för mycket? Säg eller tryck en siffra."
  survey_thanks: "Tack för ditt betyg. Hej då."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Du får inga fler meddelanden från oss. Skicka START för att få dem igen."
  file_only: "Jag har fått ditt meddelande, men jag kan bara läsa text. Skriv vad du behöver."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Tyvärr, det kan jag inte hjälpa till med.
  off_topic: Tyvärr, det kan jag inte hjälpa till med. Vad mer kan jag hjälpa till med?
  no_source: Tyvärr, jag har ingen information om det.
  confirm: "För att bekräfta: ${details}. Ska jag fortsätta?"
  action_done: Det är klart.
  action_failed: Det gick inte igenom, eller så kunde jag inte bekräfta det.
  already_done: Det har jag redan gjort en gång.
  # What a briefing calls a caller who withholds their number.
  unknown_number: ett okänt nummer
  # The labels of the summary that an operator gets.
  summary_reason: Ärende
  summary_caller: Kund
  summary_agent: Assistent
  summary_operator: Medarbetare

# What a prompt calls the keys that are not digits.
keys: {"*": stjärna, "#": fyrkant}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [hej då, det var allt, tack]
