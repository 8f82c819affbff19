<!-- Our refreshing re-INVITE crosses the caller's. Both get 491, and ours comes again unchanged. -->
{{.Call "Session-Expires: 12"}}
{{.Receive "INVITE" "o=- [0-9]+ 1 "}} {{.Reply 100}}
{{.Send "INVITE" (.SDP "8")}} {{.Refused 491}}
{{.Send "UPDATE" "Session-Expires: 12" (.SDP "8")}} {{.Expect 491}}
{{.Final 491}} {{.Receive "ACK"}}
{{.Receive "INVITE" "o=- [0-9]+ 1 " "RTP/AVP 0 101"}} {{.Reply 200 (.SDP "0 101")}} {{.Receive "ACK"}}
{{.Checkpoint}}
{{.HangUp}}
