<!-- The codec changes by re-INVITE, and the codec, its number and the address by UPDATE. -->
{{.Call}}
{{.Send "INVITE" (.SDP "9 101")}} {{.Expect 200 "RTP/AVP 9 101" "o=- [0-9]+ 2 "}} {{.Send "ACK"}}
{{.Send "INVITE" (.SDP "9 101")}} {{.Expect 200 "o=- [0-9]+ 2 "}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.Send "UPDATE" (.Session "m=audio [other_port] RTP/AVP 97 96" "a=rtpmap:97 PCMA/8000" "a=rtpmap:96 telephone-event/8000")}}
{{.Expect 200 "RTP/AVP 97 96" "a=rtpmap:97 PCMA/8000" "a=fmtp:96 0-15"}}
{{.Checkpoint}}
{{.HangUp}}
