<!-- An answer with no codec of ours ends the call. -->
{{.Send "INVITE"}} {{.Answered}}
{{.Send "ACK" (.SDP "18")}}
{{.HungUp}}
