<!-- A call is cancelled while it rings. -->
{{.Send "INVITE" "Require: 100rel" (.SDP "0")}} {{.Ringing}}
{{.Send "CANCEL"}} {{.Expect 200 "1 CANCEL"}}
{{.Refused 487}}
