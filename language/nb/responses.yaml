# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Hei. Hva kan jeg hjelpe med?
  fallback: Beklager, det forsto jeg ikke. Kan du si det på en annen måte?
  partial_match: Mener du ${choices}?
  error: Beklager, noe gikk galt hos meg.
  feedback: Takk for tilbakemeldingen.
  goodbye: Takk. Ha det bra.
  handover: Jeg setter deg over til en medarbeider.
  no_target: Beklager, ingen medarbeidere er ledige nå. Hva mer kan jeg hjelpe med?
  handover_failed: Beklager, jeg fikk ikke satt deg over. Hva mer kan jeg hjelpe med?
  no_input: Beklager, jeg hørte ingenting.
  no_input_end: Jeg hører deg fortsatt ikke, så jeg avslutter samtalen. Ha det bra.
  time_up: Beklager, samtalen har nådd tidsgrensen. Ring gjerne igjen. Ha det bra.
  apology: Beklager, jeg har tekniske problemer.
  comfort: ["Et øyeblikk.", "Takk for at du venter."]
  too_long: Bruk færre enn ${limit} tegn.
  use_keys: Bruk tastaturet til dette.
  use_voice: Vennligst si svaret ditt.
  # Built-in intents.
  greeting: Hei.
  how_can_i_help: Hva kan jeg hjelpe med?
  thanks: Bare hyggelig.
  anything_else: Kan jeg hjelpe med noe mer?
  cancelled: Greit, det er avbrutt. Hva mer kan jeg hjelpe med?
  nothing_to_cancel: Greit. Hva kan jeg hjelpe med?
  start_over: Greit. Vi begynner på nytt.
  waiting: Selvfølgelig, ta den tiden du trenger.
  why: Jeg trenger det for å behandle henvendelsen din.
  why_verify: Jeg trenger det for å bekrefte identiteten din og beskytte opplysningene dine.
  dont_know: Det gjør ingenting.
  cannot_do_without: Beklager, jeg kan ikke fortsette uten det.
  go_ahead: Selvfølgelig. Hva vil du vite?
  robot: Jeg er en automatisk assistent, ikke et menneske.
  cannot_go_back: Beklager, det trinnet er fullført og kan ikke endres.
  no_other_choice: Beklager, det er de eneste alternativene.
  resume: Da går vi tilbake til saken din.
  # Forms.
  retry: Beklager, det forsto jeg ikke.
  retry_digits: Jeg trenger ${length} sifre.
  go_on: Og resten?
  gave_up: Beklager, jeg klarer ikke å oppfatte det.
  which: Mener du ${choices}?
  read_back: Jeg har notert ${value}. Stemmer det?
  updated: Greit, ${value}.
  what_to_change: Hva vil du endre?
  yes_or_no: Vennligst svar ja eller nei.
  # Choices, buttons and lists.
  press_choice: Si ${choice}, eller tast ${key}.
  say_choice: Du kan si ${choices}.
  choose: Velg
  or: eller
  "yes": Ja
  "no": Nei
  # Limits and queues.
  limit: Beklager, jeg kan ikke svare på flere meldinger nå.
  queue_waiting: Vi hjelper deg så snart vi kan.
  queue_next: Du er den neste i køen.
  queue_position: Du er nummer ${position} i køen.
  operator_lost: Beklager, forbindelsen til medarbeideren ble brutt. Du er den neste i køen.
  nobody_available: Beklager, ingen medarbeidere er ledige nå.
  queue_closed: "Vi har stengt nå. Vi åpner igjen ${day} kl. ${time} (tidssone ${zone})."
  leave_contact: Send e-postadressen eller telefonnummeret ditt hvis vi skal kontakte deg.
  offer_callback: Tast 1 hvis vi skal ringe deg tilbake.
  enter_number: Tast telefonnummeret ditt, og avslutt med firkant.
  contact_taken: Takk. Vi tar kontakt.
  contact_failed: Beklager, jeg fikk ikke notert det.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Samtalen blir tatt opp.
  recording_consent: Tast ${key} for å godta opptak.
  # To a person whom a call is transferred to.
  accept_call: Tast ${key} for å ta samtalen.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Hei, dette er et automatisk anrop.
  voicemail: Vi fikk dessverre ikke tak i deg. Ha det.
  screening: Vennligst sett meg over til den som har dette nummeret.
  do_not_call: Forstått. Vi ringer deg ikke igjen.
  # The survey: in writing, on a call, and after a rating.
  survey: "Til slutt: hvor fornøyd var du, fra 1 for ikke i det hele tatt til 5 for svært?"
  survey_call: "Til slutt: hvor fornøyd var du, fra 1 for ikke i det hele tatt til 5 for svært? Si eller tast et tall."
  survey_thanks: "Takk for vurderingen. Ha det bra."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Du får ikke flere meldinger fra oss. Send START for å få dem igjen."
  file_only: "Jeg har fått meldingen din, men jeg kan bare lese tekst. Skriv hva du trenger."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Beklager, det kan jeg ikke hjelpe med.
  off_topic: Beklager, det kan jeg ikke hjelpe med. Hva mer kan jeg hjelpe med?
  no_source: Beklager, det har jeg ingen informasjon om.
  confirm: "For å bekrefte: ${details}. Skal jeg fortsette?"
  action_done: Det er gjort.
  action_failed: Det gikk ikke gjennom, eller jeg kunne ikke bekrefte det.
  already_done: Det har jeg allerede gjort én gang.
  # What a briefing calls a caller who withholds their number.
  unknown_number: et ukjent nummer
  # The labels of the summary that an operator gets.
  summary_reason: Årsak
  summary_caller: Kunde
  summary_agent: Assistent
  summary_operator: Medarbeider

# What a prompt calls the keys that are not digits.
keys: {"*": stjerne, "#": firkant}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [ha det, ha det bra, det var alt, takk]
