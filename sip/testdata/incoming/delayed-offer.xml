<!-- Without an offer, the 200 offers everything and the ACK answers, also while on hold. -->
{{.Send "INVITE"}}
{{.Answered "m=audio [0-9]+ RTP/AVP 0 8 9 111 101 110 13" "a=sendrecv"}}
{{.Send "ACK" (.SDP "8 101" "a=inactive")}}
{{.Checkpoint}}
{{.Send "INVITE"}}
{{.Expect 200 "RTP/AVP 8 0 9" "a=sendrecv"}}
{{.Send "ACK" (.SDP "8 101")}}
{{.Checkpoint}}
{{.HangUp}}
