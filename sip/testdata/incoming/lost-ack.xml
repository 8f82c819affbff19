<!-- The 200 is repeated, and with no ACK at all the call ends with BYE. -->
{{.Send "INVITE" (.SDP "0")}} {{.Answered}}
{{.HungUp}}
