<!-- SDES with Opus first. -->
{{.Send "INVITE" (.Session "m=audio [media_port] RTP/SAVP 111 0 8 101" "a=rtpmap:111 opus/48000/2" "a=rtpmap:101 telephone-event/8000"
  "a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:WVNfX19zZW1jdGwgKCkgewkyMjA7fQp9CnVubGVz")}}
{{.Answered "RTP/SAVP 0 101" "a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:[A-Za-z0-9+/]{40}" "!WVNfX19zZW1jdGwgKCkgewkyMjA7fQp9CnVubGVz"}} {{.Send "ACK"}}
{{.Checkpoint}}
{{.HungUp}}
