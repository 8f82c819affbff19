# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Jó napot. Miben segíthetek?
  fallback: Elnézést, nem értettem. Elmondaná másképp?
  partial_match: "Erre gondolt: ${choices}?"
  error: Elnézést, hiba történt.
  feedback: Köszönjük a visszajelzést.
  goodbye: Köszönöm. Viszonthallásra.
  handover: Kapcsolom az ügyintézőt.
  no_target: Elnézést, most nincs elérhető ügyintéző. Miben segíthetek még?
  handover_failed: Elnézést, a kapcsolás nem sikerült. Miben segíthetek még?
  no_input: Elnézést, nem hallottam semmit.
  no_input_end: Továbbra sem hallom Önt, ezért befejezem a hívást. Viszonthallásra.
  time_up: Elnézést, a hívás elérte az időkorlátot. Kérem, hívjon újra. Viszonthallásra.
  apology: Elnézést, műszaki hiba lépett fel.
  comfort: ["Egy pillanat, kérem.", "Köszönöm a türelmét."]
  too_long: Kérem, legfeljebb ${limit} karaktert írjon.
  use_keys: Kérem, használja a telefon gombjait.
  use_voice: Kérem, mondja ki a válaszát.
  # Built-in intents.
  greeting: Jó napot.
  how_can_i_help: Miben segíthetek?
  thanks: Szívesen.
  anything_else: Segíthetek még valamiben?
  cancelled: Rendben, ezt elvetettem. Miben segíthetek még?
  nothing_to_cancel: Rendben. Miben segíthetek?
  start_over: Rendben. Kezdjük elölről.
  waiting: Természetesen, csak nyugodtan.
  why: A kérése intézéséhez van rá szükségem.
  why_verify: Az azonosításhoz és az adatai védelméhez van rá szükségem.
  dont_know: Semmi baj.
  cannot_do_without: Elnézést, enélkül nem tudom folytatni.
  go_ahead: Természetesen. Mit szeretne tudni?
  robot: Automata asszisztens vagyok, nem ember.
  cannot_go_back: Elnézést, ez a lépés lezárult, már nem módosítható.
  no_other_choice: Elnézést, nincs más lehetőség.
  resume: Térjünk vissza oda, ahol tartottunk.
  # Forms.
  retry: Elnézést, nem értettem.
  retry_digits: Kérem, ${length} számjegyet adjon meg.
  go_on: És a többi?
  gave_up: Elnézést, ezt nem sikerül megértenem.
  which: "Erre gondolt: ${choices}?"
  read_back: "Ezt jegyeztem fel: ${value}. Helyes?"
  updated: Rendben, ${value}.
  what_to_change: Mit szeretne módosítani?
  yes_or_no: Kérem, igennel vagy nemmel válaszoljon.
  # Choices, buttons and lists.
  press_choice: "Mondja, hogy ${choice}, vagy nyomja meg ezt a gombot: ${key}."
  say_choice: "Ezt mondhatja: ${choices}."
  choose: Válasszon
  or: vagy
  "yes": Igen
  "no": Nem
  # Limits and queues.
  limit: Elnézést, most nem tudok több üzenetre válaszolni.
  queue_waiting: Hamarosan kapcsoljuk munkatársunkat.
  queue_next: Ön következik.
  queue_position: "Az Ön sorszáma: ${position}."
  operator_lost: Elnézést, megszakadt a kapcsolat az ügyintézővel. Ön következik.
  nobody_available: Elnézést, most nincs elérhető ügyintéző.
  queue_closed: "Jelenleg zárva vagyunk. Következő nyitás: ${day}, ${time} (${zone} időzóna)."
  leave_contact: Ha megkeresést kér, küldje el e-mail-címét vagy telefonszámát.
  offer_callback: Visszahíváshoz nyomja meg az 1-es gombot.
  enter_number: Adja meg telefonszámát, majd nyomja meg a kettőskeresztet.
  contact_taken: Köszönöm. Keresni fogjuk.
  contact_failed: Elnézést, ezt nem sikerült rögzíteni.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: A hívást rögzítjük.
  recording_consent: "A rögzítés engedélyezéséhez nyomja meg ezt a gombot: ${key}."
  # To a person whom a call is transferred to.
  accept_call: "A hívás fogadásához nyomja meg ezt a gombot: ${key}."
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Jó napot, ez egy automatikus hívás.
  voicemail: Sajnáljuk, hogy nem értük el. Viszonthallásra.
  screening: Kérem, kapcsolja a szám tulajdonosát.
  do_not_call: Értem. Többé nem hívjuk.
  # The survey: in writing, on a call, and after a rating.
  survey: "Végezetül: mennyire volt elégedett? Az 1 a legrosszabb, az 5 a legjobb."
  survey_call: "Végezetül: mennyire volt elégedett? Az 1 a legrosszabb, az 5 a legjobb. Mondjon vagy nyomjon meg egy számot."
  survey_thanks: "Köszönjük az értékelést. Viszontlátásra."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Több üzenetet nem küldünk. Ha újra kéri őket, küldje el: START."
  file_only: "Megkaptam az üzenetét, de csak szöveget tudok olvasni. Kérem, írja le, miben segíthetek."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Elnézést, ebben nem tudok segíteni.
  off_topic: Elnézést, ebben nem tudok segíteni. Miben segíthetek még?
  no_source: Elnézést, erről nincs információm.
  confirm: "Megerősítésül: ${details}. Folytathatom?"
  action_done: Elkészült.
  action_failed: A művelet nem sikerült, vagy nem tudtam ellenőrizni.
  already_done: Ezt egyszer már elvégeztem.
  # What a briefing calls a caller who withholds their number.
  unknown_number: ismeretlen szám
  # The labels of the summary that an operator gets.
  summary_reason: Ok
  summary_caller: Ügyfél
  summary_agent: Asszisztens
  summary_operator: Ügyintéző

# What a prompt calls the keys that are not digits.
keys: {"*": csillag, "#": kettőskereszt}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [viszlát, viszontlátásra, viszonthallásra, köszönöm]
