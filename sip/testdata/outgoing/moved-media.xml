<!-- The 200's answer differs from the 183's, the route is recorded, and we are to refresh. -->
{{.Invited}}
{{.Final 183 (.Session "m=audio 9 RTP/AVP 0")}}
{{.Final 200 "Record-Route: <sip:far.invalid;lr>, <sip:[local_ip]:[local_port];lr>" "Session-Expires: 4;refresher=uac" (.SDP "8 101")}}
{{.Receive "ACK" "Route: <sip:127.0.0.1:[0-9]+;lr>..Route: <sip:far.invalid;lr>"}}
{{.Receive "INVITE" "Session-Expires: 4;refresher=uac"}} {{.Reply 200 (.SDP "8 101")}} {{.Receive "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
