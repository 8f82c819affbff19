<!-- SIPp answers our challenge. -->
{{.Send "INVITE" (.SDP "0")}}
<recv response="401" auth="true"/>
{{.Send "refusal's ACK"}}
{{.Call "[authentication username=pbx password=secret]"}}
{{.Checkpoint}}
{{.HangUp}}
