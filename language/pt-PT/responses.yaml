# Model-written. The responses that differ in Portugal.

standard:
  handover: Vou transferir para um assistente.
  fallback: Desculpe, não percebi. Pode dizer de outra forma?
  retry: Desculpe, não percebi.
  dont_know: Não faz mal.
  press_choice: Diga ${choice}, ou prima ${key}.
  offer_callback: Para receber uma chamada nossa, prima 1.
  enter_number: Marque o seu número de telefone, seguido da tecla cardinal.
  recording_consent: Para autorizar a gravação desta chamada, prima ${key}.
  accept_call: Prima ${key} para atender a chamada.
  voicemail: Não conseguimos falar consigo. Até breve.
  screening: Por favor, passe a chamada à pessoa titular deste número.
  do_not_call: Entendido. Não voltaremos a ligar.

keys: {"#": cardinal}
