# An energy company's main number. Start its back end first:
#
#   go run ./examples/utility/backend &
#   trunkline chat examples/utility/utility.yaml
#
# The account 12345678 has the PIN 4321, and 87654321 has 1357. A card that ends in 0002 is declined.
# The folders es, fr, de, it, pt, nl and pl hold the same agent in those languages.
id: utility
display_name: Northlight Energy
description: An energy company's main number, for bills, payments, meter readings, engineers and emergencies.
language: en-GB
time_zone: Europe/London
start: find_caller
welcome:
  - {when: first_name != "", text: "Hello ${first_name}, thanks for calling Northlight Energy. How can I help?"}
  - Thanks for calling Northlight Energy. How can I help?
follow_up: Anything else?

# With a language model in the deployment, add `agent: utility-adviser` here, and `understanding: {assist: llm}`.
fallback: {knowledge: ./help}

entities:
  account_number: {type: digits, length: 8}
  pin: {type: digits, length: 4}
  meter_reading: {type: digits, length: 5}
  pounds: {type: money, min: "1", max: "5000"}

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
        prompt: What is your account number?
        help: It's the eight digits at the top of your bill.
      pin: {entity: pin, prompt: "And your four-digit PIN?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: "Sorry, that PIN doesn't match the account."}, {again: pin}]

  card_details:
    slots:
      card: {entity: card_number, prompt: "Please say or key in the long number on your card."}
      expiry: {entity: card_expiry, prompt: "And its expiry date?"}

intents:
  balance:
    title: your balance
    key: "1"
    utterances:
      - balance
      - what's my balance
      - what do I owe
      - how much do I owe you
      - how much is my bill
      - I'd like to check my account balance
      - when is my bill due
      - am I in credit
    needs: verified
    steps:
      - do: get_bill
      - if: balance > 0
        then: [{say: "You owe ${balance.money}, which is due on ${due.date}."}]
        else: [{say: You have nothing to pay.}]

  pay:
    title: paying your bill
    key: "2"
    utterances:
      - pay my bill
      - I want to make a payment
      - I'd like to pay what I owe
      - can I pay by card
      - I want to pay [fifty pounds](amount)
      - settle my account
      - pay my gas and electricity bill
    needs: verified
    slots:
      amount:
        entity: pounds
        prompt: You owe ${balance.money}. How much would you like to pay?
        valid: amount <= balance
        retry: Please tell me an amount up to ${balance.money}.
    steps:
      - do: get_bill
      - if: balance <= 0
        then: [{say: There is nothing to pay.}, stop]
      - ask: amount
      - run: card_details
      - confirm: Shall I take ${amount} from that card?
      - do: take_payment
        comfort: I'm just waiting for your bank.
        on_failure: [{say: "Sorry, that payment didn't go through."}, {exit: handover}]
      - set: {left_to_pay: balance - amount}
      - say: Thank you, that's paid. Your reference is ${reference.spoken}, and that leaves ${left_to_pay.money}.

  trouble_paying:
    title: help with paying
    utterances:
      - I can't pay my bill
      - I can't afford this month's bill
      - I'm struggling to pay
      - I need more time to pay
      - can I set up a payment plan
      - I've lost my job and I'm behind with my bills
    response: I'm sorry to hear that. Our support team can work out a plan with you.
    exit: handover

  meter_reading:
    title: giving a meter reading
    key: "3"
    utterances:
      - meter reading
      - I want to give a meter reading
      - submit my reading
      - can I tell you what my meter says
      - my meter reading is [04512](reading)
    needs: verified
    slots:
      reading:
        entity: meter_reading
        prompt: What are the five digits on your meter?
        help: Read the black digits from left to right, and leave out any in red.
        confirm: true
    action: send_reading
    response: Thank you, I've recorded that.

  engineer:
    title: booking an engineer
    key: "4"
    utterances:
      - send an engineer
      - book an engineer for [Tuesday](day)
      - I need someone to come and look at my meter
      - my boiler has broken down
      - my meter isn't working
      - arrange a repair visit
      - I have no hot water
    needs: verified
    slots:
      problem: {entity: text, prompt: "In a few words, what is the problem?", why: So that the engineer brings the right parts.}
      day: {entity: date, prompt: "Which day would suit you?", valid: day > date, retry: "Which day after today would suit you?"}
      at: {entity: time, among: times, required: false, prompt: "I have ${times.time}. Which suits you?"}
    steps:
      - ask: problem
      - ask: day
      - do: get_times
      - if: len(times) == 0
        then: [{say: "Sorry, I have nothing on ${day}."}, {again: day}]
      - ask: at
      - if: at == ""
        then: [{say: Let's try another day.}, {again: day}]
      - confirm: Shall I book ${day} at ${at}?
      - do: book_visit
        on_failure: [{say: "Sorry, that time has just been taken."}, {again: at}]
      - say: That's booked. We'll see you on ${day} at ${at}.

  moving_home:
    title: moving home
    utterances: [I'm moving house, I'm moving home next month, change my address, I have a new address, we are moving out]
    needs: verified
    slots:
      address: {entity: address, prompt: "What is your new address?"}
      day: {entity: date, prompt: "And which day do you move?"}
    confirm: ${address}, from ${day}. Is that right?
    action: move_home
    response: Thank you. Your account will move with you.

  call_back:
    title: a call back
    utterances: [please call me back, can someone ring me later, I'd like a callback, "ring me [between two and four](between)"]
    slots:
      number: {entity: phone, prompt: "Which number shall we ring?", default: "${caller}"}
      between: {entity: time_range, prompt: "What time of day suits you?"}
    confirm: Shall I ask for a call on ${number.spoken}, ${between}?
    action: ask_for_call
    response: Done. We'll ring you then.

  gas_emergency:
    title: a gas emergency
    urgent: true
    utterances:
      - I can smell gas
      - there's a gas leak
      - I think I have a leak of gas in the kitchen
      - my carbon monoxide alarm is going off
      - it smells of gas in here
      - gas emergency
    response: Open the windows, don't touch any switches, and leave the building. Then ring 0800 111 999 from outside.
    exit: handover

  opening_hours:
    title: our opening hours
    utterances: [opening hours, when are you open, what time do you close, are you open at the weekend, what are your hours]
    response: Our team is here from eight to six on weekdays, and nine to one on Saturdays.

  goodbye:
    utterances: [goodbye, bye, "thanks, bye", that's all, "that's everything, thank you"]
    exit: end
