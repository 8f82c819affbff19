<!-- A long message, a key with tag 0, a lifetime and an MKI, History-Info, and privacy. -->
{{.Send "INVITE" "P-Asserted-Identity: <tel:+12025550143>,<sip:ada@teams.invalid>" "Privacy: id"
  "History-Info: <sip:+12025550111@teams.invalid?Reason=SIP%3Bcause%3D302>;index=1, <sip:agent@teams.invalid>;index=1.1"
  (printf "User-Agent: %0900d" 0)
  (.Session "m=audio [media_port] RTP/SAVP 104 9 103 0 8 13 101" "a=rtpmap:104 SILK/16000" "a=rtpmap:101 telephone-event/8000" "a=rtcp-mux" "a=mid:1"
  "a=crypto:0 AES_CM_128_HMAC_SHA1_32 inline:WVNfX19zZW1jdGwgKCkgewkyMjA7fQp9CnVubGVz|2^31|1:1" "a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:WVNfX19zZW1jdGwgKCkgewkyMjA7fQp9CnVubGVz|2^31"
  "m=video 4004 RTP/SAVP 122")}}
{{.Answered "RTP/SAVP 0 101 13" "a=crypto:0 AES_CM_128_HMAC_SHA1_32 " "a=rtcp-mux" "a=mid:1" "m=video 0 " "!REFER"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
