# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [수신거부, 수신 거부, 문자 보내지 마세요]
padding: [합니다, 해주세요]

wrote: [작성]
from: [보낸 사람, 보낸사람]
headers: [보낸 날짜, 날짜, 받는 사람, 받는사람, 제목]
original: [원본 메시지, 원본 메일]
forwarded: [전달된 메시지]
closings: [감사합니다]
sent_from: [나의 iphone에서 보냄]
absent: [자동 회신]
