<!-- Hold in each form, by re-INVITE and by UPDATE, each with its resumption. -->
{{define "resume"}}{{.Send "INVITE" (.SDP "0 101")}} {{.Expect 200 "a=sendrecv"}} {{.Send "ACK"}} {{.Checkpoint}}{{end}}
{{.Call}}
{{.Send "INVITE" (.SDP "0 101" "a=sendonly")}} {{.Expect 200 "a=recvonly"}} {{.Send "ACK"}}
{{.Checkpoint}} {{template "resume" .}}
{{.Send "INVITE" (.Session "a=inactive" "m=audio [media_port] RTP/AVP 0")}} {{.Expect 200 "a=inactive"}} {{.Send "ACK"}}
{{.Checkpoint}} {{template "resume" .}}
{{.Send "INVITE" (.SDP "0 101" "c=IN IP4 0.0.0.0")}} {{.Expect 200}} {{.Send "ACK"}}
{{.Checkpoint}} {{template "resume" .}}
{{.Send "INVITE" (.Session "m=audio 0 RTP/AVP 0")}} {{.Expect 200 "m=audio 0 "}} {{.Send "ACK"}}
{{.Checkpoint}} {{template "resume" .}}
{{.Send "UPDATE" (.SDP "0 101" "a=sendonly")}} {{.Expect 200 "a=recvonly"}}
{{.Checkpoint}} {{template "resume" .}}
{{.HangUp}}
