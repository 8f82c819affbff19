# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Здравствуйте. Чем могу помочь?
  fallback: Извините, не удалось вас понять. Скажите, пожалуйста, иначе.
  partial_match: "Вы имеете в виду: ${choices}?"
  error: Извините, у нас произошла ошибка.
  feedback: Спасибо за отзыв.
  goodbye: Спасибо. До свидания.
  handover: Соединяю вас с оператором.
  no_target: Извините, сейчас нет свободных операторов. Чем ещё могу помочь?
  handover_failed: Извините, соединить не удалось. Чем ещё могу помочь?
  no_input: Извините, вас не слышно.
  no_input_end: Вас по-прежнему не слышно, поэтому я завершаю звонок. До свидания.
  time_up: Извините, время звонка истекло. Пожалуйста, перезвоните. До свидания.
  apology: Извините, возникли технические неполадки.
  comfort: ["Одну минуту, пожалуйста.", "Спасибо за ожидание."]
  too_long: "Сообщение слишком длинное. Максимум символов: ${limit}."
  use_keys: Пожалуйста, используйте клавиши телефона.
  use_voice: Пожалуйста, ответьте голосом.
  # Built-in intents.
  greeting: Здравствуйте.
  how_can_i_help: Чем могу помочь?
  thanks: Пожалуйста.
  anything_else: Могу ли я помочь чем-то ещё?
  cancelled: Хорошо, отменяю. Чем ещё могу помочь?
  nothing_to_cancel: Хорошо. Чем могу помочь?
  start_over: Хорошо. Начнём сначала.
  waiting: Конечно, не торопитесь.
  why: Это нужно для обработки вашего запроса.
  why_verify: Это нужно, чтобы подтвердить вашу личность и защитить ваши данные.
  dont_know: Ничего страшного.
  cannot_do_without: Извините, без этого я не могу продолжить.
  go_ahead: Конечно. Что вы хотите узнать?
  robot: Я автоматический помощник, а не человек.
  cannot_go_back: Извините, этот шаг завершён, и изменить его нельзя.
  no_other_choice: Извините, других вариантов нет.
  resume: Вернёмся к вашему вопросу.
  # Forms.
  retry: Извините, не удалось вас понять.
  retry_digits: "Нужное количество цифр: ${length}."
  go_on: А дальше?
  gave_up: Извините, мне не удаётся это разобрать.
  which: "Вы имеете в виду: ${choices}?"
  read_back: "Записываю: ${value}. Всё верно?"
  updated: Хорошо, ${value}.
  what_to_change: Что вы хотите изменить?
  yes_or_no: Пожалуйста, ответьте да или нет.
  # Choices, buttons and lists.
  press_choice: Скажите ${choice} или нажмите ${key}.
  say_choice: "Вы можете сказать: ${choices}."
  choose: Выбрать
  or: или
  "yes": Да
  "no": Нет
  # Limits and queues.
  limit: Извините, сейчас я не могу отвечать на новые сообщения.
  queue_waiting: Вам ответят в ближайшее время.
  queue_next: Следующая очередь ваша.
  queue_position: "Ваш номер в очереди: ${position}."
  operator_lost: Извините, связь с оператором прервалась. Следующая очередь ваша.
  nobody_available: Извините, сейчас нет свободных операторов.
  queue_closed: "Сейчас мы не работаем. Мы откроемся ${day} в ${time} (часовой пояс ${zone})."
  leave_contact: Чтобы мы связались с вами, отправьте адрес почты или номер телефона.
  offer_callback: Чтобы мы вам перезвонили, нажмите 1.
  enter_number: Введите номер телефона и нажмите решётку.
  contact_taken: Спасибо. Мы свяжемся с вами.
  contact_failed: Извините, записать не удалось.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Разговор будет записан.
  recording_consent: Чтобы разрешить запись разговора, нажмите ${key}.
  # To a person whom a call is transferred to.
  accept_call: Чтобы принять звонок, нажмите ${key}.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Здравствуйте, это автоматический звонок.
  voicemail: К сожалению, мы вас не застали. До свидания.
  screening: Пожалуйста, соедините меня с владельцем этого номера.
  do_not_call: Понятно. Мы больше не будем вам звонить.
  # The survey: in writing, on a call, and after a rating.
  survey: "Напоследок: насколько вы довольны? 1 — совсем нет, 5 — очень."
  survey_call: "Напоследок: насколько вы довольны? 1 — совсем нет, 5 — очень. Назовите или нажмите цифру."
  survey_thanks: "Спасибо за оценку. До свидания."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Мы больше не будем вам писать. Чтобы снова получать сообщения, отправьте START."
  file_only: "Сообщение получено, но я могу читать только текст. Напишите, пожалуйста, что вам нужно."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Извините, с этим я помочь не могу.
  off_topic: Извините, с этим я помочь не могу. Чем ещё могу помочь?
  no_source: Извините, у меня нет такой информации.
  confirm: "Для подтверждения: ${details}. Продолжить?"
  action_done: Готово.
  action_failed: Операция не прошла, или её не удалось подтвердить.
  already_done: Это уже было сделано один раз.
  # What a briefing calls a caller who withholds their number.
  unknown_number: неизвестный номер
  # The labels of the summary that an operator gets.
  summary_reason: Причина
  summary_caller: Клиент
  summary_agent: Помощник
  summary_operator: Оператор

# What a prompt calls the keys that are not digits.
keys: {"*": звёздочку, "#": решётку}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [до свидания, пока, это всё, спасибо]
