# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Bonjour, comment puis-je vous aider ?
  fallback: Pardon, je n'ai pas compris. Pouvez-vous le dire autrement ?
  partial_match: Voulez-vous dire ${choices} ?
  error: Pardon, un problème est survenu de mon côté.
  feedback: Merci pour votre avis.
  goodbye: Merci, et au revoir.
  handover: Je vous mets en relation avec une personne.
  no_target: Je regrette, personne n'est disponible pour le moment. Que puis-je faire d'autre ?
  handover_failed: Je regrette, le transfert n'a pas abouti. Que puis-je faire d'autre ?
  no_input: Pardon, je n'ai rien entendu.
  no_input_end: Je ne vous entends toujours pas, je vais donc raccrocher. Au revoir.
  time_up: Je regrette, cet appel a atteint sa durée maximale. Merci de rappeler. Au revoir.
  apology: Je regrette, je rencontre un problème technique.
  comfort: ["Un instant, s'il vous plaît.", "Je cherche toujours.", "Merci de patienter."]
  too_long: Ce message est trop long. Merci de ne pas dépasser ${limit} caractères.
  use_keys: Merci d'utiliser votre clavier.
  use_voice: Merci de dire votre réponse.
  # Built-in intents.
  greeting: Bonjour.
  how_can_i_help: Comment puis-je vous aider ?
  thanks: Je vous en prie.
  anything_else: Puis-je vous aider pour autre chose ?
  cancelled: D'accord, j'annule. Que puis-je faire d'autre ?
  nothing_to_cancel: D'accord. Que puis-je faire pour vous ?
  start_over: D'accord, reprenons depuis le début.
  waiting: Bien sûr, prenez votre temps.
  why: J'en ai besoin pour traiter votre demande.
  why_verify: J'en ai besoin pour vérifier votre identité et protéger vos données.
  dont_know: Ce n'est pas grave.
  cannot_do_without: Pardon, je ne peux pas continuer sans cette information.
  go_ahead: Bien sûr. Que voulez-vous savoir ?
  robot: Je suis un assistant automatique, pas une personne.
  cannot_go_back: Pardon, cette étape est terminée et je ne peux plus la modifier.
  no_other_choice: Pardon, ce sont mes seules possibilités.
  resume: Revenons à votre demande.
  # Forms.
  retry: Pardon, je n'ai pas compris.
  retry_digits: Pardon, il me faut ${length} chiffres.
  go_on: Et la suite ?
  gave_up: Je regrette, je n'arrive pas à comprendre.
  which: Voulez-vous dire ${choices} ?
  read_back: J'ai noté ${value}. Est-ce correct ?
  updated: D'accord, ${value}.
  what_to_change: Que souhaitez-vous modifier ?
  yes_or_no: Pardon, répondez par oui ou par non.
  # Choices, buttons and lists.
  press_choice: Dites ${choice}, ou tapez ${key}.
  say_choice: Vous pouvez dire ${choices}.
  choose: Choisir
  or: ou
  "yes": Oui
  "no": Non
  # Limits and queues.
  limit: Je regrette, je ne peux pas répondre à d'autres messages pour le moment.
  queue_waiting: Quelqu'un va vous répondre dès que possible.
  queue_next: Vous êtes la prochaine personne.
  queue_position: Vous êtes en position ${position} dans la file.
  operator_lost: Pardon, la liaison a été coupée. La prochaine personne disponible va vous répondre.
  nobody_available: Je regrette, personne n'est disponible pour le moment.
  queue_closed: "Nous sommes actuellement fermés. Nous rouvrons le ${day} à ${time} (fuseau ${zone})."
  leave_contact: Pour que nous vous recontactions, envoyez votre adresse e-mail ou votre numéro de téléphone.
  offer_callback: Pour que nous vous rappelions, tapez 1.
  enter_number: Composez votre numéro de téléphone, puis dièse.
  contact_taken: Merci. Nous vous recontacterons.
  contact_failed: Je regrette, je n'ai pas pu le noter.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Cet appel sera enregistré.
  recording_consent: Pour nous autoriser à enregistrer cet appel, tapez ${key}.
  # To a person whom a call is transferred to.
  accept_call: Tapez ${key} pour prendre l'appel.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Bonjour, ceci est un appel automatique.
  voicemail: Nous n'avons pas pu vous joindre. Au revoir.
  screening: Merci de me passer la personne qui a ce numéro.
  do_not_call: C'est noté. Nous ne vous appellerons plus.
  # The survey: in writing, on a call, and after a rating.
  survey: "Avant de partir, quelle est votre satisfaction, de 1 (très faible) à 5 (très grande) ?"
  survey_call: "Avant de raccrocher, quelle est votre satisfaction ? Dites ou tapez un chiffre, de 1 pour très faible à 5 pour très grande."
  survey_thanks: "Merci pour votre note. Au revoir."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Vous ne recevrez plus de messages de notre part. Envoyez START pour les recevoir à nouveau."
  file_only: "J'ai bien reçu votre message, mais je ne peux lire que du texte. Merci d'écrire ce dont vous avez besoin."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Pardon, je ne peux pas vous aider sur ce point.
  off_topic: Pardon, je ne peux pas vous aider sur ce sujet ici. Que puis-je faire d'autre ?
  no_source: Pardon, je n'ai pas d'information à ce sujet.
  confirm: "Pour confirmer : ${details}. Puis-je continuer ?"
  action_done: C'est fait.
  action_failed: Cela n'a pas abouti, ou je n'ai pas pu le vérifier.
  already_done: Je l'ai déjà fait une fois.
  # What a briefing calls a caller who withholds their number.
  unknown_number: un numéro inconnu
  # The labels of the summary that an operator gets.
  summary_reason: Motif
  summary_caller: Client
  summary_agent: Assistant
  summary_operator: Conseiller

# What a prompt calls the keys that are not digits.
keys: {"*": étoile, "#": dièse}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [au revoir, à bientôt, bonne journée, c'est tout, merci]
