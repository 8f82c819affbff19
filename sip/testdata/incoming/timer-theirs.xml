<!-- The caller refreshes by UPDATE and by re-INVITE, past the first interval, and then stops. -->
{{.Send "INVITE" "k: timer" "x: 12" (.SDP "0")}}
{{.Answered "Session-Expires: 12;refresher=uac" "Require: timer"}} {{.Send "ACK"}}
<pause milliseconds="4100"/>
{{.Send "UPDATE" "Supported: timer" "Session-Expires: 12;refresher=uac"}} {{.Expect 200 "Session-Expires: 12;refresher=uac"}}
<pause milliseconds="4100"/>
{{.Send "INVITE" "Supported: timer" "Session-Expires: 3;refresher=uac" (.SDP "0")}} {{.Expect 200 "o=- [0-9]+ 1 "}} {{.Send "ACK"}}
{{.HungUp}}
