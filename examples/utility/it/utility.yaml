# Model-written translation of ../utility.yaml into Italian. That file says how to start the back end.
#
#   trunkline chat examples/utility/it/utility.yaml
id: utility-it
display_name: Northlight Energy
description: Il numero principale di un fornitore di energia.
language: it-IT
time_zone: Europe/Rome
start: find_caller
welcome:
  - {when: first_name != "", text: "Buongiorno ${first_name}, grazie per aver chiamato Northlight Energy. Come posso esserle utile?"}
  - Grazie per aver chiamato Northlight Energy. Come posso esserle utile?
follow_up: Le serve altro?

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
        called: [conto, codice cliente]
        prompt: Qual è il suo codice cliente?
        help: Sono le otto cifre in alto sulla bolletta.
      pin: {entity: pin, prompt: "E il suo PIN di quattro cifre?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: "Mi dispiace, il PIN non corrisponde."}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: Dica o digiti il numero della sua carta.}
      expiry: {entity: card_expiry, prompt: "E la data di scadenza?"}

intents:
  balance:
    title: il suo saldo
    key: "1"
    utterances: [saldo, qual è il mio saldo, quanto vi devo, quanto devo pagare, di quanto è la bolletta, quando scade la bolletta]
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "Deve pagare ${balance.money}, con scadenza ${due.date}."}]
        else: [{say: Non ha nulla da pagare.}]

  pay:
    title: pagare la bolletta
    key: "2"
    utterances: [pagare la bolletta, voglio fare un pagamento, vorrei saldare il mio debito, posso pagare con la carta,
      "voglio pagare [cinquanta euro](amount)"]
    needs: verified
    slots:
      amount:
        entity: payment
        called: [importo, cifra]
        prompt: Il saldo è di ${balance.money}. Quanto desidera pagare?
        valid: amount <= balance
        retry: Mi indichi un importo fino a ${balance.money}.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: Non ha nulla da pagare.}, stop]
      - ask: amount
      - run: card_details
      - confirm: Addebito ${amount} su questa carta?
      - do: take_payment
        comfort: Sto aspettando la sua banca.
        on_failure: [{say: "Mi dispiace, il pagamento non è riuscito."}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Grazie, il pagamento è riuscito. Il riferimento è ${reference.spoken}, e restano ${left_to_pay.money}.

  trouble_paying:
    title: un aiuto per pagare
    utterances: [non posso pagare la bolletta, questo mese non ho i soldi, non riesco a pagare, mi serve più tempo per pagare,
      posso pagare a rate, ho perso il lavoro]
    response: Mi dispiace. I nostri operatori possono concordare un piano con lei.
    exit: handover

  meter_reading:
    title: comunicare la lettura
    key: "3"
    utterances: [lettura del contatore, voglio comunicare la lettura, autolettura, "la lettura è [04512](reading)"]
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: Quali sono le cinque cifre del contatore?
        help: Legga le cifre nere da sinistra a destra, senza quelle rosse.
        confirm: true
    action: send_reading
    response: Grazie, l'ho registrata.

  engineer:
    title: prenotare un tecnico
    key: "4"
    utterances: [mandate un tecnico, "un appuntamento con un tecnico per [martedì](day)", si è rotta la caldaia, il contatore non funziona,
      mi serve una riparazione, non ho acqua calda]
    needs: verified
    slots:
      problem: {entity: text, prompt: "In poche parole, qual è il problema?", why: Così il tecnico porta i ricambi giusti.}
      day: {entity: date, called: [giorno, data], prompt: "Che giorno preferisce?", valid: day > date, retry: "Che giorno preferisce, da domani in poi?"}
      at: {entity: time, called: [ora, orario], among: times, required: false, prompt: "Ho ${times.time}. Quale preferisce?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Mi dispiace, per il giorno ${day} non ho nulla."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Proviamo un altro giorno.}, {again: day}]
      - confirm: Prenoto per il giorno ${day}, ${at}?
      - do: book_visit
        on_failure: [{say: "Mi dispiace, quell'orario è appena stato preso."}, {again: at}]
      - say: Prenotato. Ci vediamo il giorno ${day}, ${at}.

  moving_home:
    title: un trasloco
    utterances: [cambio casa, trasloco il mese prossimo, cambiare indirizzo, ho un nuovo indirizzo]
    needs: verified
    slots:
      address: {entity: address, prompt: "Qual è il suo nuovo indirizzo?"}
      day: {entity: date, called: [giorno, data], prompt: "E che giorno trasloca?"}
    confirm: "${address}, dal giorno ${day}. È corretto?"
    action: move_home
    response: Grazie. Il contratto passa al nuovo indirizzo.

  call_back:
    title: una richiamata
    utterances: [richiamatemi, potete richiamarmi più tardi, vorrei una richiamata, "chiamatemi [tra le due e le quattro](between)"]
    slots:
      number: {entity: phone, prompt: "A quale numero la richiamiamo?", default: "${caller}"}
      between: {entity: time_range, prompt: "In quale fascia oraria?"}
    confirm: Chiedo di richiamarla al numero ${number.spoken}, ${between}?
    action: ask_for_call
    response: Fatto. La richiameremo.

  gas_emergency:
    title: un'emergenza gas
    urgent: true
    utterances: [sento odore di gas, c'è una fuga di gas, ho una perdita di gas in cucina, suona l'allarme del monossido di carbonio,
      emergenza gas]
    response: Apra le finestre, non tocchi gli interruttori ed esca di casa. Poi chiami il 112 da fuori.
    exit: handover

  opening_hours:
    title: i nostri orari
    utterances: [orari, quando siete aperti, a che ora chiudete, siete aperti nel fine settimana, quali sono gli orari di apertura]
    response: Rispondiamo dalle otto alle diciotto dal lunedì al venerdì, e dalle nove alle tredici il sabato.

  goodbye:
    utterances: [arrivederci, buona giornata, "grazie, arrivederci", è tutto]
    exit: end
