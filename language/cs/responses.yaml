# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Dobrý den. Jak vám mohu pomoci?
  fallback: Promiňte, nerozumím. Můžete to říct jinak?
  partial_match: "Máte na mysli: ${choices}?"
  error: Promiňte, došlo k chybě.
  feedback: Děkujeme za váš názor.
  goodbye: Děkuji. Na shledanou.
  handover: Přepojuji vás na operátora.
  no_target: Promiňte, žádný operátor teď není k dispozici. S čím dalším mohu pomoci?
  handover_failed: Promiňte, přepojení se nezdařilo. S čím dalším mohu pomoci?
  no_input: Promiňte, nic neslyším.
  no_input_end: Stále vás neslyším, proto hovor ukončím. Na shledanou.
  time_up: Promiňte, hovor dosáhl časového limitu. Zavolejte prosím znovu. Na shledanou.
  apology: Promiňte, mám technické potíže.
  comfort: ["Okamžik, prosím.", "Děkuji za trpělivost."]
  too_long: Zpráva je příliš dlouhá. Nejvyšší počet znaků je ${limit}.
  use_keys: Použijte prosím klávesnici telefonu.
  use_voice: Řekněte prosím svou odpověď.
  # Built-in intents.
  greeting: Dobrý den.
  how_can_i_help: Jak vám mohu pomoci?
  thanks: Není zač.
  anything_else: Mohu vám pomoci ještě s něčím?
  cancelled: Dobře, ruším to. S čím dalším mohu pomoci?
  nothing_to_cancel: Dobře. Jak vám mohu pomoci?
  start_over: Dobře. Začneme znovu.
  waiting: Jistě, nespěchejte.
  why: Potřebuji to k vyřízení vašeho požadavku.
  why_verify: Potřebuji to k ověření vaší totožnosti a ochraně vašich údajů.
  dont_know: To nevadí.
  cannot_do_without: Promiňte, bez toho nemohu pokračovat.
  go_ahead: Jistě. Co chcete vědět?
  robot: Jsem automatický asistent, ne člověk.
  cannot_go_back: Promiňte, tento krok je dokončen a nelze ho změnit.
  no_other_choice: Promiňte, jiné možnosti nemám.
  resume: Vraťme se k vašemu požadavku.
  # Forms.
  retry: Promiňte, nerozumím.
  retry_digits: Požadovaný počet číslic je ${length}.
  go_on: A dál?
  gave_up: Promiňte, nedaří se mi tomu porozumět.
  which: "Máte na mysli: ${choices}?"
  read_back: "Zapisuji: ${value}. Je to správně?"
  updated: Dobře, ${value}.
  what_to_change: Co chcete změnit?
  yes_or_no: Odpovězte prosím ano, nebo ne.
  # Choices, buttons and lists.
  press_choice: Řekněte ${choice}, nebo stiskněte ${key}.
  say_choice: "Můžete říct: ${choices}."
  choose: Vybrat
  or: nebo
  "yes": Ano
  "no": Ne
  # Limits and queues.
  limit: Promiňte, na další zprávy teď nemohu odpovídat.
  queue_waiting: Budeme se vám věnovat co nejdříve.
  queue_next: Jste další na řadě.
  queue_position: Vaše pořadí ve frontě je ${position}.
  operator_lost: Promiňte, spojení s operátorem se přerušilo. Jste další na řadě.
  nobody_available: Promiňte, žádný operátor teď není k dispozici.
  queue_closed: "Nyní máme zavřeno. Znovu otevíráme ${day} v ${time} (časové pásmo ${zone})."
  leave_contact: Pokud se vám máme ozvat, pošlete svůj e-mail nebo telefon.
  offer_callback: Pokud vám máme zavolat zpět, stiskněte 1.
  enter_number: Zadejte své telefonní číslo a stiskněte křížek.
  contact_taken: Děkuji. Ozveme se vám.
  contact_failed: Promiňte, nepodařilo se to zapsat.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Tento hovor bude nahráván.
  recording_consent: Pro souhlas s nahráváním stiskněte ${key}.
  # To a person whom a call is transferred to.
  accept_call: Pro přijetí hovoru stiskněte ${key}.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Dobrý den, toto je automatický hovor.
  voicemail: Je nám líto, že jsme vás nezastihli. Na shledanou.
  screening: Spojte mě prosím s majitelem tohoto čísla.
  do_not_call: Rozumím. Už vám nebudeme volat.
  # The survey: in writing, on a call, and after a rating.
  survey: "Na závěr: jak hodnotíte svou spokojenost od 1, nejnižší, do 5, nejvyšší?"
  survey_call: "Na závěr: jak hodnotíte svou spokojenost od 1, nejnižší, do 5, nejvyšší? Řekněte nebo stiskněte číslo."
  survey_thanks: "Děkujeme za hodnocení. Na shledanou."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Další zprávy vám už posílat nebudeme. Pro jejich obnovení pošlete START."
  file_only: "Zprávu mám, ale umím číst jen text. Napište prosím, co potřebujete."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Promiňte, s tím pomoci nemohu.
  off_topic: Promiňte, s tím pomoci nemohu. S čím dalším mohu pomoci?
  no_source: Promiňte, o tom nemám informace.
  confirm: "Pro potvrzení: ${details}. Mám pokračovat?"
  action_done: Hotovo.
  action_failed: Operace se nezdařila, nebo ji nelze potvrdit.
  already_done: To už bylo jednou provedeno.
  # What a briefing calls a caller who withholds their number.
  unknown_number: neznámé číslo
  # The labels of the summary that an operator gets.
  summary_reason: Důvod
  summary_caller: Zákazník
  summary_agent: Asistent
  summary_operator: Operátor

# What a prompt calls the keys that are not digits.
keys: {"*": hvězdičku, "#": křížek}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [na shledanou, to je vše, děkuji]
