# Calls a patient about an appointment. Its start context has name and when. See docs/outbound.md.
id: reminder
channels: [voice]
welcome: ${context.name}, you have an appointment on ${context.when}. Can you still come?
responses:
  automated_call: Hello, this is an automated call from Riverside Dental.
  voicemail: It is about an appointment. Please call us back on 202 555 0100.
  screening: It is about an appointment.
intents:
  coming:
    utterances: ["yes", yes i can, i will be there, that suits me, see you then]
    response: Thank you. We will see you then.
    exit: end
  not_coming:
    utterances: ["no", no i can't, i can't make it, i need another day, cancel the appointment]
    response: All right. We will be in touch about another time.
    exit: end
