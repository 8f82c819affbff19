id: chat
public: true
welcome: Hello, how can I help?
understanding: {engine: lexical}
entities:
  account_number: {type: digits, length: 8}
intents:
  balance:
    utterances: [what's my balance, how much money do I have, account balance, how much is in my account]
    slots:
      account: {entity: account_number, prompt: "What is your account number?"}
    response: "The balance of account ${account} is $120."
  hours:
    utterances: [when are you open, opening hours, what time do you close, are you open on Sunday]
    response: We are open from nine to five on weekdays.
  lost_card:
    utterances: [I lost my card, my card was stolen, block my card, I can't find my card]
    response: Your card is frozen.
