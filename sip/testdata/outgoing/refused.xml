{{.Invited}} {{.Final 180}}
<send><![CDATA[
SIP/2.0 [status] Refused
[last_Via:]
[last_From:]
[last_To:];tag=first
[last_Call-ID:]
[last_CSeq:]
Content-Length: 0

]]></send>
{{.Receive "ACK"}}
