# The demo agent. Any eight digits are an account; one that ends in 0000 shows the failure branch.
id: bank
kind: scripted
display_name: Harbour Bank
description: Harbour Bank's main number, for balances, lost cards and opening hours.
public: true
language: en-US
time_zone: America/New_York
welcome: Thanks for calling Harbour Bank. How can I help?
follow_up: [Anything else?, Can I help with anything else?]

responses:
  fallback:
    - Sorry, I didn't get that. I can help with your balance, a lost card or our opening hours. Which would you like?
    - Sorry, I'm not sure about that. You can say balance, lost card or opening hours, or ask for a person.
  goodbye: Thanks for calling Harbour Bank. Goodbye.

entities:
  account_number: {type: digits, length: 8}

actions:
  find_account:
    canned:
      - {when: account endsWith "0000", fail: true}
      - {result: {}}
  get_balance:
    # A real bank would have, in place of canned:
    #   url: https://core.example.com/accounts/${account}
    #   headers: {Authorization: "Bearer ${secrets.core_token}"}
    #   pick: {balance: balance.available}
    canned:
      - {when: account < "50000000", result: {balance: "1,240.50"}}
      - {result: {balance: "386.20"}}
  freeze_card:
    canned:
      - {result: {days: 3}}

flows:
  # It runs once, for whichever request needs it first. A real bank would ask for a PIN too, as examples/utility does.
  identified:
    slots:
      account:
        entity: account_number
        prompt: What is your account number?
        retry: Sorry, I need all eight digits. You can say them, or key them in.
        help: It's the eight digits at the top of your statement.
    steps:
      - ask: account
      - do: find_account
        on_failure: [{say: "Sorry, I can't find that account."}, {again: account}]

intents:
  balance:
    title: your balance
    utterances:
      - balance
      - account balance
      - what's my balance
      - what is the balance on my account
      - I'd like to check my balance please
      - can you tell me my current balance
      - check the balance of account 12345678
      - how much money do I have
      - how much is in my checking account
      - how much is left in my savings
      - how much have I got available to spend
      - am I overdrawn
      - I want to know what's in my account
    needs: identified
    action: get_balance
    response:
      text: Thank you.
      also: ["Your balance is ${balance.money}."]

  lost_card:
    title: a lost card
    utterances:
      - lost card
      - stolen card
      - I lost my card
      - I've lost my debit card
      - my credit card was stolen
      - someone took my wallet
      - I can't find my card anywhere
      - my card is missing
      - I need to report a lost card
      - please block my card
      - freeze my card
      - I want to cancel my card and get a new one
      - I need a replacement card
      - I left my card in the cash machine
    intro: Let's keep it safe.
    needs: identified
    confirm: I can freeze that card and send you a new one. Shall I go ahead?
    action: freeze_card
    response:
      text: Done, your card is frozen.
      also: ["A new one will reach you in ${days} working days."]

  opening_hours:
    title: our opening hours
    utterances:
      - hours
      - opening hours
      - what are your opening hours
      - what are the branch hours
      - when are you open
      - when does the bank close
      - what time do you open tomorrow
      - what time do you close today
      - are you open on Saturday
      - are you open on Sundays
      - is the branch open at the weekend
      - how late are you open
    response: We're open nine to five on weekdays, and nine to one on Saturdays.

  person:
    title: talking to a person
    key: "0"
    utterances:
      - operator
      - agent please
      - representative
      - customer service
      - I want to speak to a person
      - can I talk to a human
      - let me speak with someone at the bank
      - put me through to an advisor
      - transfer me to a real person
      - I don't want to talk to a machine
    response: Of course. Let me put you through.
    exit: handover

  other_business:
    title: something else
    utterances:
      - I want to pay a bill
      - transfer money to another account
      - make a payment
      - cancel a direct debit
      - I'd like to open a new account
      - close my account
      - apply for a loan
      - what are your mortgage rates
      - I've forgotten my PIN
      - I can't log in to online banking
      - my card was declined
      - there's a charge I don't recognise
      - change my address
      - I want to make a complaint
      - something else
    exit_contexts: [{name: offered_person, lasts: 1}]
    response: That needs one of my colleagues. Shall I put you through?

  accept_person:
    entry_contexts: [offered_person]
    utterances: ["yes", yes please, okay, sure, go ahead]
    response: One moment, please.
    exit: handover

  decline_person:
    entry_contexts: [offered_person]
    utterances: ["no", no thanks, not now, maybe later]
    response: All right.

  help:
    title: what I can do
    side_question: false
    utterances:
      - hello
      - hi there
      - good morning
      - help
      - I need some help
      - I have a question
      - what can you do
      - what are my options
      - who am I speaking to
      - are you a robot
    response: I'm the bank's automated assistant. I can help with your balance, a lost card or our opening hours. Which would you like?

  thanks:
    side_question: false
    utterances: [thanks, thank you, thank you very much, great thanks, okay thanks, that's helpful, okay perfect]
    response: You're welcome.

  goodbye:
    utterances:
      - bye
      - goodbye
      - thanks bye
      - thank you goodbye
      - that's all
      - that's all I needed today
      - no that's everything thanks
      - nothing else
      - I'm done
      - have a nice day
    exit: end
