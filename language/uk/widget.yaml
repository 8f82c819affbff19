# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Чим можемо допомогти?
  open: Відкрити чат
  close: Згорнути чат
  unread: нові повідомлення
  conversation: Розмова
  message: Введіть повідомлення
  send: Надіслати
  sending: Надсилання…
  failed: Не надіслано
  too_long: Повідомлення може містити до 2000 знаків.
  you: Ви
  agent: ШІ-помічник
  operator: Оператор
  typing: Друкує
  helpful: Корисно
  unhelpful: Не допомогло
  connecting: Підключення…
  reconnecting: Повторне підключення…
  unavailable: Чат зараз недоступний.
  retry: Спробувати ще раз
  waiting: Очікування оператора
  position: "Ваш номер у черзі: ${position}."
  elsewhere: Цей чат відкрито в іншій вкладці.
  here: Продовжити тут
  really_end: Завершити чат?
  "yes": Так, завершити
  "no": Ні
  ended: Чат завершено.
  end: Завершити чат
  again: Почати новий чат
  form_sent: Форму надіслано
  next_page: Далі
  previous_page: Назад
  call: Зателефонувати нам
  connected: Триває дзвінок
  on_hold: На утриманні
  hang_up: Завершити дзвінок
  mute: Вимкнути мікрофон
  keypad: Клавіатура
  captions: Субтитри
  call_ended: Дзвінок завершено
  back: Повернутися до чату
  call_failed: Не вдалося встановити з’єднання.
  no_microphone: Дозвольте сайту доступ до мікрофона та спробуйте ще раз.
  attach: Прикріпити файл
  file_too_large: Файл може мати не більше 10 МБ.
  file_type: Надішліть зображення, документ, аудіо або відео.
  too_many_files: Більше файлів надіслати не можна.
