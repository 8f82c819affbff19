# Model-written translation of ../utility.yaml into Dutch. That file says how to start the back end.
#
#   trunkline chat examples/utility/nl/utility.yaml
id: utility-nl
display_name: Northlight Energy
description: Het hoofdnummer van een energiebedrijf.
language: nl-NL
time_zone: Europe/Amsterdam
start: find_caller
welcome:
  - {when: first_name != "", text: "Dag ${first_name}, welkom bij Northlight Energy. Waarmee kan ik u helpen?"}
  - Welkom bij Northlight Energy. Waarmee kan ik u helpen?
follow_up: Anders nog iets?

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
        called: [klantnummer]
        prompt: Wat is uw klantnummer?
        help: Dat zijn de acht cijfers bovenaan uw rekening.
      pin: {entity: pin, prompt: "En uw viercijferige pincode?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: Die pincode hoort helaas niet bij dit klantnummer.}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: Zeg of toets uw kaartnummer.}
      expiry: {entity: card_expiry, prompt: "En de vervaldatum?"}

intents:
  balance:
    title: uw saldo
    key: "1"
    utterances: [saldo, wat is mijn saldo, hoeveel staat er open, hoeveel moet ik nog betalen, hoe hoog is mijn rekening,
      wanneer vervalt mijn rekening]
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "Er staat ${balance.money} open, te betalen op ${due.date}."}]
        else: [{say: Er staat niets open.}]

  pay:
    title: uw rekening betalen
    key: "2"
    utterances: [mijn rekening betalen, ik wil een betaling doen, ik wil het openstaande bedrag betalen, kan ik met een kaart betalen,
      "ik wil [vijftig euro](amount) betalen"]
    needs: verified
    slots:
      amount:
        entity: payment
        called: [bedrag]
        prompt: Er staat ${balance.money} open. Hoeveel wilt u betalen?
        valid: amount <= balance
        retry: Noemt u een bedrag tot ${balance.money}.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: Er staat niets open.}, stop]
      - ask: amount
      - run: card_details
      - confirm: Zal ik ${amount} van die kaart afschrijven?
      - do: take_payment
        comfort: Ik wacht nog op uw bank.
        on_failure: [{say: De betaling is helaas niet gelukt.}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Dank u, het is betaald. Uw kenmerk is ${reference.spoken}, en er staat nog ${left_to_pay.money} open.

  trouble_paying:
    title: hulp bij het betalen
    utterances: [ik kan mijn rekening niet betalen, ik heb deze maand geen geld, ik wil uitstel van betaling,
      kan ik een betalingsregeling krijgen, ik ben mijn baan kwijt]
    response: Wat vervelend. Ons team kan een regeling met u treffen.
    exit: handover

  meter_reading:
    title: een meterstand doorgeven
    key: "3"
    utterances: [meterstand, ik wil mijn meterstand doorgeven, ik heb de meter opgenomen, "mijn meterstand is [04512](reading)"]
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: Wat zijn de vijf cijfers op uw meter?
        help: Lees de zwarte cijfers van links naar rechts, zonder de rode.
        confirm: true
    action: send_reading
    response: Dank u, dat heb ik genoteerd.

  engineer:
    title: een monteur inplannen
    key: "4"
    utterances: [stuur een monteur, "een afspraak met een monteur op [dinsdag](day)", mijn ketel is kapot, mijn meter doet het niet,
      ik heb een reparatie nodig, ik heb geen warm water]
    needs: verified
    slots:
      problem: {entity: text, prompt: "Wat is in het kort het probleem?", why: Dan neemt de monteur de juiste onderdelen mee.}
      day: {entity: date, called: [dag, datum], prompt: "Welke dag komt u uit?", valid: day > date, retry: "Welke dag vanaf morgen komt u uit?"}
      at: {entity: time, called: [tijd, tijdstip], among: times, required: false, prompt: "Ik heb ${times.time}. Wat komt u uit?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Op ${day} heb ik helaas niets."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Laten we een andere dag proberen.}, {again: day}]
      - confirm: Zal ik ${day} om ${at} boeken?
      - do: book_visit
        on_failure: [{say: Die tijd is helaas net vergeven.}, {again: at}]
      - say: Het is geboekt. Tot ${day} om ${at}.

  moving_home:
    title: een verhuizing
    utterances: [ik ga verhuizen, ik wil een verhuizing doorgeven, mijn adres wijzigen, ik heb een nieuw adres]
    needs: verified
    slots:
      address: {entity: address, prompt: "Wat is uw nieuwe adres?"}
      day: {entity: date, called: [dag, datum], prompt: "En op welke dag verhuist u?"}
    confirm: "${address}, vanaf ${day}. Klopt dat?"
    action: move_home
    response: Dank u. Uw contract verhuist met u mee.

  call_back:
    title: teruggebeld worden
    utterances: [bel me terug, kan iemand mij later terugbellen, ik wil teruggebeld worden, "bel me [tussen twee en vier](between)"]
    slots:
      number: {entity: phone, prompt: "Op welk nummer mogen we u bellen?", default: "${caller}"}
      between: {entity: time_range, prompt: "Welk tijdstip komt u uit?"}
    confirm: Zal ik u laten bellen op ${number.spoken}, ${between}?
    action: ask_for_call
    response: Geregeld. We bellen u dan.

  gas_emergency:
    title: een gaslek
    urgent: true
    utterances: [ik ruik gas, er is een gaslek, er hangt een gaslucht in de keuken, mijn koolmonoxidemelder gaat af,
      het ruikt hier naar gas]
    response: Zet de ramen open, raak geen schakelaars aan en ga naar buiten. Bel daarna buiten 112.
    exit: handover

  opening_hours:
    title: onze openingstijden
    utterances: [openingstijden, wanneer zijn jullie open, hoe laat sluiten jullie, zijn jullie in het weekend open,
      wanneer bent u bereikbaar]
    response: We zijn er op werkdagen van acht tot zes, en op zaterdag van negen tot één.

  goodbye:
    utterances: [tot ziens, doei, "bedankt, dag", dat is alles]
    exit: end
