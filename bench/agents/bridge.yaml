# It hands over every caller who says nothing, and the deployment bridges them to the rig.
id: bridge
welcome: Hello.
understanding: {engine: lexical}
listen:
  no_input: {after: 1s, retries: 0, then: handover}
intents:
  hours:
    utterances: [when are you open]
    response: From nine to five.
