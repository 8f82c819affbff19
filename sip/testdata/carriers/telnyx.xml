<!-- Compact names without spaces, numbers without a plus, verstat, and events at two rates. -->
<send><![CDATA[
INVITE sip:12025550199@[remote_ip]:[remote_port] SIP/2.0
v:SIP/2.0/[transport] [local_ip]:[local_port];rport;branch=[branch]
Max-Forwards:68
f:"Ada, Countess"<sip:2025550143@sip.telnyx.invalid>;tag=8Ne4
t:<sip:12025550199@[remote_ip]>
i:[call_id]
CSeq:9120 INVITE
m:<sip:mod_sofia@[local_ip]:[local_port]>
k:timer,path
u:talk,hold,conference,refer
Privacy:none
P-Asserted-Identity:"Ada, Countess"<sip:+12025550143;verstat=TN-Validation-Passed@sip.telnyx.invalid>
c:application/sdp
l:[len]

v=0
o=Telnyx 1 2 IN IP4 127.0.0.1
s=Telnyx
c=IN IP4 127.0.0.1
t=0 0
m=audio [media_port] RTP/AVP 9 0 8 18 102 103 101
a=fmtp:18 annexb=no
a=rtpmap:102 opus/48000/2
a=rtpmap:103 telephone-event/48000
a=rtpmap:101 telephone-event/8000
a=rtcp-mux
a=ptime:20
]]></send>{{.Sent 9120}}
{{.Answered "RTP/AVP 0 101" "a=rtcp-mux" "a=ptime:20"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
