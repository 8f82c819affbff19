# For callers who say nothing: it keeps asking, so that audio keeps playing.
id: quiet
kind: scripted
welcome: Thanks for calling. How can I help you today?
listen:
  no_input: {retries: 20}
intents:
  hours:
    utterances: [when are you open]
    response: From nine to five.
