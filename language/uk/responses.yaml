# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Добрий день. Чим можу допомогти?
  fallback: Вибачте, не вдалося вас зрозуміти. Скажіть, будь ласка, інакше.
  partial_match: "Ви маєте на увазі: ${choices}?"
  error: Вибачте, у нас сталася помилка.
  feedback: Дякую за відгук.
  goodbye: Дякую. До побачення.
  handover: З'єдную вас з оператором.
  no_target: Вибачте, зараз немає вільних операторів. Чим ще можу допомогти?
  handover_failed: Вибачте, з'єднати не вдалося. Чим ще можу допомогти?
  no_input: Вибачте, вас не чути.
  no_input_end: Вас і далі не чути, тому я завершую дзвінок. До побачення.
  time_up: Вибачте, час дзвінка вичерпано. Будь ласка, зателефонуйте ще раз. До побачення.
  apology: Вибачте, виникли технічні проблеми.
  comfort: ["Хвилинку, будь ласка.", "Дякую за очікування."]
  too_long: "Повідомлення задовге. Максимум символів: ${limit}."
  use_keys: Будь ласка, скористайтеся клавішами телефона.
  use_voice: Будь ласка, відповідайте голосом.
  # Built-in intents.
  greeting: Добрий день.
  how_can_i_help: Чим можу допомогти?
  thanks: Будь ласка.
  anything_else: Чи можу я допомогти ще чимось?
  cancelled: Добре, скасовую. Чим ще можу допомогти?
  nothing_to_cancel: Добре. Чим можу допомогти?
  start_over: Добре. Почнімо спочатку.
  waiting: Звісно, не поспішайте.
  why: Це потрібно для опрацювання вашого запиту.
  why_verify: Це потрібно, щоб підтвердити вашу особу й захистити ваші дані.
  dont_know: Нічого страшного.
  cannot_do_without: Вибачте, без цього я не можу продовжити.
  go_ahead: Звісно. Що ви хочете дізнатися?
  robot: Я автоматичний помічник, а не людина.
  cannot_go_back: Вибачте, цей крок завершено, і змінити його не можна.
  no_other_choice: Вибачте, інших варіантів немає.
  resume: Повернімося до вашого питання.
  # Forms.
  retry: Вибачте, не вдалося вас зрозуміти.
  retry_digits: "Потрібна кількість цифр: ${length}."
  go_on: А далі?
  gave_up: Вибачте, мені не вдається це розібрати.
  which: "Ви маєте на увазі: ${choices}?"
  read_back: "Записую: ${value}. Усе правильно?"
  updated: Добре, ${value}.
  what_to_change: Що ви хочете змінити?
  yes_or_no: Будь ласка, скажіть так або ні.
  # Choices, buttons and lists.
  press_choice: Скажіть ${choice} або натисніть ${key}.
  say_choice: "Ви можете сказати: ${choices}."
  choose: Вибрати
  or: або
  "yes": Так
  "no": Ні
  # Limits and queues.
  limit: Вибачте, зараз я не можу відповідати на нові повідомлення.
  queue_waiting: Вам відповідять якнайшвидше.
  queue_next: Наступна черга ваша.
  queue_position: "Ваш номер у черзі: ${position}."
  operator_lost: Вибачте, зв'язок з оператором перервався. Наступна черга ваша.
  nobody_available: Вибачте, зараз немає вільних операторів.
  queue_closed: "Зараз ми не працюємо. Ми відкриємося ${day} о ${time} (часовий пояс ${zone})."
  leave_contact: Щоб ми з вами зв'язалися, надішліть адресу пошти або номер телефону.
  offer_callback: Щоб ми вам передзвонили, натисніть 1.
  enter_number: Введіть номер телефону й натисніть решітку.
  contact_taken: Дякую. Ми з вами зв'яжемося.
  contact_failed: Вибачте, записати не вдалося.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Розмову буде записано.
  recording_consent: Щоб дозволити запис розмови, натисніть ${key}.
  # To a person whom a call is transferred to.
  accept_call: Щоб прийняти дзвінок, натисніть ${key}.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Добрий день, це автоматичний дзвінок.
  voicemail: На жаль, ми вас не застали. До побачення.
  screening: Будь ласка, з'єднайте мене з власником цього номера.
  do_not_call: Зрозуміло. Ми більше вам не телефонуватимемо.
  # The survey: in writing, on a call, and after a rating.
  survey: "Наостанок: наскільки ви задоволені? 1 — зовсім ні, 5 — дуже."
  survey_call: "Наостанок: наскільки ви задоволені? 1 — зовсім ні, 5 — дуже. Назвіть або натисніть цифру."
  survey_thanks: "Дякуємо за оцінку. До побачення."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Ми більше не надсилатимемо вам повідомлень. Щоб знову їх отримувати, надішліть START."
  file_only: "Повідомлення отримано, але я можу читати лише текст. Напишіть, будь ласка, що вам потрібно."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Вибачте, з цим я не можу допомогти.
  off_topic: Вибачте, з цим я не можу допомогти. Чим ще можу допомогти?
  no_source: Вибачте, я не маю такої інформації.
  confirm: "Для підтвердження: ${details}. Продовжити?"
  action_done: Готово.
  action_failed: Операція не пройшла, або її не вдалося підтвердити.
  already_done: Це вже було зроблено один раз.
  # What a briefing calls a caller who withholds their number.
  unknown_number: невідомий номер
  # The labels of the summary that an operator gets.
  summary_reason: Причина
  summary_caller: Клієнт
  summary_agent: Помічник
  summary_operator: Оператор

# What a prompt calls the keys that are not digits.
keys: {"*": зірочку, "#": решітку}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [до побачення, це все, дякую]
