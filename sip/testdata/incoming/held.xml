<!-- A call that is on hold until we end it. -->
{{.Send "INVITE" (.SDP "0" "a=inactive")}} {{.Answered}} {{.Send "ACK"}}
{{.HungUp}}
