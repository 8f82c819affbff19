# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{a lô|vâng|dạ|ai đấy|tôi nghe|xin chào}"
  mailbox:
    - "{vui lòng để lại lời nhắn sau tiếng bíp|thuê bao quý khách vừa gọi tạm thời không liên lạc được|hộp thư thoại|xin quý khách vui lòng gọi lại sau}"

stop_calling:
  fitting:
    - "{đừng gọi cho tôi nữa|đừng gọi nữa|ngừng gọi cho tôi|xóa số của tôi khỏi danh sách|tôi không muốn nhận cuộc gọi nữa|đừng làm phiền tôi}"
  unfitting:
    - "{gọi lại cho tôi sau|mai gọi cho tôi|đừng gọi buổi sáng|không|không cảm ơn|không ai gọi cho tôi|tôi không muốn trả tiền|không cần gì nữa}"
