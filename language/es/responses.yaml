# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Hola, ¿en qué puedo ayudarle?
  fallback: Perdone, no le he entendido. ¿Puede decirlo de otra forma?
  partial_match: ¿Se refiere a ${choices}?
  error: Lo siento, ha habido un problema por mi parte.
  feedback: Gracias por su opinión.
  goodbye: Gracias, y hasta pronto.
  handover: Le paso con una persona.
  no_target: Lo siento, ahora no hay ninguna persona disponible. ¿En qué más puedo ayudarle?
  handover_failed: Lo siento, no he podido pasarle. ¿En qué más puedo ayudarle?
  no_input: Perdone, no he oído nada.
  no_input_end: Sigo sin oírle, así que voy a colgar. Hasta pronto.
  time_up: Lo siento, la llamada ha llegado a su límite de tiempo. Vuelva a llamar, por favor.
  apology: Lo siento, tengo problemas técnicos.
  comfort: ["Un momento, por favor.", "Sigo en ello.", "Gracias por esperar."]
  too_long: Lo siento, es demasiado largo. Use menos de ${limit} caracteres, por favor.
  use_keys: Use el teclado para esto, por favor.
  use_voice: Diga su respuesta, por favor.
  # Built-in intents.
  greeting: Hola.
  how_can_i_help: ¿En qué puedo ayudarle?
  thanks: De nada.
  anything_else: ¿Puedo ayudarle en algo más?
  cancelled: De acuerdo, lo dejamos. ¿En qué más puedo ayudarle?
  nothing_to_cancel: De acuerdo. ¿En qué puedo ayudarle?
  start_over: De acuerdo, empecemos de nuevo.
  waiting: Claro, tómese su tiempo.
  why: Lo necesito para atender su solicitud.
  why_verify: Lo necesito para comprobar su identidad y proteger sus datos.
  dont_know: No se preocupe.
  cannot_do_without: Lo siento, no puedo continuar sin ese dato.
  go_ahead: Por supuesto. ¿Qué desea saber?
  robot: Soy un asistente automático, no una persona.
  cannot_go_back: Lo siento, ese paso ya está hecho y no puedo cambiarlo.
  no_other_choice: Lo siento, son las únicas opciones que tengo.
  resume: Volvamos a lo que estábamos haciendo.
  # Forms.
  retry: Perdone, no lo he entendido.
  retry_digits: Perdone, necesito ${length} dígitos.
  go_on: ¿Y el resto?
  gave_up: Lo siento, no consigo entenderlo.
  which: ¿Quiere decir ${choices}?
  read_back: Tengo ${value}. ¿Es correcto?
  updated: De acuerdo, ${value}.
  what_to_change: ¿Qué quiere cambiar?
  yes_or_no: Perdone, necesito un sí o un no.
  # Choices, buttons and lists.
  press_choice: Diga ${choice}, o pulse ${key}.
  say_choice: Puede decir ${choices}.
  choose: Elegir
  or: o
  "yes": Sí
  "no": "No"
  # Limits and queues.
  limit: Lo siento, por ahora no puedo responder a más mensajes.
  queue_waiting: Le atenderemos lo antes posible.
  queue_next: Es su turno a continuación.
  queue_position: Es usted el número ${position} de la cola.
  operator_lost: Lo sentimos, se ha cortado la conexión. Le atenderá la próxima persona disponible.
  nobody_available: Lo siento, ahora no hay nadie disponible.
  queue_closed: "En este momento estamos cerrados. Volvemos a abrir el ${day}. Hora de apertura: ${time} (zona horaria ${zone})."
  leave_contact: Si quiere que le contactemos, envíe su correo electrónico o su teléfono.
  offer_callback: Para que le devolvamos la llamada, pulse 1.
  enter_number: Marque su número de teléfono y después la almohadilla.
  contact_taken: Gracias. Nos pondremos en contacto con usted.
  contact_failed: Lo siento, no he podido anotarlo.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Esta llamada será grabada.
  recording_consent: Para permitirnos grabar esta llamada, pulse ${key}.
  # To a person whom a call is transferred to.
  accept_call: Pulse ${key} para atender la llamada.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Hola, esta es una llamada automática.
  voicemail: Sentimos no haber podido hablar con usted. Adiós.
  screening: Por favor, páseme con la persona titular de este número.
  do_not_call: Entendido. No volveremos a llamarle.
  # The survey: in writing, on a call, and after a rating.
  survey: "Antes de irse, ¿cuál es su grado de satisfacción, de 1 (nada) a 5 (mucho)?"
  survey_call: "Antes de colgar, ¿cuál es su grado de satisfacción? Diga o pulse un número del 1, nada, al 5, mucho."
  survey_thanks: "Gracias por su valoración. Adiós."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "No recibirá más mensajes nuestros. Envíe START para volver a recibirlos."
  file_only: "He recibido su mensaje, pero solo puedo leer texto. Escriba lo que necesita, por favor."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Lo siento, no puedo ayudarle con eso.
  off_topic: Lo siento, aquí no puedo ayudarle con eso. ¿Qué más puedo hacer por usted?
  no_source: Lo siento, no tengo información sobre eso.
  confirm: "Para confirmar: ${details}. ¿Sigo adelante?"
  action_done: Ya está hecho.
  action_failed: No se ha completado, o no he podido confirmarlo.
  already_done: Ya lo he hecho una vez.
  # What a briefing calls a caller who withholds their number.
  unknown_number: un número desconocido
  # The labels of the summary that an operator gets.
  summary_reason: Motivo
  summary_caller: Cliente
  summary_agent: Asistente
  summary_operator: Operador

# What a prompt calls the keys that are not digits.
keys: {"*": asterisco, "#": almohadilla}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [adiós, adios, hasta luego, chao, eso es todo, nada más, gracias]
