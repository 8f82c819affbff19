<!-- A fax line is declined in its place, and an offer of fax alone leaves the call as it was. -->
{{.Send "INVITE" (.Session "m=image 4000 udptl t38" "a=T38FaxVersion:0" "m=audio [media_port] RTP/AVP 0")}}
{{.Answered "m=image 0 udptl t38..m=audio [1-9]"}} {{.Send "ACK"}}
{{.Send "INVITE" (.Session "m=image 4000 udptl t38" "m=audio 0 RTP/AVP 0")}} {{.Refused 488}}
{{.Send "INVITE"}} {{.Expect 200 "m=image 0 udptl t38..m=audio [1-9]"}}
{{.Send "ACK" (.Session "m=image 0 udptl t38" "m=audio [media_port] RTP/AVP 0")}}
{{.Checkpoint}}
{{.HangUp}}
