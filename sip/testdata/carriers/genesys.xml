<!-- Attached data in ASCII, a conversation id, and hold by the address 0.0.0.0. -->
{{.Call "x-inin-cnv: 7f1c-42" "X-User-to-User: \"account=1234;tier=gold\";encoding=ascii" "Record-Route: <sip:[local_ip]:[local_port];lr>"}}
{{.Send "INVITE" (.SDP "0 101" "c=IN IP4 0.0.0.0")}} {{.Expect 200}} {{.Send "ACK"}}
{{.Send "INVITE" (.SDP "0 101")}} {{.Expect 200}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp "Route: "}}
