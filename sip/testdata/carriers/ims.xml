<!-- tel: URIs, plus signs in the branch and the tag, and User-to-User in hex. -->
<send><![CDATA[
INVITE tel:2025550199;phone-context=+1 SIP/2.0
Via: SIP/2.0/[transport] [local_ip]:[local_port];branch=z9hG4bK+a1+[pid]+sip+1
From: <tel:+12025550143>;tag=sip+1+b2
To: <tel:2025550199;phone-context=+1>
Call-ID: [call_id]
CSeq: 1 INVITE
Contact: <sip:[local_ip]:[local_port]>;+g.3gpp.icsi-ref="urn%3Aurn-7%3A3gpp-service.ims.icsi.mmtel"
User-to-User: 046f726465723d3432;encoding=hex
{{.SDP "96 8 101" "a=rtpmap:96 AMR-WB/16000/1"}}
]]></send>{{.Sent 1}}
{{.Answered "RTP/AVP 8 101" "branch=z9hG4bK.a1"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp "tag=sip.1.b2"}}
