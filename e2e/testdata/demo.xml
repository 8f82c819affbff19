<?xml version="1.0" encoding="UTF-8"?>
<scenario name="The demo call">
  <send retrans="500"><![CDATA[
    INVITE sip:[service]@[remote_ip]:[remote_port] SIP/2.0
    Via: SIP/2.0/[transport] [local_ip]:[local_port];branch=[branch]
    From: <sip:+12025550143@[local_ip]:[local_port]>;tag=caller
    To: <sip:[service]@[remote_ip]:[remote_port]>
    Call-ID: [call_id]
    CSeq: 1 INVITE
    Contact: <sip:caller@[local_ip]:[local_port]>
    Max-Forwards: 70
    Content-Type: application/sdp
    Content-Length: [len]

    v=0
    o=caller 1 1 IN IP4 [local_ip]
    s=-
    c=IN IP4 [media_ip]
    t=0 0
    m=audio [media_port] RTP/AVP 8 101
    a=rtpmap:8 PCMA/8000
    a=rtpmap:101 telephone-event/8000
    a=fmtp:101 0-15
  ]]></send>
  <recv response="100" optional="true"/>
  <recv response="180" optional="true"/>
  <recv response="200" rrs="true"/>
  <send><![CDATA[
    ACK [next_url] SIP/2.0
    Via: SIP/2.0/[transport] [local_ip]:[local_port];branch=[branch]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: 1 ACK
    Max-Forwards: 70
    Content-Length: 0
  ]]></send>

  <pause milliseconds="5000"/>
  <nop><action><exec play_pcap_audio="{{dir}}/request.pcap"/></action></nop>
  <pause milliseconds="11000"/>
  <keys/>
  <pause milliseconds="3000"/>
  <nop><action><exec play_pcap_audio="{{dir}}/person.pcap"/></action></nop>

  <recv request="REFER">
    <action><ereg regexp=".*" search_in="hdr" header="From:" assign_to="agent"/></action>
  </recv>
  <send><![CDATA[
    SIP/2.0 202 Accepted
    [last_Via:]
    [last_From:]
    [last_To:]
    [last_Call-ID:]
    [last_CSeq:]
    Content-Length: 0
  ]]></send>
  <send retrans="500"><![CDATA[
    NOTIFY [next_url] SIP/2.0
    Via: SIP/2.0/[transport] [local_ip]:[local_port];branch=[branch]
    From: <sip:+12025550143@[local_ip]:[local_port]>;tag=caller
    To: [$agent]
    Call-ID: [call_id]
    CSeq: 2 NOTIFY
    Max-Forwards: 70
    Event: refer
    Subscription-State: terminated;reason=noresource
    Content-Type: message/sipfrag
    Content-Length: [len]

    SIP/2.0 200 OK
  ]]></send>
  <recv response="200"/>
  <recv request="BYE"/>
  <send><![CDATA[
    SIP/2.0 200 OK
    [last_Via:]
    [last_From:]
    [last_To:]
    [last_Call-ID:]
    [last_CSeq:]
    Content-Length: 0
  ]]></send>
</scenario>
