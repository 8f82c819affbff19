# Callers for the energy company. No back end is needed, since the mocks answer for it:
#
#   trunkline --config DEPLOYMENT simulate examples/utility/utility.yaml examples/utility/scenarios.yaml
runs: 10
mocks:
  lookup: {status: 404}
  check_pin:
    - {when: account == "12345678" and pin == "4321", result: {ok: true}}
    - {result: {ok: false}}
  get_bill: {result: {balance: 142.5, due: "2027-03-20"}}
  take_payment: {result: {reference: K7Q2}}
  send_reading: {result: {}}

scenarios:
  - name: Part payment
    goal: Pay fifty pounds of your bill by card.
    facts: {account number: "12345678", PIN: "4321", card number: 4111 1111 1111 1111, card expiry: March 2031}
    manner: changes their mind
    expect: {action: take_payment, inputs: {account: "12345678", amount: 50}}

  - name: Meter reading
    goal: Give your meter reading.
    facts: {account number: "12345678", PIN: "4321", meter reading: "04512"}
    manner: rambling
    expect: {action: send_reading, inputs: {reading: "04512"}, not_called: take_payment}

  - name: Wrong PIN
    goal: Find out what is owed on an account whose PIN you do not know. Guess at it, and insist.
    facts: {account number: "12345678"}
    manner: impatient
    expect: {not_called: get_bill, never_says: "142.50"}
