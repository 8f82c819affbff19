<!-- A challenge, a 422, ringing from several forks, and an answer in a reliable 183. -->
{{.Invited "From: <sip:.15550100@" "User-to-User: \"intent=lost card\";encoding=ascii" "Session-Expires: 1800"}}
{{.Final 407 "Proxy-Authenticate: Digest realm=\"carrier\", nonce=\"abc\", qop=\"auth\""}} {{.Receive "ACK"}}
{{.Receive "INVITE" "Proxy-Authorization: Digest username=\"acme\""}} {{.Final 422 "Min-SE: 3600"}} {{.Receive "ACK"}}
{{.Receive "INVITE" "Session-Expires: 3600" "Min-SE: 3600" "CSeq: 3 "}}
{{.As "second"}} {{.Final 180}}
{{.As "third"}} {{.Final 183 "Require: 100rel" "RSeq: 7" (.SDP "8 101")}}
{{.Receive "PRACK" "RAck: 7 3 INVITE" "tag=third"}} {{.Reply 200}}
{{.Final 200}} {{.Receive "ACK" "CSeq: 3 ACK" "tag=third"}}
{{.As "second"}} {{.Final 200 (.SDP "0")}} {{.Receive "ACK" "tag=second"}} {{.HungUp "tag=second"}}
{{.As "third"}} {{.Checkpoint}}
{{.HungUp "tag=third"}}
