<!-- No offer, no spaces after colons, a Contact without a user, and no calling number. -->
<send><![CDATA[
INVITE sip:agent@[remote_ip]:[remote_port] SIP/2.0
Via:SIP/2.0/[transport] [local_ip]:[local_port];branch=z9hG4bKBroadWorks.-1t4-[pid]
From:<sip:[local_ip]>;tag=1204-1499-
To:"Agent"<sip:agent@broadworks.invalid>
Call-ID:[call_id]
CSeq:7731 INVITE
Contact:<sip:[local_ip]:[local_port]>
Supported:100rel,timer
Session-Expires:300;refresher=uac
Max-Forwards:10
Content-Length:0

]]></send>{{.Sent 7731}}
{{.Answered "Session-Expires: 300;refresher=uac" "m=audio"}} {{.Send "ACK" (.SDP "0 101")}}
{{.Checkpoint}}
{{.HungUp "^BYE sip:127.0.0.1:"}}
