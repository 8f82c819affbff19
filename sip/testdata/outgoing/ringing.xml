<!-- Nobody answers, so we cancel. -->
{{.Invited}} {{.Final 180}}
{{.Receive "CANCEL"}} {{.Reply 200}}
{{.Final 487}} {{.Receive "ACK"}}
