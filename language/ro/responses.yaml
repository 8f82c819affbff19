# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Bună ziua. Cu ce vă pot ajuta?
  fallback: Îmi pare rău, nu am înțeles. Puteți spune altfel?
  partial_match: Vă referiți la ${choices}?
  error: Îmi pare rău, a apărut o eroare.
  feedback: Vă mulțumim pentru părere.
  goodbye: Vă mulțumesc. La revedere.
  handover: Vă fac legătura cu un operator.
  no_target: Îmi pare rău, niciun operator nu este disponibil acum. Cu ce vă mai pot ajuta?
  handover_failed: Îmi pare rău, nu am putut face legătura. Cu ce vă mai pot ajuta?
  no_input: Îmi pare rău, nu am auzit nimic.
  no_input_end: Tot nu vă aud, așa că închei apelul. La revedere.
  time_up: Îmi pare rău, apelul a atins durata maximă. Vă rog să reveniți. La revedere.
  apology: Îmi pare rău, am o problemă tehnică.
  comfort: ["Un moment, vă rog.", "Vă mulțumesc pentru așteptare."]
  too_long: Mesajul este prea lung. Numărul maxim de caractere este ${limit}.
  use_keys: Vă rog să folosiți tastatura.
  use_voice: Vă rog să spuneți răspunsul.
  # Built-in intents.
  greeting: Bună ziua.
  how_can_i_help: Cu ce vă pot ajuta?
  thanks: Cu plăcere.
  anything_else: Vă mai pot ajuta cu ceva?
  cancelled: În regulă, am renunțat. Cu ce vă mai pot ajuta?
  nothing_to_cancel: În regulă. Cu ce vă pot ajuta?
  start_over: În regulă. Să o luăm de la început.
  waiting: Desigur, nu vă grăbiți.
  why: Am nevoie pentru a vă rezolva cererea.
  why_verify: Am nevoie pentru a vă verifica identitatea și a vă proteja datele.
  dont_know: Nicio problemă.
  cannot_do_without: Îmi pare rău, nu pot continua fără această informație.
  go_ahead: Desigur. Ce doriți să aflați?
  robot: Sunt un asistent automat, nu o persoană.
  cannot_go_back: Îmi pare rău, acel pas este încheiat și nu îl mai pot schimba.
  no_other_choice: Îmi pare rău, acestea sunt singurele opțiuni.
  resume: Să revenim unde am rămas.
  # Forms.
  retry: Îmi pare rău, nu am înțeles.
  retry_digits: Am nevoie de ${length} cifre.
  go_on: Și restul?
  gave_up: Îmi pare rău, nu reușesc să înțeleg.
  which: Vă referiți la ${choices}?
  read_back: Am notat ${value}. Este corect?
  updated: În regulă, ${value}.
  what_to_change: Ce doriți să schimbați?
  yes_or_no: Vă rog să răspundeți cu da sau nu.
  # Choices, buttons and lists.
  press_choice: Spuneți ${choice} sau apăsați ${key}.
  say_choice: Puteți spune ${choices}.
  choose: Alegeți
  or: sau
  "yes": Da
  "no": Nu
  # Limits and queues.
  limit: Îmi pare rău, nu mai pot răspunde la mesaje acum.
  queue_waiting: Vă vom răspunde cât mai curând.
  queue_next: Urmează rândul dumneavoastră.
  queue_position: Sunteți pe locul ${position} în așteptare.
  operator_lost: Îmi pare rău, legătura cu operatorul s-a întrerupt. Urmează rândul dumneavoastră.
  nobody_available: Îmi pare rău, niciun operator nu este disponibil acum.
  queue_closed: "Momentan este închis. Redeschidem pe ${day} la ${time} (fusul orar ${zone})."
  leave_contact: Ca să vă contactăm, trimiteți adresa de e-mail sau numărul de telefon.
  offer_callback: Ca să vă sunăm noi, apăsați 1.
  enter_number: Introduceți numărul de telefon, apoi apăsați diez.
  contact_taken: Vă mulțumesc. Vă vom contacta.
  contact_failed: Îmi pare rău, nu am putut nota.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Acest apel va fi înregistrat.
  recording_consent: Pentru a accepta înregistrarea, apăsați ${key}.
  # To a person whom a call is transferred to.
  accept_call: Apăsați ${key} pentru a prelua apelul.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Bună ziua, acesta este un apel automat.
  voicemail: Ne pare rău că nu v-am găsit. La revedere.
  screening: Vă rog să îmi faceți legătura cu titularul acestui număr.
  do_not_call: Am înțeles. Nu vă vom mai suna.
  # The survey: in writing, on a call, and after a rating.
  survey: "Înainte de a încheia, cât de mulțumit ați fost, de la 1 pentru deloc la 5 pentru foarte?"
  survey_call: "Înainte de a încheia, cât de mulțumit ați fost, de la 1 pentru deloc la 5 pentru foarte? Spuneți sau apăsați o cifră."
  survey_thanks: "Vă mulțumim pentru evaluare. La revedere."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Nu veți mai primi mesaje de la noi. Trimiteți START pentru a le primi din nou."
  file_only: "Am primit mesajul, dar pot citi doar text. Vă rog să scrieți de ce aveți nevoie."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Îmi pare rău, nu vă pot ajuta cu asta.
  off_topic: Îmi pare rău, nu vă pot ajuta cu asta. Cu ce vă mai pot ajuta?
  no_source: Îmi pare rău, nu am informații despre asta.
  confirm: "Pentru confirmare: ${details}. Continui?"
  action_done: S-a rezolvat.
  action_failed: Operațiunea nu a reușit sau nu am putut-o confirma.
  already_done: Am făcut deja asta o dată.
  # What a briefing calls a caller who withholds their number.
  unknown_number: un număr necunoscut
  # The labels of the summary that an operator gets.
  summary_reason: Motiv
  summary_caller: Client
  summary_agent: Asistent
  summary_operator: Operator

# What a prompt calls the keys that are not digits.
keys: {"*": steluță, "#": diez}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [la revedere, asta e tot, mulțumesc]
