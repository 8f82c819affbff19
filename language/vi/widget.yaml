# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Quý khách cần hỗ trợ?
  open: Mở trò chuyện
  close: Thu nhỏ trò chuyện
  unread: tin nhắn mới
  conversation: Cuộc trò chuyện
  message: Nhập tin nhắn
  send: Gửi
  sending: Đang gửi…
  failed: Chưa gửi được
  too_long: Mỗi tin nhắn có tối đa 2.000 ký tự.
  you: Quý khách
  agent: Trợ lý AI
  operator: Nhân viên
  typing: Đang nhập
  helpful: Hữu ích
  unhelpful: Không hữu ích
  connecting: Đang kết nối…
  reconnecting: Đang kết nối lại…
  unavailable: Hiện không thể trò chuyện.
  retry: Thử lại
  waiting: Đang chờ nhân viên
  position: Quý khách đang ở vị trí số ${position} trong hàng chờ.
  elsewhere: Cuộc trò chuyện này đang mở ở thẻ khác.
  here: Tiếp tục tại đây
  really_end: Kết thúc trò chuyện?
  "yes": Có, kết thúc
  "no": Không
  ended: Cuộc trò chuyện đã kết thúc.
  end: Kết thúc trò chuyện
  again: Bắt đầu trò chuyện mới
  form_sent: Đã gửi biểu mẫu
  next_page: Tiếp
  previous_page: Quay lại
  call: Gọi cho chúng tôi
  connected: Đang gọi
  on_hold: Đang giữ máy
  hang_up: Gác máy
  mute: Tắt tiếng
  keypad: Bàn phím
  captions: Phụ đề
  call_ended: Cuộc gọi đã kết thúc
  back: Quay lại trò chuyện
  call_failed: Không thể kết nối cuộc gọi.
  no_microphone: Vui lòng cho phép trang này dùng micrô rồi thử lại.
  attach: Đính kèm tệp
  file_too_large: Mỗi tệp tối đa 10 MB.
  file_type: Hãy gửi ảnh, tài liệu, âm thanh hoặc video.
  too_many_files: Không thể gửi thêm tệp.
