# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Olá, como posso ajudar?
  fallback: Desculpe, não entendi. Pode dizer de outra forma?
  partial_match: Quis dizer ${choices}?
  error: Desculpe, ocorreu um problema do meu lado.
  feedback: Agradecemos a sua opinião.
  goodbye: Agradecemos a sua preferência. Até breve.
  handover: Vou transferir para uma pessoa do atendimento.
  no_target: Lamento, não há ninguém disponível neste momento. Em que mais posso ajudar?
  handover_failed: Lamento, não consegui transferir. Em que mais posso ajudar?
  no_input: Desculpe, não ouvi nada.
  no_input_end: Continuo sem ouvir nada, por isso vou desligar. Até breve.
  time_up: Lamento, esta chamada atingiu o tempo máximo. Por favor, volte a ligar. Até breve.
  apology: Desculpe, estou com um problema técnico.
  comfort: ["Um momento, por favor.", "Só mais um instante.", "Agradeço por aguardar."]
  too_long: Desculpe, a mensagem é muito longa. Por favor, use menos de ${limit} caracteres.
  use_keys: Por favor, use o teclado para isto.
  use_voice: Por favor, diga a sua resposta.
  # Built-in intents.
  greeting: Olá.
  how_can_i_help: Como posso ajudar?
  thanks: De nada.
  anything_else: Posso ajudar em mais alguma coisa?
  cancelled: Está bem, fica sem efeito. Em que mais posso ajudar?
  nothing_to_cancel: Está bem. Como posso ajudar?
  start_over: Está bem, vamos começar de novo.
  waiting: Claro, leve o tempo que precisar.
  why: Preciso dessa informação para tratar do seu pedido.
  why_verify: Preciso dessa informação para confirmar a sua identidade e proteger os seus dados.
  dont_know: Não tem problema.
  cannot_do_without: Lamento, não posso continuar sem essa informação.
  go_ahead: Claro. O que deseja saber?
  robot: Sou um assistente automático, não uma pessoa.
  cannot_go_back: Lamento, esse passo já foi concluído e não posso alterá-lo.
  no_other_choice: Lamento, são as únicas opções que tenho.
  resume: Vamos voltar ao seu pedido.
  # Forms.
  retry: Desculpe, não entendi.
  retry_digits: Desculpe, preciso de ${length} dígitos.
  go_on: E o resto?
  gave_up: Lamento, não consigo entender.
  which: Quer dizer ${choices}?
  read_back: Anotei ${value}. Está correto?
  updated: Está bem, ${value}.
  what_to_change: O que deseja alterar?
  yes_or_no: Desculpe, preciso de um sim ou de um não.
  # Choices, buttons and lists.
  press_choice: Diga ${choice}, ou pressione ${key}.
  say_choice: Pode dizer ${choices}.
  choose: Escolher
  or: ou
  "yes": Sim
  "no": Não
  # Limits and queues.
  limit: Lamento, não posso responder a mais mensagens neste momento.
  queue_waiting: Vamos atender assim que possível.
  queue_next: A próxima vez é a sua.
  queue_position: A sua posição na fila é a número ${position}.
  operator_lost: Desculpe, a ligação com o atendimento caiu. A próxima pessoa disponível vai atender.
  nobody_available: Lamento, não há ninguém disponível neste momento.
  queue_closed: "No momento estamos fechados. Próxima abertura: ${day}, ${time} (fuso horário ${zone})."
  leave_contact: Se quiser receber uma resposta nossa, envie o seu e-mail ou número de telefone.
  offer_callback: Para receber uma chamada nossa, pressione 1.
  enter_number: Digite o seu número de telefone e, depois, a tecla sustenido.
  contact_taken: Agradecemos. Vamos responder em breve.
  contact_failed: Lamento, não consegui anotar.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Esta chamada será gravada.
  recording_consent: Para autorizar a gravação desta chamada, pressione ${key}.
  # To a person whom a call is transferred to.
  accept_call: Pressione ${key} para atender a chamada.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Olá, esta é uma chamada automática.
  voicemail: Não conseguimos falar com você. Até logo.
  screening: Por favor, passe a ligação para a pessoa titular deste número.
  do_not_call: Entendido. Não vamos ligar de novo.
  # The survey: in writing, on a call, and after a rating.
  survey: "Antes de sair, qual é o seu grau de satisfação, de 1 (nenhum) a 5 (muito alto)?"
  survey_call: "Antes de desligar, qual é o seu grau de satisfação? Diga ou digite um número, de 1 para o mínimo a 5 para o máximo."
  survey_thanks: "Agradecemos a sua avaliação. Até logo."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Não enviaremos mais mensagens. Envie START para voltar a recebê-las."
  file_only: "Recebi a sua mensagem, mas só consigo ler texto. Por favor, escreva o que precisa."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Lamento, não posso ajudar com isso.
  off_topic: Lamento, aqui não posso ajudar com esse assunto. Em que mais posso ajudar?
  no_source: Lamento, não tenho informações sobre isso.
  confirm: "Só para confirmar: ${details}. Posso continuar?"
  action_done: Está feito.
  action_failed: A operação não foi concluída, ou não consegui confirmá-la.
  already_done: Já fiz isso uma vez.
  # What a briefing calls a caller who withholds their number.
  unknown_number: um número desconhecido
  # The labels of the summary that an operator gets.
  summary_reason: Motivo
  summary_caller: Cliente
  summary_agent: Assistente
  summary_operator: Operador

# What a prompt calls the keys that are not digits.
keys: {"*": asterisco, "#": sustenido}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [tchau, adeus, até logo, é só isso, obrigado, obrigada]
