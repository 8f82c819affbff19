# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Xin chào. Tôi có thể giúp gì cho quý khách?
  fallback: Xin lỗi, tôi chưa hiểu. Quý khách vui lòng nói cách khác.
  partial_match: Ý quý khách là ${choices} phải không?
  error: Xin lỗi, hệ thống gặp lỗi.
  feedback: Cảm ơn ý kiến của quý khách.
  goodbye: Xin cảm ơn. Xin chào tạm biệt.
  handover: Tôi xin chuyển máy đến nhân viên.
  no_target: Xin lỗi, hiện không có nhân viên nào rảnh. Quý khách cần hỗ trợ gì thêm?
  handover_failed: Xin lỗi, tôi không chuyển máy được. Quý khách cần hỗ trợ gì thêm?
  no_input: Xin lỗi, tôi không nghe thấy gì.
  no_input_end: Tôi vẫn không nghe thấy nên xin kết thúc cuộc gọi. Xin chào tạm biệt.
  time_up: Xin lỗi, cuộc gọi đã hết thời gian. Vui lòng gọi lại. Xin chào tạm biệt.
  apology: Xin lỗi, tôi đang gặp sự cố kỹ thuật.
  comfort: ["Xin chờ một lát.", "Cảm ơn quý khách đã chờ."]
  too_long: Vui lòng viết dưới ${limit} ký tự.
  use_keys: Vui lòng dùng bàn phím điện thoại.
  use_voice: Vui lòng nói câu trả lời.
  # Built-in intents.
  greeting: Xin chào.
  how_can_i_help: Tôi có thể giúp gì cho quý khách?
  thanks: Không có gì ạ.
  anything_else: Quý khách có cần giúp gì thêm không?
  cancelled: Vâng, tôi đã hủy. Quý khách cần hỗ trợ gì thêm?
  nothing_to_cancel: Vâng. Tôi có thể giúp gì cho quý khách?
  start_over: Vâng. Chúng ta bắt đầu lại.
  waiting: Vâng, quý khách cứ thong thả.
  why: Tôi cần thông tin này để xử lý yêu cầu.
  why_verify: Tôi cần để xác minh danh tính và bảo vệ thông tin của quý khách.
  dont_know: Không sao ạ.
  cannot_do_without: Xin lỗi, tôi không thể tiếp tục nếu thiếu thông tin này.
  go_ahead: Vâng. Quý khách muốn hỏi gì?
  robot: Tôi là trợ lý tự động, không phải người thật.
  cannot_go_back: Xin lỗi, bước đó đã xong và không thể thay đổi.
  no_other_choice: Xin lỗi, chỉ có những lựa chọn đó.
  resume: Xin quay lại việc lúc nãy.
  # Forms.
  retry: Xin lỗi, tôi chưa hiểu.
  retry_digits: Tôi cần ${length} chữ số.
  go_on: Phần còn lại là gì ạ?
  gave_up: Xin lỗi, tôi không hiểu được.
  which: Ý quý khách là ${choices} phải không?
  read_back: Tôi ghi nhận ${value}. Có đúng không ạ?
  updated: Vâng, ${value}.
  what_to_change: Quý khách muốn thay đổi gì?
  yes_or_no: Vui lòng trả lời có hoặc không.
  # Choices, buttons and lists.
  press_choice: Hãy nói ${choice}, hoặc bấm phím ${key}.
  say_choice: Quý khách có thể nói ${choices}.
  choose: Chọn
  or: hoặc
  "yes": Có
  "no": Không
  # Limits and queues.
  limit: Xin lỗi, hiện tôi không thể trả lời thêm tin nhắn.
  queue_waiting: Nhân viên sẽ hỗ trợ quý khách sớm nhất có thể.
  queue_next: Quý khách là người tiếp theo.
  queue_position: Quý khách đang ở vị trí số ${position}.
  operator_lost: Xin lỗi, kết nối với nhân viên bị gián đoạn. Quý khách là người tiếp theo.
  nobody_available: Xin lỗi, hiện không có nhân viên nào rảnh.
  queue_closed: "Hiện đã hết giờ làm việc. Chúng tôi mở lại vào ${day} lúc ${time} (giờ ${zone})."
  leave_contact: Để được liên hệ lại, vui lòng gửi email hoặc số điện thoại.
  offer_callback: Để được gọi lại, vui lòng bấm phím 1.
  enter_number: Vui lòng nhập số điện thoại rồi bấm phím thăng.
  contact_taken: Xin cảm ơn. Chúng tôi sẽ liên hệ lại.
  contact_failed: Xin lỗi, tôi không ghi nhận được.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Cuộc gọi này sẽ được ghi âm.
  recording_consent: Để đồng ý ghi âm, vui lòng bấm phím ${key}.
  # To a person whom a call is transferred to.
  accept_call: Bấm phím ${key} để nhận cuộc gọi.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Xin chào, đây là cuộc gọi tự động.
  voicemail: Rất tiếc chúng tôi chưa liên lạc được với quý khách. Xin chào.
  screening: Vui lòng nối máy cho tôi với chủ số điện thoại này.
  do_not_call: Đã rõ. Chúng tôi sẽ không gọi cho quý khách nữa.
  # The survey: in writing, on a call, and after a rating.
  survey: "Trước khi kết thúc, quý khách hài lòng đến mức nào, từ 1 là không hài lòng đến 5 là rất hài lòng?"
  survey_call: "Trước khi kết thúc, quý khách hài lòng đến mức nào, từ 1 là không hài lòng đến 5 là rất hài lòng? Vui lòng nói hoặc bấm một số."
  survey_thanks: "Cảm ơn quý khách đã đánh giá. Tạm biệt."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Quý khách sẽ không nhận thêm tin nhắn từ chúng tôi. Gửi START để nhận lại."
  file_only: "Tôi đã nhận được tin nhắn, nhưng chỉ đọc được văn bản. Xin quý khách viết điều mình cần."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Xin lỗi, tôi không thể hỗ trợ việc này.
  off_topic: Xin lỗi, tôi không thể hỗ trợ việc này. Quý khách cần hỗ trợ gì thêm?
  no_source: Xin lỗi, tôi không có thông tin về việc này.
  confirm: "Xin xác nhận: ${details}. Tôi tiếp tục nhé?"
  action_done: Đã xong.
  action_failed: Giao dịch không thành công, hoặc tôi chưa xác nhận được.
  already_done: Việc này đã được thực hiện một lần.
  # What a briefing calls a caller who withholds their number.
  unknown_number: số không xác định
  # The labels of the summary that an operator gets.
  summary_reason: Lý do
  summary_caller: Khách hàng
  summary_agent: Trợ lý
  summary_operator: Nhân viên

# What a prompt calls the keys that are not digits.
keys: {"*": sao, "#": thăng}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [tạm biệt, cảm ơn]
