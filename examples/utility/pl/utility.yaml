# Model-written translation of ../utility.yaml into Polish. That file says how to start the back end.
#
#   trunkline chat examples/utility/pl/utility.yaml
id: utility-pl
display_name: Northlight Energy
description: Główny numer dostawcy energii.
language: pl-PL
time_zone: Europe/Warsaw
start: find_caller
welcome:
  - {when: first_name != "", text: "Dzień dobry, tu Northlight Energy. Widzę konto na imię ${first_name}. W czym mogę pomóc?"}
  - Dzień dobry, tu Northlight Energy. W czym mogę pomóc?
follow_up: Czy coś jeszcze?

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
        called: [konto, numer klienta]
        prompt: Proszę podać numer klienta.
        help: To osiem cyfr na górze faktury.
      pin: {entity: pin, prompt: "A czterocyfrowy PIN?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: Niestety ten PIN nie pasuje do konta.}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: Proszę podać lub wpisać numer karty.}
      expiry: {entity: card_expiry, prompt: "A data ważności?"}

intents:
  balance:
    title: saldo
    key: "1"
    utterances: [saldo, jakie mam saldo, ile mam do zapłaty, ile wynosi mój rachunek, czy mam zaległości, kiedy mija termin faktury]
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "Do zapłaty jest ${balance.money}. Termin: ${due.date}."}]
        else: [{say: Nie ma nic do zapłaty.}]

  pay:
    title: zapłata rachunku
    key: "2"
    utterances: [zapłacić rachunek, chcę dokonać płatności, chcę opłacić fakturę, czy mogę zapłacić kartą,
      "chcę zapłacić [pięćdziesiąt złotych](amount)"]
    needs: verified
    slots:
      amount:
        entity: payment
        called: [kwota, kwotę]
        prompt: Do zapłaty jest ${balance.money}. Jaką kwotę pobrać?
        valid: amount <= balance
        retry: Proszę podać kwotę. Najwyższa możliwa to ${balance.money}.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: Nie ma nic do zapłaty.}, stop]
      - ask: amount
      - run: card_details
      - confirm: Czy pobrać z tej karty ${amount}?
      - do: take_payment
        comfort: Czekam na odpowiedź banku.
        on_failure: [{say: Niestety płatność się nie powiodła.}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Dziękuję, zapłacone. Numer potwierdzenia to ${reference.spoken}. Pozostało ${left_to_pay.money}.

  trouble_paying:
    title: pomoc w spłacie
    utterances: [nie mogę zapłacić rachunku, nie mam pieniędzy w tym miesiącu, nie dam rady zapłacić, potrzebuję więcej czasu na zapłatę,
      czy można rozłożyć na raty, straciłem pracę]
    response: Przykro mi. Nasz zespół może ustalić plan spłaty.
    exit: handover

  meter_reading:
    title: odczyt licznika
    key: "3"
    utterances: [odczyt licznika, chcę podać stan licznika, zgłosić odczyt, "stan licznika to [04512](reading)"]
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: Jakie pięć cyfr pokazuje licznik?
        help: Proszę odczytać czarne cyfry od lewej do prawej, bez czerwonych.
        confirm: true
    action: send_reading
    response: Dziękuję, zapisane.

  engineer:
    title: wizyta technika
    key: "4"
    utterances: [przyślijcie technika, "umówić technika na [wtorek](day)", zepsuł się piec, licznik nie działa, potrzebuję naprawy,
      nie mam ciepłej wody]
    needs: verified
    slots:
      problem: {entity: text, prompt: Proszę krótko opisać problem., why: Żeby technik zabrał właściwe części.}
      day: {entity: date, called: [dzień, data, datę], prompt: "Który dzień Państwu odpowiada?", valid: day > date, retry: "Który dzień od jutra Państwu odpowiada?"}
      at: {entity: time, called: [godzina, godzinę], among: times, required: false, prompt: "Wolne godziny: ${times.time}. Która pasuje?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Niestety ${day} nie ma wolnych terminów."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Spróbujmy innego dnia.}, {again: day}]
      - confirm: "Czy umówić wizytę: ${day}, ${at}?"
      - do: book_visit
        on_failure: [{say: Niestety ta godzina została właśnie zajęta.}, {again: at}]
      - say: "Wizyta umówiona: ${day}, ${at}."

  moving_home:
    title: przeprowadzka
    utterances: [przeprowadzam się, chcę zgłosić przeprowadzkę, zmienić adres, mam nowy adres]
    needs: verified
    slots:
      address: {entity: address, prompt: "Jaki jest nowy adres?"}
      day: {entity: date, called: [dzień, data, datę], prompt: "A którego dnia jest przeprowadzka?"}
    confirm: "${address}, od ${day}. Czy to się zgadza?"
    action: move_home
    response: Dziękuję. Przeniesiemy umowę pod nowy adres.

  call_back:
    title: prośba o telefon
    utterances: [proszę oddzwonić, czy ktoś może zadzwonić później, proszę o telefon, "proszę zadzwonić [między drugą a czwartą](between)"]
    slots:
      number: {entity: phone, prompt: "Pod jaki numer zadzwonić?", default: "${caller}"}
      between: {entity: time_range, prompt: "W jakich godzinach?"}
    confirm: Czy zamówić telefon pod numer ${number.spoken}, ${between}?
    action: ask_for_call
    response: Gotowe. Zadzwonimy o tej porze.

  gas_emergency:
    title: wyciek gazu
    urgent: true
    utterances: [czuć gaz, ulatnia się gaz, mam wyciek gazu w kuchni, włączył się czujnik czadu, czuję zapach gazu]
    response: Proszę otworzyć okna, nie dotykać włączników i wyjść z budynku. Potem proszę z zewnątrz zadzwonić pod 992.
    exit: handover

  opening_hours:
    title: godziny otwarcia
    utterances: [godziny otwarcia, kiedy jest czynne, o której zamykacie, czy pracujecie w weekend, w jakich godzinach pracujecie]
    response: Pracujemy w dni powszednie od ósmej do osiemnastej, a w soboty od dziewiątej do trzynastej.

  goodbye:
    utterances: [do widzenia, do usłyszenia, "dziękuję, do widzenia", to wszystko]
    exit: end
