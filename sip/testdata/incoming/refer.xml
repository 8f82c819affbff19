<!-- Four transfers fail in different ways, and the fifth is reported before it is accepted. -->
{{.Call}} {{.Checkpoint}}
{{.Receive "REFER" "Refer-To: <sip:desk@pbx.invalid.User-to-User=00696e74656e743d6c6f73742063617264%3Bencoding%3Dhex>" "Referred-By: "}} {{.Reply 202}}
{{.Notify "active" "100 Trying"}} {{.Notify "terminated" "486 Busy Here"}}
{{.Receive "REFER" "Refer-To: <tel:.15550100>" "User-to-User: 00696e74"}} {{.Reply 202}}
{{.Send "NOTIFY" "o: refer;id=1" (.Body "message/sipfrag" "SIP/2.0 603 About the first")}} {{.Expect 200}}
{{.Notify "terminated" "480 Temporarily Unavailable"}}
{{.Receive "REFER"}} {{.Reply 403}}
{{.Receive "REFER"}} {{.Reply 501}}
{{.Receive "REFER"}} {{.Reply 100}}
{{.Notify "terminated;reason=noresource" "200 OK"}}
{{.HungUp}}
{{.Final 202}}
