# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Goddag. Hvad kan jeg hjælpe med?
  fallback: Beklager, det forstod jeg ikke. Kan du sige det på en anden måde?
  partial_match: Mener du ${choices}?
  error: Beklager, noget gik galt hos mig.
  feedback: Tak for din tilbagemelding.
  goodbye: Tak. Farvel.
  handover: Jeg stiller dig om til en medarbejder.
  no_target: Beklager, der er ingen ledige medarbejdere lige nu. Hvad kan jeg ellers hjælpe med?
  handover_failed: Beklager, jeg kunne ikke stille dig om. Hvad kan jeg ellers hjælpe med?
  no_input: Beklager, jeg hørte ikke noget.
  no_input_end: Jeg kan stadig ikke høre dig, så jeg afslutter opkaldet. Farvel.
  time_up: Beklager, opkaldet har nået sin tidsgrænse. Ring venligst igen. Farvel.
  apology: Beklager, jeg har tekniske problemer.
  comfort: ["Et øjeblik.", "Tak, fordi du venter."]
  too_long: Brug venligst under ${limit} tegn.
  use_keys: Brug venligst tastaturet til dette.
  use_voice: Sig venligst dit svar.
  # Built-in intents.
  greeting: Goddag.
  how_can_i_help: Hvad kan jeg hjælpe med?
  thanks: Det var så lidt.
  anything_else: Kan jeg hjælpe med andet?
  cancelled: I orden, det er annulleret. Hvad kan jeg ellers hjælpe med?
  nothing_to_cancel: I orden. Hvad kan jeg hjælpe med?
  start_over: I orden. Vi begynder forfra.
  waiting: Selvfølgelig, tag dig god tid.
  why: Jeg skal bruge det til at behandle din henvendelse.
  why_verify: Jeg skal bruge det til at bekræfte din identitet og beskytte dine oplysninger.
  dont_know: Det gør ikke noget.
  cannot_do_without: Beklager, jeg kan ikke fortsætte uden det.
  go_ahead: Selvfølgelig. Hvad vil du gerne vide?
  robot: Jeg er en automatisk assistent, ikke et menneske.
  cannot_go_back: Beklager, det trin er afsluttet og kan ikke ændres.
  no_other_choice: Beklager, det er de eneste muligheder.
  resume: Så vender vi tilbage til din henvendelse.
  # Forms.
  retry: Beklager, det forstod jeg ikke.
  retry_digits: Jeg skal bruge ${length} cifre.
  go_on: Og resten?
  gave_up: Beklager, jeg kan ikke forstå det.
  which: Mener du ${choices}?
  read_back: Jeg har noteret ${value}. Er det rigtigt?
  updated: I orden, ${value}.
  what_to_change: Hvad vil du ændre?
  yes_or_no: Svar venligst ja eller nej.
  # Choices, buttons and lists.
  press_choice: Sig ${choice}, eller tryk ${key}.
  say_choice: Du kan sige ${choices}.
  choose: Vælg
  or: eller
  "yes": Ja
  "no": Nej
  # Limits and queues.
  limit: Beklager, jeg kan ikke svare på flere beskeder lige nu.
  queue_waiting: Vi hjælper dig så hurtigt som muligt.
  queue_next: Du er den næste i køen.
  queue_position: Du er nummer ${position} i køen.
  operator_lost: Beklager, forbindelsen til vores medarbejder blev afbrudt. Du er den næste i køen.
  nobody_available: Beklager, der er ingen ledige medarbejdere lige nu.
  queue_closed: "Vi har lukket lige nu. Vi åbner igen ${day} kl. ${time} (tidszone ${zone})."
  leave_contact: Send din e-mailadresse eller dit telefonnummer, hvis vi skal kontakte dig.
  offer_callback: Tryk 1, hvis vi skal ringe dig op.
  enter_number: Indtast dit telefonnummer, og afslut med firkant.
  contact_taken: Tak. Vi vender tilbage.
  contact_failed: Beklager, jeg kunne ikke notere det.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Samtalen bliver optaget.
  recording_consent: Tryk ${key} for at tillade optagelse.
  # To a person whom a call is transferred to.
  accept_call: Tryk ${key} for at tage opkaldet.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Hej, dette er et automatisk opkald.
  voicemail: Vi traf dig desværre ikke. Farvel.
  screening: Stil mig venligst om til den, der har dette nummer.
  do_not_call: Forstået. Vi ringer ikke til dig igen.
  # The survey: in writing, on a call, and after a rating.
  survey: "Til sidst: hvor tilfreds var du, fra 1 for slet ikke til 5 for meget?"
  survey_call: "Til sidst: hvor tilfreds var du, fra 1 for slet ikke til 5 for meget? Sig eller tryk et tal."
  survey_thanks: "Tak for din bedømmelse. Farvel."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Du får ikke flere beskeder fra os. Send START for at få dem igen."
  file_only: "Jeg har fået din besked, men jeg kan kun læse tekst. Skriv, hvad du har brug for."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Beklager, det kan jeg ikke hjælpe med.
  off_topic: Beklager, det kan jeg ikke hjælpe med. Hvad kan jeg ellers hjælpe med?
  no_source: Beklager, det har jeg ingen oplysninger om.
  confirm: "For at bekræfte: ${details}. Skal jeg fortsætte?"
  action_done: Det er gjort.
  action_failed: Det gik ikke igennem, eller jeg kunne ikke bekræfte det.
  already_done: Det har jeg allerede gjort én gang.
  # What a briefing calls a caller who withholds their number.
  unknown_number: et ukendt nummer
  # The labels of the summary that an operator gets.
  summary_reason: Årsag
  summary_caller: Kunde
  summary_agent: Assistent
  summary_operator: Medarbejder

# What a prompt calls the keys that are not digits.
keys: {"*": stjerne, "#": firkant}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [farvel, det var alt, tak]
