<!-- SIPp's capture of RFC 4733 events is one key. -->
{{.Call}} {{.Checkpoint}}
<nop><action><exec play_pcap_audio="/usr/share/sip-tester/dtmf_2833_7.pcap"/></action></nop>
{{.HungUp}}
