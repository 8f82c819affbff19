# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{여보세요|네|누구세요|네 말씀하세요|전데요}"
  mailbox:
    - "{삐 소리 후 메시지를 남겨 주세요|고객님이 전화를 받을 수 없습니다|음성사서함으로 연결됩니다|전원이 꺼져 있어}"

stop_calling:
  fitting:
    - "{다시는 전화하지 마세요|전화 그만 하세요|더 이상 연락하지 마세요|제 번호를 목록에서 삭제해 주세요|수신 거부할게요}"
  unfitting:
    - "{나중에 전화 주세요|내일 다시 전화하세요|아침에는 전화하지 마세요|아니요|괜찮아요|전화를 못 받았어요|제 번호를 변경해 주세요|그만}"
