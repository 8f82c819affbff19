<!-- The 200 waits for the PRACK of a reliable 180, which is repeated meanwhile. -->
{{.Send "INVITE" "Require: 100rel" (.SDP "0 101")}}
{{.Ringing "Require: 100rel"}}
<pause milliseconds="700"/>
{{.Send "PRACK" "RAck: 0 1 INVITE"}} {{.Expect 481}}
{{.Send "UPDATE" (.SDP "8")}} {{.Expect 500 "Retry-After"}}
{{.Send "PRACK" "RAck:[$rseq] 1 INVITE"}} {{.Expect 200 "CSeq: 4 PRACK"}}
{{.Expect 200 "CSeq: 1 INVITE" "RTP/AVP 0 101"}}
{{.Send "UPDATE"}} {{.Expect 200 "CSeq: 5 UPDATE"}}
{{.Send "ACK"}}
{{.Checkpoint}}
{{.HangUp}}
