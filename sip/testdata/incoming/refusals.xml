<!-- Each refusal comes before any ringing. -->
{{.Send "INVITE" "Require: precondition, timer" (.SDP "0")}} {{.Refused 420 "Unsupported: precondition"}}
{{.Send "INVITE" (.Body "text/plain" "hello")}} {{.Refused 415 "Accept: application/sdp"}}
{{.Send "INVITE" (.SDP "18 101")}} {{.Refused 488}}
{{.Send "INVITE" (.Body "application/sdp" "v=0")}} {{.Refused 488}}
{{.Send "INVITE" (.Session "m=audio 4000 RTP/SAVP 0" "a=crypto:1 F8_128_HMAC_SHA1_80 inline:x")}} {{.Refused 488}}
{{.Send "INVITE" "Supported: timer" "Session-Expires: 60" (.SDP "0")}} {{.Refused 422 "Min-SE: 90"}}
{{.Send "INVITE" "Replaces: none;to-tag=a;from-tag=b" (.SDP "0")}} {{.Refused 481}}
{{.Send "BYE"}} {{.Expect 481}}
