# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{nhân viên|tổng đài viên|người thật|tư vấn viên|nhân viên tư vấn|điện thoại viên}"
    - "{tôi muốn gặp nhân viên|cho tôi nói chuyện với người thật|chuyển máy cho tổng đài viên|gặp tổng đài}"
  repeat:
    - "{nhắc lại|nói lại|nói lại đi|tôi không nghe rõ}"
  cancel:
    - "{hủy|hủy bỏ|bỏ đi}"
  greeting: [xin chào]
  language: [tiếng việt]

other:
  - "{tôi muốn thanh toán hóa đơn|hủy đơn hàng của tôi|tôi không muốn gặp nhân viên|tôi bị mất thẻ|số dư của tôi là bao nhiêu}"
  - "{tôi muốn đặt bàn|vâng|không|cảm ơn}"

leads: [tôi muốn, cho tôi, tôi cần]
people: [nhân viên, tổng đài viên, người thật, tư vấn viên, nhân viên tư vấn, điện thoại viên]
reaching: [gặp, nói chuyện với, kết nối với, chuyển máy cho]
languages: {vi: [tiếng việt]}
