<!-- Keys come by INFO in each of its forms, and OPTIONS works inside and outside a call. -->
{{.Send "OPTIONS"}}
{{.Expect 200 "Allow: INVITE" "!REFER" "Contact: <sip:"}}
{{.Call}} {{.Checkpoint}}
{{.Key "1"}} {{.Key " 1"}} {{.Key "10"}} {{.Key "#"}} {{.Key "16"}}
{{.Send "INFO" (.Body "application/dtmf" "9")}} {{.Expect 200}}
{{.Send "INFO" (.Body "text/plain" "7")}} {{.Expect 415}}
{{.Send "INFO"}} {{.Expect 200}}
{{.Send "OPTIONS"}} {{.Expect 200}}
{{.Send "REFER" "Refer-To: <sip:elsewhere@127.0.0.1>"}} {{.Expect 405}}
{{.Checkpoint}}
{{.HangUp}}
