# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: 안녕하세요. 무엇을 도와드릴까요?
  fallback: 죄송합니다. 잘 이해하지 못했습니다. 다르게 말씀해 주시겠어요?
  partial_match: "${choices} 말씀이신가요?"
  error: 죄송합니다. 처리 중 문제가 발생했습니다.
  feedback: 의견 주셔서 감사합니다.
  goodbye: 감사합니다. 안녕히 계세요.
  handover: 상담원에게 연결해 드리겠습니다.
  no_target: 죄송합니다. 지금은 연결 가능한 상담원이 없습니다. 더 도와드릴 일이 있을까요?
  handover_failed: 죄송합니다. 연결하지 못했습니다. 더 도와드릴 일이 있을까요?
  no_input: 죄송합니다. 아무 소리도 들리지 않았습니다.
  no_input_end: 계속 들리지 않아 통화를 종료하겠습니다. 안녕히 계세요.
  time_up: 죄송합니다. 통화 제한 시간이 되었습니다. 다시 전화해 주세요. 안녕히 계세요.
  apology: 죄송합니다. 기술적인 문제가 있습니다.
  comfort: ["잠시만 기다려 주세요.", "기다려 주셔서 감사합니다."]
  too_long: "${limit}자 이내로 입력해 주세요."
  use_keys: 전화기 버튼으로 입력해 주세요.
  use_voice: 음성으로 답해 주세요.
  # Built-in intents.
  greeting: 안녕하세요.
  how_can_i_help: 무엇을 도와드릴까요?
  thanks: 별말씀을요.
  anything_else: 더 도와드릴 일이 있을까요?
  cancelled: 취소했습니다. 더 도와드릴 일이 있을까요?
  nothing_to_cancel: 알겠습니다. 무엇을 도와드릴까요?
  start_over: 알겠습니다. 처음부터 다시 시작하겠습니다.
  waiting: 네, 천천히 하세요.
  why: 요청을 처리하는 데 필요합니다.
  why_verify: 본인 확인과 정보 보호를 위해 필요합니다.
  dont_know: 괜찮습니다.
  cannot_do_without: 죄송합니다. 그 정보 없이는 진행할 수 없습니다.
  go_ahead: 네, 무엇이 궁금하신가요?
  robot: 저는 사람이 아닌 자동 상담 도우미입니다.
  cannot_go_back: 죄송합니다. 이미 완료된 단계라 변경할 수 없습니다.
  no_other_choice: 죄송합니다. 다른 선택지는 없습니다.
  resume: 하던 내용으로 돌아가겠습니다.
  # Forms.
  retry: 죄송합니다. 잘 이해하지 못했습니다.
  retry_digits: 숫자 ${length}자리가 필요합니다.
  go_on: 이어서 말씀해 주세요.
  gave_up: 죄송합니다. 계속 알아듣지 못하고 있습니다.
  which: "${choices} 말씀이신가요?"
  read_back: "${value}, 맞으신가요?"
  updated: 알겠습니다, ${value}.
  what_to_change: 무엇을 변경하시겠어요?
  yes_or_no: 예 또는 아니요로 답해 주세요.
  # Choices, buttons and lists.
  press_choice: "${choice}, 이렇게 말씀하시거나 ${key}번을 눌러 주세요."
  say_choice: "${choices} 중에서 말씀해 주세요."
  choose: 선택
  or: 또는
  "yes": 예
  "no": 아니요
  # Limits and queues.
  limit: 죄송합니다. 지금은 더 이상 메시지에 답할 수 없습니다.
  queue_waiting: 최대한 빨리 연결해 드리겠습니다.
  queue_next: 다음 순서로 연결됩니다.
  queue_position: 고객님의 대기 순번은 ${position}번입니다.
  operator_lost: 죄송합니다. 상담원과의 연결이 끊어졌습니다. 다음 순서로 연결됩니다.
  nobody_available: 죄송합니다. 지금은 연결 가능한 상담원이 없습니다.
  queue_closed: "지금은 운영 시간이 아닙니다. 다음 운영 시작은 ${day} ${time}(${zone} 시간)입니다."
  leave_contact: 연락을 원하시면 이메일 주소나 전화번호를 보내 주세요.
  offer_callback: 회신 전화를 원하시면 1번을 눌러 주세요.
  enter_number: 전화번호를 입력하신 후 우물 정자를 눌러 주세요.
  contact_taken: 감사합니다. 연락드리겠습니다.
  contact_failed: 죄송합니다. 접수하지 못했습니다.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: 이 통화는 녹음됩니다.
  recording_consent: 녹음에 동의하시면 ${key} 버튼을 눌러 주세요.
  # To a person whom a call is transferred to.
  accept_call: 전화를 받으시려면 ${key} 버튼을 눌러 주세요.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: 안녕하세요, 자동 음성 전화입니다.
  voicemail: 통화가 되지 않아 메시지를 남깁니다. 안녕히 계세요.
  screening: 이 번호를 사용하시는 분께 연결해 주세요.
  do_not_call: 알겠습니다. 다시 전화드리지 않겠습니다.
  # The survey: in writing, on a call, and after a rating.
  survey: "마지막으로 만족도를 알려 주세요. 1은 매우 불만족, 5는 매우 만족입니다."
  survey_call: "마지막으로 만족도를 알려 주세요. 1은 매우 불만족, 5는 매우 만족입니다. 숫자를 말씀하시거나 눌러 주세요."
  survey_thanks: "평가해 주셔서 감사합니다. 안녕히 계세요."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "더 이상 메시지를 보내지 않습니다. 다시 받으시려면 START를 보내 주세요."
  file_only: "메시지를 받았지만 글자만 읽을 수 있습니다. 필요하신 내용을 글로 적어 주세요."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: 죄송합니다. 그 부분은 도와드릴 수 없습니다.
  off_topic: 죄송합니다. 그 부분은 도와드릴 수 없습니다. 더 도와드릴 일이 있을까요?
  no_source: 죄송합니다. 관련 정보가 없습니다.
  confirm: "확인하겠습니다: ${details}. 진행할까요?"
  action_done: 완료되었습니다.
  action_failed: 처리되지 않았거나 확인할 수 없었습니다.
  already_done: 이미 한 번 처리했습니다.
  # What a briefing calls a caller who withholds their number.
  unknown_number: 알 수 없는 번호
  # The labels of the summary that an operator gets.
  summary_reason: 사유
  summary_caller: 고객
  summary_agent: 도우미
  summary_operator: 상담원

# What a prompt calls the keys that are not digits.
keys: {"*": 별표, "#": 우물 정자}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [안녕히 계세요, 감사합니다]
