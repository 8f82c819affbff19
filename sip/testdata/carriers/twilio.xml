<!-- Two Vias, a private Contact that says UDP, and a Diversion on a call that nobody forwarded. -->
<send><![CDATA[
INVITE sip:+15550100@[remote_ip]:[remote_port] SIP/2.0
Record-Route: <sip:[local_ip]:[local_port];lr>
From: "ADA LOVELACE" <sip:+12025550143@acme.pstn.invalid;isup-oli=62>;tag=71078091_6772d868
To: <sip:+15550100@[remote_ip]>
CSeq: 102 INVITE
Max-Forwards: 63
Diversion: <sip:+15550100@twilio.invalid>;reason=unconditional
Call-ID: [call_id]
Via: SIP/2.0/[transport] [local_ip]:[local_port];branch=[branch]
Via: SIP/2.0/UDP 172.18.4.7:5060;rport=5060;received=172.18.4.7;branch=z9hG4bK9fa1
Contact: <sip:+12025550143@172.18.4.7:5060;transport=udp>
Allow: INVITE,ACK,CANCEL,OPTIONS,BYE,REFER,NOTIFY
X-Twilio-AccountSid: AC0123
X-Twilio-CallSid: CA4567
X-Unchosen: secret
{{.Body "application/sdp" "v=0" "o=root 19 19 IN IP4 172.18.4.7" "s=Twilio Media Gateway" "c=IN IP4 127.0.0.1" "t=0 0"
  "m=audio [media_port] RTP/AVP 0 8 101" "a=rtpmap:0 PCMU/8000" "a=rtpmap:8 PCMA/8000" "a=rtpmap:101 telephone-event/8000"
  "a=fmtp:101 0-16" "a=ptime:20" "a=maxptime:20" "a=sendrecv"}}
]]></send>{{.Sent 102}}
{{.Answered "RTP/AVP 0 101" "Record-Route: " "172.18.4.7:5060;rport=5060"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp "^BYE sip:.12025550143@172.18.4.7:5060" "Route: <sip:127.0.0.1"}}
