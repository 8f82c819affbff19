<!-- No offer, and a caller who is private. -->
{{.Sent 100}}
{{.Send "INVITE" "Remote-Party-ID: \"Ada\" <sip:2025550177@127.0.0.1>;party=calling;privacy=full" "Supported: timer,replaces" "Session-Expires:  1800"}}
{{.Answered "a=sendrecv" "Session-Expires: 1800;refresher=uac"}} {{.Send "ACK" (.SDP "0 101")}}
{{.Checkpoint}}
{{.HungUp}}
