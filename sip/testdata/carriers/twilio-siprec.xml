<!-- We are no recorder. Offered two send-only lines all the same, we take one. -->
{{$offer := .Session "m=audio [media_port] RTP/AVP 0" "a=label:inbound" "a=sendonly" "m=audio 4002 RTP/AVP 0" "a=label:outbound" "a=sendonly"}}
{{.Send "INVITE" "Require: siprec" $offer}} {{.Refused 420 "Unsupported: siprec"}}
{{.Send "INVITE" $offer}} {{.Answered "a=recvonly..m=audio 0 "}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
