# What the chat and call widget itself shows. Written by a language model.
labels:
  title: 도움이 필요하신가요?
  open: 채팅 열기
  close: 채팅 최소화
  unread: 새 메시지
  conversation: 대화
  message: 메시지를 입력하세요
  send: 보내기
  sending: 보내는 중…
  failed: 전송되지 않음
  too_long: 메시지는 2,000자까지 입력할 수 있습니다.
  you: 나
  agent: AI 도우미
  operator: 상담원
  typing: 입력 중
  helpful: 도움이 됨
  unhelpful: 도움이 안 됨
  connecting: 연결 중…
  reconnecting: 다시 연결 중…
  unavailable: 지금은 채팅을 이용할 수 없습니다.
  retry: 다시 시도
  waiting: 상담원 대기 중
  position: 현재 대기 순서는 ${position}번입니다.
  elsewhere: 이 채팅은 다른 탭에 열려 있습니다.
  here: 여기에서 계속
  really_end: 채팅을 종료하시겠습니까?
  "yes": 예, 종료
  "no": 아니요
  ended: 채팅이 종료되었습니다.
  end: 채팅 종료
  again: 새 채팅 시작
  form_sent: 양식 전송됨
  next_page: 다음
  previous_page: 이전
  call: 전화하기
  connected: 통화 중
  on_hold: 통화 보류 중
  hang_up: 통화 종료
  mute: 음소거
  keypad: 키패드
  captions: 자막
  call_ended: 통화가 종료되었습니다
  back: 채팅으로 돌아가기
  call_failed: 통화를 연결할 수 없습니다.
  no_microphone: 이 사이트의 마이크 사용을 허용한 후 다시 시도해 주세요.
  attach: 파일 첨부
  file_too_large: 파일은 10MB까지 보낼 수 있습니다.
  file_type: 사진, 문서, 오디오 또는 동영상을 보내 주세요.
  too_many_files: 파일을 더 보낼 수 없습니다.
