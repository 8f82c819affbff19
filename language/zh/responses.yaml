# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: 您好。请问有什么可以帮您？
  fallback: 抱歉，我没有听明白。请换一种说法。
  partial_match: 您是指${choices}吗？
  error: 抱歉，我这边出了问题。
  feedback: 感谢您的反馈。
  goodbye: 谢谢。再见。
  handover: 正在为您转接人工客服。
  no_target: 抱歉，目前没有客服人员在线。还有什么可以帮您？
  handover_failed: 抱歉，转接没有成功。还有什么可以帮您？
  no_input: 抱歉，我没有听到声音。
  no_input_end: 仍然听不到您的声音，通话即将结束。再见。
  time_up: 抱歉，本次通话已达到时间上限，请重新拨打。再见。
  apology: 抱歉，我遇到了技术问题。
  comfort: ["请稍等。", "感谢您的耐心等待。"]
  too_long: 内容太长，请不要超过${limit}个字符。
  use_keys: 请使用电话按键输入。
  use_voice: 请说出您的回答。
  # Built-in intents.
  greeting: 您好。
  how_can_i_help: 请问有什么可以帮您？
  thanks: 不客气。
  anything_else: 请问还有其他可以帮您的吗？
  cancelled: 好的，已取消。还有什么可以帮您？
  nothing_to_cancel: 好的。请问有什么可以帮您？
  start_over: 好的。我们重新开始。
  waiting: 好的，您慢慢来。
  why: 办理您的业务需要这项信息。
  why_verify: 这是为了核实您的身份，保护您的信息。
  dont_know: 没关系。
  cannot_do_without: 抱歉，没有这项信息无法继续办理。
  go_ahead: 当然可以，您想了解什么？
  robot: 我是自动语音助手，不是真人。
  cannot_go_back: 抱歉，这一步已经完成，无法更改。
  no_other_choice: 抱歉，只有这些选项。
  resume: 我们回到刚才的问题。
  # Forms.
  retry: 抱歉，我没有听明白。
  retry_digits: 请提供${length}位数字。
  go_on: 请继续。
  gave_up: 抱歉，我还是没能听明白。
  which: 您是指${choices}吗？
  read_back: 我记下的是${value}，对吗？
  updated: 好的，${value}。
  what_to_change: 您想修改哪一项？
  yes_or_no: 请回答是或者不是。
  # Choices, buttons and lists.
  press_choice: 请说${choice}，或按${key}。
  say_choice: 您可以说${choices}。
  choose: 请选择
  or: 或
  "yes": 是
  "no": 不是
  # Limits and queues.
  limit: 抱歉，目前无法回复更多消息。
  queue_waiting: 我们会尽快为您服务。
  queue_next: 下一位就是您。
  queue_position: 您目前排在第${position}位。
  operator_lost: 抱歉，与客服的连接中断了。下一位就是您。
  nobody_available: 抱歉，目前没有客服人员在线。
  queue_closed: "现在是非营业时间。我们将于${day} ${time}（${zone}时间）恢复服务。"
  leave_contact: 如需我们联系您，请发送您的邮箱或电话号码。
  offer_callback: 如需我们回电，请按1。
  enter_number: 请输入您的电话号码，以井号键结束。
  contact_taken: 谢谢。我们会与您联系。
  contact_failed: 抱歉，没能记录下来。
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: 本次通话将被录音。
  recording_consent: 同意录音请按${key}。
  # To a person whom a call is transferred to.
  accept_call: 接听来电请按${key}。
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: 您好，这是一通自动语音电话。
  voicemail: 很抱歉没能联系上您。再见。
  screening: 请帮我转接这个号码的机主。
  do_not_call: 好的，我们不会再给您打电话了。
  # The survey: in writing, on a call, and after a rating.
  survey: "结束之前，请为本次服务打分，1分为非常不满意，5分为非常满意。"
  survey_call: "结束之前，请为本次服务打分，1分为非常不满意，5分为非常满意。请说出或按下数字。"
  survey_thanks: "感谢您的评价，再见。"
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "我们不会再给您发送消息。如需恢复，请发送 START。"
  file_only: "已收到您的消息，但我只能阅读文字。请写下您的需求。"

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: 抱歉，这个问题我无法帮您。
  off_topic: 抱歉，这个问题我无法帮您。还有什么可以帮您？
  no_source: 抱歉，我没有这方面的信息。
  confirm: 请确认：${details}。是否继续？
  action_done: 已经办好了。
  action_failed: 操作没有成功，或者无法确认。
  already_done: 这项操作已经办理过一次。
  # What a briefing calls a caller who withholds their number.
  unknown_number: 未知号码
  # The labels of the summary that an operator gets.
  summary_reason: 原因
  summary_caller: 客户
  summary_agent: 助手
  summary_operator: 客服

# What a prompt calls the keys that are not digits.
keys: {"*": 星号键, "#": 井号键}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [再见, 拜拜, 谢谢]
