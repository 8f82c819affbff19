<!-- We refresh by UPDATE, raise the interval when told to, and hang up when the call is unknown. -->
{{.Send "INVITE" "Supported: timer" "Allow: INVITE, UPDATE" "Session-Expires: 8;refresher=uas" (.SDP "0")}}
{{.Answered "Session-Expires: 8;refresher=uas"}} {{.Send "ACK"}}
{{.Send "UPDATE"}} {{.Expect 200 "Session-Expires: 8;refresher=uas"}}
{{.Receive "UPDATE" "Session-Expires: 8;refresher=uac" "!m=audio"}} {{.Reply 422 "Min-SE: 9"}}
{{.Receive "UPDATE" "Session-Expires: 9" "Min-SE: 9"}} {{.Reply 200 "Session-Expires: 9;refresher=uac"}}
{{.Receive "UPDATE"}} {{.Reply 481}}
{{.HungUp}}
