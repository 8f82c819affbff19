# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Чем можем помочь?
  open: Открыть чат
  close: Свернуть чат
  unread: новые сообщения
  conversation: Разговор
  message: Введите сообщение
  send: Отправить
  sending: Отправка…
  failed: Не отправлено
  too_long: В сообщении может быть до 2000 знаков.
  you: Вы
  agent: ИИ-помощник
  operator: Оператор
  typing: Печатает
  helpful: Полезно
  unhelpful: Не помогло
  connecting: Подключение…
  reconnecting: Повторное подключение…
  unavailable: Чат сейчас недоступен.
  retry: Повторить
  waiting: Ожидание оператора
  position: "Ваш номер в очереди: ${position}."
  elsewhere: Этот чат открыт в другой вкладке.
  here: Продолжить здесь
  really_end: Завершить чат?
  "yes": Да, завершить
  "no": Нет
  ended: Чат завершён.
  end: Завершить чат
  again: Начать новый чат
  form_sent: Форма отправлена
  next_page: Далее
  previous_page: Назад
  call: Позвонить нам
  connected: Идёт звонок
  on_hold: На удержании
  hang_up: Завершить звонок
  mute: Выключить микрофон
  keypad: Клавиатура
  captions: Субтитры
  call_ended: Звонок завершён
  back: Вернуться в чат
  call_failed: Не удалось установить соединение.
  no_microphone: Разрешите сайту доступ к микрофону и повторите попытку.
  attach: Прикрепить файл
  file_too_large: Файл может быть не больше 10 МБ.
  file_type: Отправьте изображение, документ, аудио или видео.
  too_many_files: Больше файлов отправить нельзя.
