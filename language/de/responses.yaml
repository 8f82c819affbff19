# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Guten Tag, wie kann ich helfen?
  fallback: Entschuldigung, das habe ich nicht verstanden. Können Sie es anders sagen?
  partial_match: Meinten Sie ${choices}?
  error: Entschuldigung, bei mir ist etwas schiefgegangen.
  feedback: Danke für Ihre Rückmeldung.
  goodbye: Vielen Dank und auf Wiederhören.
  handover: Ich verbinde Sie mit einem Mitarbeiter.
  no_target: Leider ist gerade niemand erreichbar. Wie kann ich sonst helfen?
  handover_failed: Leider konnte ich Sie nicht verbinden. Wie kann ich sonst helfen?
  no_input: Entschuldigung, ich habe nichts gehört.
  no_input_end: Ich höre Sie leider nicht und lege jetzt auf. Auf Wiederhören.
  time_up: Dieser Anruf hat leider seine Höchstdauer erreicht. Bitte rufen Sie erneut an.
  apology: Entschuldigung, ich habe technische Probleme.
  comfort: ["Einen Moment, bitte.", "Ich bin noch dabei.", "Danke für Ihre Geduld."]
  too_long: Das ist leider zu lang. Bitte bleiben Sie unter ${limit} Zeichen.
  use_keys: Bitte benutzen Sie dafür die Tastatur.
  use_voice: Bitte sagen Sie Ihre Antwort.
  # Built-in intents.
  greeting: Guten Tag.
  how_can_i_help: Wie kann ich helfen?
  thanks: Gern geschehen.
  anything_else: Kann ich sonst noch etwas für Sie tun?
  cancelled: In Ordnung, das lassen wir. Wie kann ich sonst helfen?
  nothing_to_cancel: In Ordnung. Wie kann ich helfen?
  start_over: In Ordnung, fangen wir noch einmal an.
  waiting: Natürlich, lassen Sie sich Zeit.
  why: Ich brauche das, um Ihr Anliegen zu bearbeiten.
  why_verify: Ich brauche das, um Ihre Identität zu prüfen und Ihre Daten zu schützen.
  dont_know: Das macht nichts.
  cannot_do_without: Ohne diese Angabe kann ich leider nicht fortfahren.
  go_ahead: Natürlich. Was möchten Sie wissen?
  robot: Ich bin ein automatischer Assistent, kein Mensch.
  cannot_go_back: Dieser Schritt ist leider abgeschlossen und lässt sich nicht mehr ändern.
  no_other_choice: Andere Möglichkeiten habe ich leider nicht.
  resume: Nun zurück zu Ihrem Anliegen.
  # Forms.
  retry: Entschuldigung, das habe ich nicht verstanden.
  retry_digits: Entschuldigung, ich brauche ${length} Ziffern.
  go_on: Und wie geht es weiter?
  gave_up: Es tut mir leid, ich kann das nicht erfassen.
  which: Meinen Sie ${choices}?
  read_back: Ich habe ${value} notiert. Ist das richtig?
  updated: In Ordnung, ${value}.
  what_to_change: Was möchten Sie ändern?
  yes_or_no: Bitte antworten Sie mit Ja oder Nein.
  # Choices, buttons and lists.
  press_choice: Sagen Sie ${choice}, oder drücken Sie die ${key}.
  say_choice: Sie können ${choices} sagen.
  choose: Auswählen
  or: oder
  "yes": Ja
  "no": Nein
  # Limits and queues.
  limit: Leider kann ich im Moment keine weiteren Nachrichten beantworten.
  queue_waiting: Wir sind so bald wie möglich für Sie da.
  queue_next: Sie sind als Nächstes an der Reihe.
  queue_position: Sie sind auf Platz ${position} der Warteschlange.
  operator_lost: Die Verbindung wurde leider unterbrochen. Sie sind als Nächstes an der Reihe.
  nobody_available: Leider ist gerade niemand erreichbar.
  queue_closed: "Wir haben gerade geschlossen. Sie erreichen uns wieder am ${day} ab ${time} (Zeitzone ${zone})."
  leave_contact: Wenn wir uns bei Ihnen melden sollen, senden Sie Ihre E-Mail-Adresse oder Telefonnummer.
  offer_callback: Für einen Rückruf drücken Sie die 1.
  enter_number: Bitte geben Sie Ihre Telefonnummer ein und drücken Sie dann die Rautetaste.
  contact_taken: Vielen Dank. Wir melden uns bei Ihnen.
  contact_failed: Das konnte ich leider nicht aufnehmen.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Dieser Anruf wird aufgezeichnet.
  recording_consent: Wenn wir diesen Anruf aufzeichnen dürfen, drücken Sie ${key}.
  # To a person whom a call is transferred to.
  accept_call: Drücken Sie ${key}, um den Anruf anzunehmen.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Guten Tag, dies ist ein automatischer Anruf.
  voicemail: Leider haben wir Sie nicht erreicht. Auf Wiederhören.
  screening: Bitte verbinden Sie mich mit der Person, der diese Nummer gehört.
  do_not_call: Verstanden. Wir rufen Sie nicht mehr an.
  # The survey: in writing, on a call, and after a rating.
  survey: "Zum Schluss: Wie zufrieden waren Sie, von 1 für gar nicht bis 5 für sehr?"
  survey_call: "Zum Schluss: Wie zufrieden waren Sie? Sagen oder drücken Sie eine Zahl, von 1 für gar nicht bis 5 für sehr."
  survey_thanks: "Danke für Ihre Bewertung. Auf Wiedersehen."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Sie erhalten keine Nachrichten mehr von uns. Senden Sie START, um sie wieder zu erhalten."
  file_only: "Ihre Nachricht ist angekommen, aber ich kann nur Text lesen. Bitte schreiben Sie, was Sie brauchen."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Entschuldigung, dabei kann ich nicht helfen.
  off_topic: Entschuldigung, dabei kann ich hier nicht helfen. Was kann ich sonst für Sie tun?
  no_source: Entschuldigung, dazu habe ich keine Informationen.
  confirm: "Zur Bestätigung: ${details}. Soll ich fortfahren?"
  action_done: Das ist erledigt.
  action_failed: Das hat nicht geklappt, oder ich konnte es nicht bestätigen.
  already_done: Das habe ich bereits einmal getan.
  # What a briefing calls a caller who withholds their number.
  unknown_number: einer unbekannten Nummer
  # The labels of the summary that an operator gets.
  summary_reason: Grund
  summary_caller: Kunde
  summary_agent: Assistent
  summary_operator: Mitarbeiter

# What a prompt calls the keys that are not digits.
keys: {"*": die Sterntaste, "#": die Rautetaste}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [tschüss, auf Wiedersehen, auf Wiederhören, das war's, das ist alles, danke]
