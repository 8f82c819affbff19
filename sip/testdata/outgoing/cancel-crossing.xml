<!-- The answer crosses our CANCEL, so we acknowledge it and hang up. -->
{{.Invited}} {{.Final 180}}
{{.Receive "CANCEL"}} {{.Reply 200}}
{{.Final 200 (.SDP "0")}} {{.Receive "ACK"}}
{{.HungUp}}
