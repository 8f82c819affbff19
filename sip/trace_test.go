package sip

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
)

func TestATraceHoldsNoSecrets(t *testing.T) {
	got := redact(strings.Join([]string{
		"INVITE sip:bank:SECRET@example.com SIP/2.0", "From: <sip:+15550123@10.0.0.1:5060>;tag=1", "Contact: <sip:pbx:SECRET@10.0.0.1>",
		`proxy-authorization: Digest response="SECRET"`, "X-Token: SECRET", "User-to-User: SECRET;encoding=hex",
		"Refer-To: <sip:desk@pbx?User-to-User=SECRET>", "",
		"v=0", "m=audio 4000 RTP/SAVP 0", "k=clear:SECRET", "a=ice-pwd:SECRET", "a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:SECRET|2^20",
		"a=crypto:SECRET", "a=CRYPTO:2 AES_CM_128_HMAC_SHA1_32 inline:SECRET", "a=rtpmap:0 PCMU/8000", "Signal=SECRET", "SECRET",
	}, "\r\n"))
	if strings.Contains(got, "SECRET") {
		t.Errorf("a secret is left in:\n%s", got)
	}
	for _, want := range []string{"<sip:+15550123@10.0.0.1:5060>", "X-Token: [hidden]", "sip:desk@pbx", "m=audio 4000", "SHA1_80 [hidden]", "PCMU"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func TestATraceKeepsItsEndsWithinItsBound(t *testing.T) {
	var long trace
	for i := range 500 {
		long.add(fmt.Sprintf("INFO sip:%d@host SIP/2.0\r\nTo: %s", i, strings.Repeat("x", 60_000)), false, netip.AddrPort{})
	}
	text := string(long.text())
	if len(text) > 70_000 || !strings.Contains(text, "sip:0@") || !strings.Contains(text, "[468 messages left out]") || !strings.Contains(text, "sip:499@") {
		t.Errorf("%d bytes, beginning %.100s", len(text), text)
	}
}
