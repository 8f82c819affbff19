# Model-written translation of ../utility.yaml into German. That file says how to start the back end.
#
#   trunkline chat examples/utility/de/utility.yaml
id: utility-de
display_name: Northlight Energy
description: Die Hauptnummer eines Energieversorgers.
language: de-DE
time_zone: Europe/Berlin
start: find_caller
welcome:
  - {when: first_name != "", text: "Guten Tag, ${first_name}, willkommen bei Northlight Energy. Wie kann ich helfen?"}
  - Willkommen bei Northlight Energy. Wie kann ich helfen?
follow_up: Sonst noch etwas?

fallback: {knowledge: ./help}

entities:
  account_number: {type: digits, length: 8}
  pin: {type: digits, length: 4}
  meter_reading: {type: digits, length: 5}
  payment: {type: money, min: "1", max: "5000"}

actions:
  lookup: {url: "http://127.0.0.1:8090/callers?number=${caller}", pick: {first_name: name}}
  check_pin: {url: "http://127.0.0.1:8090/verify", body: {account: "${account}", pin: "${pin}"}, pick: {ok: ok}}
  get_bill: {url: "http://127.0.0.1:8090/bills/${account}", pick: {balance: balance, due: due}}
  take_payment:
    url: http://127.0.0.1:8090/payments
    body: {account: "${account}", amount: "${amount}", card: "${card}", expiry: "${expiry}"}
    pick: {reference: reference}
  send_reading: {url: "http://127.0.0.1:8090/readings", body: {account: "${account}", reading: "${reading}"}}
  get_times: {url: "http://127.0.0.1:8090/visits?day=${day}", pick: {times: times}}
  book_visit: {url: "http://127.0.0.1:8090/visits", body: {account: "${account}", day: "${day}", at: "${at}", problem: "${problem}"}}
  move_home: {url: "http://127.0.0.1:8090/moves", body: {account: "${account}", address: "${address}", day: "${day}"}}
  ask_for_call: {url: "http://127.0.0.1:8090/callbacks", body: {number: "${number}", between: "${between}"}}

flows:
  find_caller:
    steps: [{do: lookup, on_failure: []}]

  verified:
    shared: true
    slots:
      account:
        entity: account_number
        called: [Konto, Kundennummer]
        prompt: Wie lautet Ihre Kundennummer?
        help: Das sind die acht Ziffern oben auf Ihrer Rechnung.
      pin: {entity: pin, prompt: "Und Ihre vierstellige PIN?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: Diese PIN passt leider nicht zum Konto.}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: Bitte nennen oder tippen Sie Ihre Kartennummer.}
      expiry: {entity: card_expiry, prompt: "Und das Ablaufdatum?"}

intents:
  balance:
    title: Ihren Kontostand
    key: "1"
    utterances: [Kontostand, wie ist mein Kontostand, was schulde ich Ihnen, wie viel muss ich noch zahlen, wie hoch ist meine Rechnung,
      wann ist meine Rechnung fällig]
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "Offen sind ${balance.money}. Fälligkeit: ${due.date}."}]
        else: [{say: Es ist nichts offen.}]

  pay:
    title: die Zahlung Ihrer Rechnung
    key: "2"
    utterances: [meine Rechnung bezahlen, ich möchte eine Zahlung machen, ich will den offenen Betrag zahlen, kann ich mit Karte zahlen,
      "ich möchte [fünfzig Euro](amount) zahlen"]
    needs: verified
    slots:
      amount:
        entity: payment
        called: [Betrag, Summe]
        prompt: Offen sind ${balance.money}. Wie viel möchten Sie zahlen?
        valid: amount <= balance
        retry: Bitte nennen Sie einen Betrag bis ${balance.money}.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: Es ist nichts offen.}, stop]
      - ask: amount
      - run: card_details
      - confirm: Soll ich ${amount} von dieser Karte abbuchen?
      - do: take_payment
        comfort: Ich warte noch auf Ihre Bank.
        on_failure: [{say: Die Zahlung ist leider fehlgeschlagen.}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Danke, das ist bezahlt. Ihre Referenz ist ${reference.spoken}, und es bleiben ${left_to_pay.money} offen.

  trouble_paying:
    title: Hilfe beim Bezahlen
    utterances: [ich kann meine Rechnung nicht bezahlen, mir fehlt diesen Monat das Geld, ich brauche mehr Zeit zum Zahlen,
      kann ich in Raten zahlen, ich habe meine Arbeit verloren]
    response: Das tut mir leid. Unser Team kann mit Ihnen Raten vereinbaren.
    exit: handover

  meter_reading:
    title: Ihren Zählerstand
    key: "3"
    utterances: [Zählerstand, ich möchte meinen Zählerstand durchgeben, ich habe den Zähler abgelesen,
      "mein Zählerstand ist [04512](reading)"]
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: Wie lauten die fünf Ziffern auf Ihrem Zähler?
        help: Lesen Sie die schwarzen Ziffern von links nach rechts, ohne die roten.
        confirm: true
    action: send_reading
    response: Danke, das habe ich notiert.

  engineer:
    title: einen Technikertermin
    key: "4"
    utterances: [schicken Sie einen Techniker, "ein Termin mit einem Techniker am [Dienstag](day)", meine Heizung ist kaputt,
      mein Zähler funktioniert nicht, ich brauche eine Reparatur, ich habe kein warmes Wasser]
    needs: verified
    slots:
      problem: {entity: text, prompt: "Was ist das Problem, in wenigen Worten?", why: Damit der Techniker die richtigen Teile mitbringt.}
      day: {entity: date, called: [Tag, Datum], prompt: "Welcher Tag passt Ihnen?", valid: day > date, retry: "Welcher Tag ab morgen passt Ihnen?"}
      at: {entity: time, called: [Uhrzeit, Zeit], among: times, required: false, prompt: "Ich habe ${times.time}. Was passt Ihnen?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Am ${day} ist leider nichts frei."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Versuchen wir einen anderen Tag.}, {again: day}]
      - confirm: Soll ich den Termin am ${day} um ${at} buchen?
      - do: book_visit
        on_failure: [{say: Diese Zeit wurde leider gerade vergeben.}, {again: at}]
      - say: Das ist gebucht. Wir kommen am ${day} um ${at}.

  moving_home:
    title: einen Umzug
    utterances: [ich ziehe um, ich möchte einen Umzug melden, meine Adresse ändern, ich habe eine neue Adresse]
    needs: verified
    slots:
      address: {entity: address, prompt: "Wie lautet Ihre neue Adresse?"}
      day: {entity: date, called: [Tag, Datum], prompt: "Und an welchem Tag ziehen Sie um?"}
    confirm: "${address}, ab dem ${day}. Ist das richtig?"
    action: move_home
    response: Danke. Ihr Vertrag zieht mit Ihnen um.

  call_back:
    title: einen Rückruf
    utterances: [rufen Sie mich zurück, kann mich später jemand anrufen, ich möchte einen Rückruf,
      "rufen Sie mich [zwischen zwei und vier](between) an"]
    slots:
      number: {entity: phone, prompt: "Unter welcher Nummer sollen wir anrufen?", default: "${caller}"}
      between: {entity: time_range, prompt: "Welche Tageszeit passt Ihnen?"}
    confirm: Soll ich einen Rückruf unter ${number.spoken} eintragen, ${between}?
    action: ask_for_call
    response: Erledigt. Wir rufen Sie dann an.

  gas_emergency:
    title: einen Gasnotfall
    urgent: true
    utterances: [es riecht nach Gas, ich habe ein Gasleck, Gasgeruch in der Küche, mein Kohlenmonoxidmelder piept, Gasnotfall]
    response: Öffnen Sie die Fenster, berühren Sie keine Schalter und verlassen Sie das Haus. Rufen Sie dann von draußen die 112 an.
    exit: handover

  opening_hours:
    title: unsere Öffnungszeiten
    utterances: [Öffnungszeiten, wann haben Sie geöffnet, wann schließen Sie, haben Sie am Wochenende offen, wann sind Sie erreichbar]
    response: Wir sind montags bis freitags von acht bis achtzehn Uhr da, und samstags von neun bis dreizehn Uhr.

  goodbye:
    utterances: [auf Wiederhören, tschüss, "danke, tschüss", das ist alles]
    exit: end
