# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Goedendag, waarmee kan ik u helpen?
  fallback: Sorry, dat heb ik niet begrepen. Kunt u het anders zeggen?
  partial_match: Bedoelt u ${choices}?
  error: Sorry, er is bij mij iets misgegaan.
  feedback: Bedankt voor uw reactie.
  goodbye: Dank u wel en tot ziens.
  handover: Ik verbind u door met een medewerker.
  no_target: Er is nu helaas geen medewerker beschikbaar. Waarmee kan ik u verder helpen?
  handover_failed: Het doorverbinden is helaas niet gelukt. Waarmee kan ik u verder helpen?
  no_input: Sorry, ik heb niets gehoord.
  no_input_end: Ik hoor u nog steeds niet, dus ik beëindig het gesprek. Tot ziens.
  time_up: Dit gesprek heeft helaas de maximale duur bereikt. Belt u alstublieft opnieuw. Tot ziens.
  apology: Sorry, ik heb een technisch probleem.
  comfort: ["Een ogenblik, alstublieft.", "Ik ben er nog mee bezig.", "Bedankt voor het wachten."]
  too_long: Dat is helaas te lang. Gebruikt u alstublieft minder dan ${limit} tekens.
  use_keys: Gebruikt u hiervoor alstublieft de toetsen.
  use_voice: Spreekt u uw antwoord alstublieft in.
  # Built-in intents.
  greeting: Goedendag.
  how_can_i_help: Waarmee kan ik u helpen?
  thanks: Graag gedaan.
  anything_else: Kan ik u nog ergens anders mee helpen?
  cancelled: Goed, dan laten we dat. Waarmee kan ik u verder helpen?
  nothing_to_cancel: Goed. Waarmee kan ik u helpen?
  start_over: Goed, we beginnen opnieuw.
  waiting: Natuurlijk, neemt u rustig de tijd.
  why: Dat heb ik nodig om uw verzoek te behandelen.
  why_verify: Dat heb ik nodig om uw identiteit te controleren en uw gegevens te beschermen.
  dont_know: Dat geeft niet.
  cannot_do_without: Zonder dat gegeven kan ik helaas niet verder.
  go_ahead: Natuurlijk. Wat wilt u weten?
  robot: Ik ben een automatische assistent, geen mens.
  cannot_go_back: Die stap is helaas afgerond en kan ik niet meer wijzigen.
  no_other_choice: Andere mogelijkheden heb ik helaas niet.
  resume: Dan nu terug naar uw verzoek.
  # Forms.
  retry: Sorry, dat heb ik niet begrepen.
  retry_digits: Sorry, ik heb ${length} cijfers nodig.
  go_on: En de rest?
  gave_up: Het lukt mij helaas niet om dat te begrijpen.
  which: Bedoelt u ${choices}?
  read_back: Ik heb ${value} genoteerd. Klopt dat?
  updated: Goed, ${value}.
  what_to_change: Wat wilt u wijzigen?
  yes_or_no: Antwoordt u alstublieft met ja of nee.
  # Choices, buttons and lists.
  press_choice: Zeg ${choice}, of toets ${key}.
  say_choice: U kunt ${choices} zeggen.
  choose: Kiezen
  or: of
  "yes": Ja
  "no": Nee
  # Limits and queues.
  limit: Ik kan op dit moment helaas geen berichten meer beantwoorden.
  queue_waiting: U wordt zo snel mogelijk geholpen.
  queue_next: U bent als eerste aan de beurt.
  queue_position: U bent nummer ${position} in de wachtrij.
  operator_lost: De verbinding met onze medewerker is helaas verbroken. U bent als eerste weer aan de beurt.
  nobody_available: Er is nu helaas niemand beschikbaar.
  queue_closed: "We zijn nu gesloten. We gaan weer open op ${day} om ${time} (tijdzone ${zone})."
  leave_contact: Wilt u dat wij contact met u opnemen? Stuur dan uw e-mailadres of telefoonnummer.
  offer_callback: Wilt u teruggebeld worden, toets dan 1.
  enter_number: Toets uw telefoonnummer in en sluit af met een hekje.
  contact_taken: Dank u wel. Wij nemen contact met u op.
  contact_failed: Dat kon ik helaas niet noteren.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Dit gesprek wordt opgenomen.
  recording_consent: Als wij dit gesprek mogen opnemen, toets dan ${key}.
  # To a person whom a call is transferred to.
  accept_call: Toets ${key} om het gesprek aan te nemen.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Hallo, dit is een automatische oproep.
  voicemail: Jammer dat we u niet konden bereiken. Tot ziens.
  screening: Wilt u mij doorverbinden met de eigenaar van dit nummer?
  do_not_call: Begrepen. We bellen u niet meer.
  # The survey: in writing, on a call, and after a rating.
  survey: "Tot slot: hoe tevreden was u, van 1 voor helemaal niet tot 5 voor zeer?"
  survey_call: "Tot slot: hoe tevreden was u? Zeg of toets een cijfer, van 1 voor helemaal niet tot 5 voor zeer."
  survey_thanks: "Bedankt voor uw beoordeling. Tot ziens."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "U krijgt geen berichten meer van ons. Stuur START om ze weer te krijgen."
  file_only: "Ik heb uw bericht ontvangen, maar ik kan alleen tekst lezen. Schrijf alstublieft wat u nodig hebt."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Daarmee kan ik u helaas niet helpen.
  off_topic: Daarmee kan ik u hier helaas niet helpen. Wat kan ik verder voor u doen?
  no_source: Daarover heb ik helaas geen informatie.
  confirm: "Ter bevestiging: ${details}. Zal ik doorgaan?"
  action_done: Dat is geregeld.
  action_failed: Dat is niet gelukt, of ik kon het niet bevestigen.
  already_done: Dit heb ik al een keer gedaan.
  # What a briefing calls a caller who withholds their number.
  unknown_number: een onbekend nummer
  # The labels of the summary that an operator gets.
  summary_reason: Reden
  summary_caller: Klant
  summary_agent: Assistent
  summary_operator: Medewerker

# What a prompt calls the keys that are not digits.
keys: {"*": sterretje, "#": hekje}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [doei, tot ziens, dat was het, dat is alles, bedankt]
