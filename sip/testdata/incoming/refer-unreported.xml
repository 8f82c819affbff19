<!-- One transfer is never reported. In the next, the peer takes the caller and hangs up. -->
{{.Call}} {{.Checkpoint}}
{{.Receive "REFER"}} {{.Reply 202}} {{.Notify "terminated;reason=noresource" "100 Trying"}}
{{.Receive "REFER"}} {{.Reply 202}}
{{.HangUp}}
