# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: こんにちは。ご用件をお伺いします。
  fallback: 申し訳ございません。よくわかりませんでした。別の言い方でお願いいたします。
  partial_match: "${choices}のことでしょうか。"
  error: 申し訳ございません。こちらで問題が発生しました。
  feedback: ご意見ありがとうございます。
  goodbye: ありがとうございました。失礼いたします。
  handover: 担当者におつなぎします。
  no_target: 申し訳ございません。ただいま対応できる担当者がおりません。ほかにご用件はございますか。
  handover_failed: 申し訳ございません。おつなぎできませんでした。ほかにご用件はございますか。
  no_input: 申し訳ございません。お声が聞こえませんでした。
  no_input_end: お声が聞こえないため、通話を終了いたします。失礼いたします。
  time_up: 申し訳ございません。通話時間の上限に達しました。おかけ直しください。失礼いたします。
  apology: 申し訳ございません。技術的な問題が発生しています。
  comfort: ["少々お待ちください。", "お待たせしております。"]
  too_long: "${limit}文字以内でお願いいたします。"
  use_keys: 電話のボタンで入力してください。
  use_voice: 声でお答えください。
  # Built-in intents.
  greeting: こんにちは。
  how_can_i_help: ご用件をお伺いします。
  thanks: どういたしまして。
  anything_else: ほかにご用件はございますか？
  cancelled: 取り消しました。ほかにご用件はございますか。
  nothing_to_cancel: かしこまりました。ご用件をお伺いします。
  start_over: かしこまりました。最初からやり直します。
  waiting: どうぞごゆっくり。
  why: お手続きに必要なためです。
  why_verify: ご本人確認と、お客様の情報を守るために必要です。
  dont_know: 問題ございません。
  cannot_do_without: 申し訳ございません。その情報がないとお手続きできません。
  go_ahead: はい、どのようなご質問でしょうか。
  robot: 私は自動応答のアシスタントで、人間ではありません。
  cannot_go_back: 申し訳ございません。その手続きは完了しており、変更できません。
  no_other_choice: 申し訳ございません。ご案内できるのは以上です。
  resume: 先ほどの続きに戻ります。
  # Forms.
  retry: 申し訳ございません。よくわかりませんでした。
  retry_digits: "${length}桁の数字でお願いいたします。"
  go_on: 続きをどうぞ。
  gave_up: 申し訳ございません。聞き取ることができません。
  which: "${choices}のことでしょうか。"
  read_back: "${value}でよろしいでしょうか。"
  updated: かしこまりました。${value}。
  what_to_change: どちらを変更なさいますか。
  yes_or_no: はいか、いいえでお答えください。
  # Choices, buttons and lists.
  press_choice: "${choice}とおっしゃるか、${key}を押してください。"
  say_choice: "${choices}とお答えください。"
  choose: 選択
  or: または
  "yes": はい
  "no": いいえ
  # Limits and queues.
  limit: 申し訳ございません。現在これ以上のメッセージにはお答えできません。
  queue_waiting: 順番におつなぎいたします。
  queue_next: 次にご案内いたします。
  queue_position: お客様は${position}番目です。
  operator_lost: 申し訳ございません。担当者との接続が切れました。次にご案内いたします。
  nobody_available: 申し訳ございません。ただいま対応できる担当者がおりません。
  queue_closed: "ただいま営業時間外です。次の受付開始は${day} ${time}（${zone}時間）です。"
  leave_contact: ご連絡をご希望の場合は、メールアドレスか電話番号をお送りください。
  offer_callback: 折り返しをご希望の場合は、1を押してください。
  enter_number: 電話番号を入力し、最後にシャープを押してください。
  contact_taken: ありがとうございました。こちらからご連絡いたします。
  contact_failed: 申し訳ございません。受け付けることができませんでした。
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: この通話は録音されます。
  recording_consent: 録音に同意いただける場合は、${key}を押してください。
  # To a person whom a call is transferred to.
  accept_call: 電話に出るには、${key}を押してください。
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: こんにちは。こちらは自動音声によるお電話です。
  voicemail: ご不在のようですので、失礼いたします。
  screening: この番号の持ち主の方におつなぎください。
  do_not_call: 承知しました。今後お電話はいたしません。
  # The survey: in writing, on a call, and after a rating.
  survey: "最後に、ご満足度を1（不満）から5（大変満足）でお聞かせください。"
  survey_call: "最後に、ご満足度を1（不満）から5（大変満足）でお聞かせください。数字をおっしゃるか、押してください。"
  survey_thanks: "ご評価ありがとうございました。失礼いたします。"
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "今後メッセージはお送りしません。再開するには START と送信してください。"
  file_only: "メッセージを受け取りましたが、読めるのは文字のみです。ご用件を文字でお送りください。"

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: 申し訳ございません。その件はお手伝いできません。
  off_topic: 申し訳ございません。その件はお手伝いできません。ほかにご用件はございますか。
  no_source: 申し訳ございません。その件の情報はございません。
  confirm: 確認いたします。${details}。進めてよろしいでしょうか。
  action_done: 完了しました。
  action_failed: 完了しなかったか、確認ができませんでした。
  already_done: この手続きはすでに一度行っています。
  # What a briefing calls a caller who withholds their number.
  unknown_number: 非通知の番号
  # The labels of the summary that an operator gets.
  summary_reason: 用件
  summary_caller: お客様
  summary_agent: アシスタント
  summary_operator: 担当者

# What a prompt calls the keys that are not digits.
keys: {"*": 米印, "#": シャープ}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [さようなら, 以上です, ありがとう]
