<!-- G.729 alone is refused. With G.711 added, there are no events and comfort noise is on 19. -->
{{.Sent 100}}
{{.Send "INVITE" (.Session "m=audio [media_port] RTP/AVP 18 19" "c=IN IP4 127.0.0.1" "a=rtpmap:18 G729/8000" "a=rtpmap:19 CN/8000")}} {{.Refused 488}}
{{.Send "INVITE" "Remote-Party-ID: \"Ada\" <sip:2025550177@127.0.0.1>;party=calling;screen=no;privacy=off"
  "Cisco-Guid: 3119861-3284-2147-6081" "Timestamp: 1114816" "Expires: 180" "Min-SE:  1800" "Supported: 100rel,timer"
  (.Session "m=audio [media_port] RTP/AVP 18 0 19" "c=IN IP4 127.0.0.1" "a=rtpmap:19 CN/8000")}}
{{.Answered "RTP/AVP 0 19" "!telephone-event" "!Session-Expires"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
