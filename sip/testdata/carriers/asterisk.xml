<!-- PCMA first, a timer with no refresher, and then a re-INVITE that swaps the role. SIPp pads each Content-Length. -->
{{$offer := .SDP "8 0 101" "a=ptime:20" "a=maxptime:150" "a=sendrecv"}}
{{.Send "INVITE" "Supported: 100rel, timer, replaces, norefersub" "Session-Expires: 1800" "Min-SE: 90" $offer}}
{{.Answered "RTP/AVP 8 101" "Session-Expires: 1800;refresher=uac" "Require: timer"}} {{.Send "ACK"}}
{{.Send "INVITE" "Supported: timer" "Session-Expires: 1800;refresher=uas" $offer}}
{{.Expect 200 "Session-Expires: 1800;refresher=uas" "o=- [0-9]+ 1 "}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
