<!-- G.722 first, video beside it, no direction, and two forwarders. -->
{{.Send "INVITE" "Content-Disposition: session" "Diversion: <sip:2025550111@127.0.0.1>;reason=\"no-answer\"" "Diversion: <tel:+1-202-555-0122>;reason=user-busy"
  (.SDP "9 0 101 13" "m=video 4004 RTP/AVP 102" "a=rtpmap:102 VP8/90000" "a=inactive")}}
{{.Answered "RTP/AVP 0 101 13" "a=sendrecv..m=video 0 RTP/AVP 102"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
