<!-- A CANCEL that crosses the answer leaves the call up until its BYE. -->
{{.Send "INVITE" (.SDP "0")}} {{.Answered}}
{{.Send "CANCEL"}} {{.Expect 200 "1 CANCEL"}}
{{.Send "ACK"}}
{{.Checkpoint}}
{{.HangUp}}
