<!-- Our offer goes in the reliable 180, and the PRACK answers it. -->
{{.Send "INVITE" "Require: 100rel"}}
{{.Ringing "m=audio"}}
{{.Send "PRACK" "RAck:[$rseq] 1 INVITE" (.SDP "8 101")}} {{.Expect 200 "PRACK"}}
{{.Expect 200 "CSeq: 1 INVITE" "!m=audio"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HangUp}}
