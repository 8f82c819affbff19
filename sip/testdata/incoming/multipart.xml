<!-- The offer is one part of a body, and both the INVITE and its responses are over 1,300 bytes. -->
{{.Send "INVITE" (printf "Record-Route: <sip:[local_ip]:[local_port];lr;state=%01400d>" 0) (.Body "multipart/mixed;boundary=\"part\""
  "--part" "Content-Type: application/isup;version=itu-t92+" "Content-Disposition: signal;handling=optional" "" "m=audio 1 RTP/AVP 8"
  "--part" "Content-Type: application/sdp" ""
  "v=0" "o=- 1 1 IN IP4 127.0.0.1" "s=-" "t=0 0" "c=IN IP4 127.0.0.1" "m=audio [media_port] RTP/AVP 0"
  "--part--")}}
{{.Answered "RTP/AVP 0" "state=0{255}"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HangUp}}
