# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Hei. Kuinka voin auttaa?
  fallback: Valitettavasti en ymmärtänyt. Voisitteko sanoa sen toisin?
  partial_match: "Tarkoitatteko: ${choices}?"
  error: Valitettavasti tapahtui virhe.
  feedback: Kiitos palautteestanne.
  goodbye: Kiitos. Kuulemiin.
  handover: Yhdistän teidät asiakaspalvelijalle.
  no_target: Valitettavasti kukaan ei ole nyt vapaana. Kuinka voin vielä auttaa?
  handover_failed: Valitettavasti yhdistäminen ei onnistunut. Kuinka voin vielä auttaa?
  no_input: Valitettavasti en kuullut mitään.
  no_input_end: En edelleenkään kuule teitä, joten lopetan puhelun. Kuulemiin.
  time_up: Valitettavasti puhelun aikaraja täyttyi. Soittakaa uudelleen. Kuulemiin.
  apology: Valitettavasti minulla on tekninen ongelma.
  comfort: ["Hetkinen, olkaa hyvä.", "Kiitos, että odotatte."]
  too_long: Käyttäkää enintään ${limit} merkkiä.
  use_keys: Käyttäkää tähän puhelimen näppäimiä.
  use_voice: Sanokaa vastauksenne.
  # Built-in intents.
  greeting: Hei.
  how_can_i_help: Kuinka voin auttaa?
  thanks: Eipä kestä.
  anything_else: Voinko auttaa vielä jossakin?
  cancelled: Selvä, peruin sen. Kuinka voin vielä auttaa?
  nothing_to_cancel: Selvä. Kuinka voin auttaa?
  start_over: Selvä. Aloitetaan alusta.
  waiting: Totta kai, ei kiirettä.
  why: Tarvitsen sen asianne hoitamiseen.
  why_verify: Tarvitsen sen henkilöllisyytenne varmistamiseen ja tietojenne suojaamiseen.
  dont_know: Ei se haittaa.
  cannot_do_without: Valitettavasti en voi jatkaa ilman sitä.
  go_ahead: Totta kai. Mitä haluatte tietää?
  robot: Olen automaattinen avustaja, en ihminen.
  cannot_go_back: Valitettavasti se vaihe on valmis, eikä sitä voi muuttaa.
  no_other_choice: Valitettavasti muita vaihtoehtoja ei ole.
  resume: Palataan asiaanne.
  # Forms.
  retry: Valitettavasti en ymmärtänyt.
  retry_digits: Tarvitsen ${length} numeroa.
  go_on: Entä loput?
  gave_up: Valitettavasti en saa siitä selvää.
  which: "Tarkoitatteko: ${choices}?"
  read_back: "Kirjasin: ${value}. Onko se oikein?"
  updated: Selvä, ${value}.
  what_to_change: Mitä haluatte muuttaa?
  yes_or_no: Vastatkaa kyllä tai ei.
  # Choices, buttons and lists.
  press_choice: Sanokaa ${choice} tai painakaa ${key}.
  say_choice: Voitte sanoa ${choices}.
  choose: Valitse
  or: tai
  "yes": Kyllä
  "no": Ei
  # Limits and queues.
  limit: Valitettavasti en voi nyt vastata useampiin viesteihin.
  queue_waiting: Palvelemme teitä mahdollisimman pian.
  queue_next: Olette seuraavana vuorossa.
  queue_position: Olette jonossa sijalla ${position}.
  operator_lost: Valitettavasti yhteys asiakaspalvelijaan katkesi. Olette seuraavana vuorossa.
  nobody_available: Valitettavasti kukaan ei ole nyt vapaana.
  queue_closed: "Olemme nyt suljettu. Avaamme seuraavan kerran ${day} klo ${time} (aikavyöhyke ${zone})."
  leave_contact: Jos haluatte yhteydenoton, lähettäkää sähköpostiosoitteenne tai puhelinnumeronne.
  offer_callback: Jos haluatte takaisinsoiton, painakaa 1.
  enter_number: Näppäilkää puhelinnumeronne ja lopuksi ruutu.
  contact_taken: Kiitos. Otamme teihin yhteyttä.
  contact_failed: Valitettavasti en saanut sitä kirjattua.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Tämä puhelu tallennetaan.
  recording_consent: Sallikaa tallennus painamalla ${key}.
  # To a person whom a call is transferred to.
  accept_call: Vastatkaa puheluun painamalla ${key}.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Hei, tämä on automaattinen puhelu.
  voicemail: Emme valitettavasti tavoittaneet sinua. Kuulemiin.
  screening: Yhdistä minut tämän numeron haltijalle, kiitos.
  do_not_call: Selvä. Emme soita sinulle enää.
  # The survey: in writing, on a call, and after a rating.
  survey: "Lopuksi: kuinka tyytyväinen olitte? 1 on ei lainkaan ja 5 erittäin."
  survey_call: "Lopuksi: kuinka tyytyväinen olitte? 1 on ei lainkaan ja 5 erittäin. Sanokaa numero tai painakaa sitä."
  survey_thanks: "Kiitos arviostanne. Näkemiin."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Et saa meiltä enää viestejä. Lähetä START, jos haluat niitä taas."
  file_only: "Sain viestisi, mutta osaan lukea vain tekstiä. Kirjoita, mitä tarvitset."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Valitettavasti en voi auttaa siinä.
  off_topic: Valitettavasti en voi auttaa siinä. Kuinka voin vielä auttaa?
  no_source: Valitettavasti minulla ei ole siitä tietoa.
  confirm: "Varmistan vielä: ${details}. Jatkanko?"
  action_done: Se on tehty.
  action_failed: Se ei onnistunut, tai en voinut varmistaa sitä.
  already_done: Olen jo tehnyt tämän kerran.
  # What a briefing calls a caller who withholds their number.
  unknown_number: tuntematon numero
  # The labels of the summary that an operator gets.
  summary_reason: Syy
  summary_caller: Asiakas
  summary_agent: Avustaja
  summary_operator: Asiakaspalvelija

# What a prompt calls the keys that are not digits.
keys: {"*": tähti, "#": ruutu}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [näkemiin, hei hei, kiitos]
