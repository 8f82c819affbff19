package sdp

import (
	"bytes"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"trunkline/media"
)

const secret = "inline:WVNfX19zZW1jdGwgKCkgewkyMjA7fQp9CnVubGVz"

func negotiator(security Security, codecs ...media.Codec) *Negotiator {
	if codecs == nil {
		codecs = []media.Codec{media.PCMU, media.PCMA, media.G722, media.Opus}
	}
	return &Negotiator{Local: netip.MustParseAddrPort("203.0.113.1:10000"), Codecs: codecs, Security: security}
}

// body has bare line feeds, its address after its time, and no last line end.
func body(lines ...string) []byte {
	return []byte("v=0\nt=0 0\nc=IN IP4 203.0.113.2\n" + strings.Join(lines, "\n"))
}

func answer(t *testing.T, n *Negotiator, want string, offer ...string) media.Session {
	t.Helper()
	text, session, err := n.Answer(body(offer...))
	if err != nil {
		text = []byte(err.Error())
	}
	if !regexp.MustCompile("(?s)" + want).Match(text) {
		t.Errorf("%q is answered\n%s\nwant %s", offer, text, want)
	}
	return session
}

func TestChoiceOfCodec(t *testing.T) {
	opus := []string{"m=audio 4000 RTP/AVP 0 102 101 103 13", "a=rtpmap:102 OPUS/48000/2", "a=rtpmap:101 telephone-event/8000", "a=rtpmap:103 telephone-event/48000"}
	answer(t, negotiator(Optional), "AVP 0 101 13\r", opus...)
	answer(t, negotiator(Optional, media.Opus, media.PCMU), "AVP 102 103\r", opus...)
	if s := answer(t, negotiator(Optional, media.Opus), "AVP 102 101\r", opus[:3]...); s.EventRate != 8000 || s.NoiseType != -1 {
		t.Errorf("%+v", s)
	}
	answer(t, negotiator(Optional), "AVP 8\r", "m=audio 4000 RTP/AVP 9 8 0")
	answer(t, negotiator(Optional, media.PCMU), "AVP 0\r", "m=audio 4000 RTP/AVP 8 0")
	answer(t, negotiator(Optional), "no codec", "m=audio 4000 RTP/AVP 0 111", "a=rtpmap:0 PCMU/16000")

	inUse := negotiator(Optional)
	answer(t, inUse, "AVP 9\r", "m=audio 4000 RTP/AVP 9")
	answer(t, inUse, `o=- \d+ 1 .*AVP 9\r`, "m=audio 4000 RTP/AVP 0 9")
}

func TestAddresses(t *testing.T) {
	s := answer(t, negotiator(Optional), "c=IN IP4 203.0.113.1.*audio 10000", "m=audio 4000/2 RTP/AVP 0", "c=IN IP4 203.0.113.3", "a=rtcp:5000 IN IP4 203.0.113.4")
	if s.Remote.String() != "203.0.113.3:4000" || s.RemoteRTCP.String() != "203.0.113.4:5000" {
		t.Errorf("%+v", s)
	}
	if s := answer(t, negotiator(Optional), "a=sendonly", "m=audio 4000 RTP/AVP 0", "a=recvonly"); !s.Send || s.Receive {
		t.Errorf("%+v", s)
	}
	for _, address := range []string{"IP4 pbx.invalid", "IP4 224.2.1.1", "IP6 2001:db8::1"} {
		answer(t, negotiator(Optional), "^the audio", "m=audio 4000 RTP/AVP 0", "c=IN "+address)
	}
	answer(t, negotiator(Optional), "more than 16", strings.Repeat("m=audio 4000 RTP/AVP 0\n", 17))
}

func TestSecurity(t *testing.T) {
	plain, secure, line := "m=audio 4000 RTP/AVP 0", "m=audio 4002 RTP/SAVP 0", "a=crypto:5 AES_CM_128_HMAC_SHA1_80 "+secret
	answer(t, negotiator(Required), "SRTP is required", plain)
	answer(t, negotiator(Required), "audio 0 RTP/AVP.*audio 10000 RTP/SAVP", plain, secure, line)
	answer(t, negotiator(Off), "SRTP is off", secure, line)
	answer(t, negotiator(Optional), "RTP/AVP.*crypto:5", plain, line)
	answer(t, negotiator(Optional), "no SRTP suite", secure, line+" UNENCRYPTED_SRTP", line+"|256:1", line[:len(line)-4])
	answer(t, negotiator(Optional), "no audio over RTP", "m=audio 9 UDP/TLS/RTP/SAVPF 0")

	n := negotiator(Optional)
	first, again := answer(t, n, "", secure, line+"|2^31|258:4"), answer(t, n, "", secure, line, "a=sendonly")
	if !bytes.Equal(first.SRTP.LocalKey, again.SRTP.LocalKey) || !bytes.Equal(first.SRTP.RemoteMKI, []byte{0, 0, 1, 2}) {
		t.Errorf("%+v, then %+v", first.SRTP, again.SRTP)
	}

	n = negotiator(Required)
	n.Offer()
	if _, err := n.Accept(body(plain)); err == nil {
		t.Error("a plain answer was taken")
	}
}

func TestOffersKeepTheMeaningOfNumbers(t *testing.T) {
	n := negotiator(Optional)
	answer(t, n, "AVP 101 111", "m=audio 4000 RTP/AVP 101 111", "a=rtpmap:101 opus/48000/2", "a=rtpmap:111 telephone-event/48000")
	if offer := n.Offer(); !bytes.Contains(offer, []byte("AVP 101 0 8 9 127 111 13\r")) {
		t.Errorf("%s", offer)
	}
	s, err := n.Accept(body("m=audio 4000 RTP/AVP 96 97", "a=rtpmap:96 opus/48000/2", "a=rtpmap:97 telephone-event/48000"))
	if err != nil || s.PayloadType != 96 || s.Others[101] != media.Opus || s.EventType != 111 || s.FarEventType != 97 {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestRefreshKeepsAHold(t *testing.T) {
	n := negotiator(Optional)
	held, _, _ := n.Answer(body("m=audio 4000 RTP/AVP 0", "a=sendonly"))
	answer(t, n, "no codec", "m=audio 4000 RTP/AVP 18")
	if offer := n.Repeat(); !bytes.Equal(offer, held) {
		t.Errorf("%s", offer)
	}
	if s, _ := n.Accept(body("m=audio 4000 RTP/AVP 0")); s.Send {
		t.Error("an answer ended the hold")
	}
}

// Whatever is answered, the answer has a line for each of the offer's, and our next offer is one that we would take.
func FuzzNegotiate(f *testing.F) {
	f.Add(body("m=image 4 udptl t38", "m=audio 4000 RTP/AVP 96 0", "a=rtpmap:96 opus/48000/2", "a=rtcp:1"), body("m=audio 0 RTP/AVP"))
	f.Add(body("m=audio 4000 RTP/SAVP 8", "a=crypto:0 AES_CM_128_HMAC_SHA1_32 "+secret+"|2^31|1:1"), body("m=audio 1 RTP/AVP 0", "a=inactive"))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		n := negotiator(Optional)
		for _, offer := range [][]byte{first, second} {
			if text, _, err := n.Answer(offer); err == nil {
				offered, _ := parse(offer)
				if answered, err := parse(text); err != nil || len(answered) != len(offered) {
					t.Fatalf("%v:\n%s", err, text)
				}
			}
			text, _, err := negotiator(Optional).Answer(n.Offer())
			if err == nil {
				_, err = n.Accept(text)
			}
			if err != nil {
				t.Fatal(err)
			}
			_, _ = n.Accept(second)
			n.Repeat()
		}
	})
}
