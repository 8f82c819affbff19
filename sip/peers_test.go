package sip

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"trunkline/conversation/phone"
	"trunkline/internal/peers"
	"trunkline/media"
)

func writeFile(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// selfSigned returns the settings of a TLS listener that trusts only itself.
func selfSigned(t *testing.T) TLS {
	t.Helper()
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	private, _ := x509.MarshalPKCS8PrivateKey(key)
	public := writeFile(t, "cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}))
	return TLS{Listen: "127.0.0.1:0", Certificate: public, CA: public, Key: writeFile(t, "key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))}
}

func TestBaresip(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		codec, network string
		tone           float64 // above 4 kHz, it passes only at wide band
	}{{"PCMU", "udp", 450}, {"PCMA", "tcp", 450}, {"G722", "udp", 5000}, {"opus", "udp", 5000}, {"PCMU", "tls", 450}} {
		t.Run(test.codec+" over "+test.network, func(t *testing.T) {
			t.Parallel()
			secure := test.network == "tls"
			server := startRig(t, func(c *Config) {
				if secure {
					c.TLS = selfSigned(t)
					c.Trunks = []Trunk{{Name: "phone", Addresses: []string{"127.0.0.1"}, SRTP: "required"}}
				}
			})
			uri := server.uri("agent")
			if secure {
				uri = "sip:agent@" + server.TLSAddr()
			}
			microphone := writeFile(t, "tone.wav", media.EncodeWAV(sine(test.tone, 16000, 0, 16000*60), 16000, 1))
			call := peers.Baresip{URI: uri + ";transport=" + test.network, Microphone: microphone, Codec: test.codec, SRTP: secure}.Call(t)
			agent := server.next()
			for range 3 {
				agent.hears(t, test.tone)
			}
			if codec := agent.Line.Quality().Codec; codec != test.codec {
				t.Errorf("codec %s", codec)
			}
			call.Command("sndcode", "5")
			expect(t, agent.keys, '5')
			call.Command("hold", "")
			expect(t, agent.Held, true)
			eventually(t, "the hold's ACK", func() bool { return strings.Count(call.Log(), "ACK sip") > 1 })
			call.Command("resume", "")
			expect(t, agent.Held, false)
			agent.hears(t, test.tone)
			agent.hangUp()

			data, _ := os.ReadFile(call.Wait())
			if pcm, rate, err := media.DecodeWAV(data); err != nil || !holdsTone(pcm, rate, agentTone) {
				t.Errorf("baresip did not hear the agent's tone in %d samples: %v", len(pcm), err)
			}
			server.idle()
		})
	}
}

func TestMutualTLS(t *testing.T) {
	t.Parallel()
	shared := selfSigned(t)
	shared.VerifyClients = true
	withTLS := func(settings TLS) *rig { return startRig(t, func(c *Config) { c.TLS = settings }) }
	server, client := withTLS(shared), withTLS(shared)
	uri := "sips:agent@" + server.TLSAddr()
	placed := client.place(uri, PlaceOptions{})
	agent := server.next()
	agent.hears(t, callerTone)
	agent.hangUp()
	expect(t, placed, nil)

	if err := receive(t, withTLS(selfSigned(t)).place(uri, PlaceOptions{}), "a failure"); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Errorf("a client that does not trust the server got %v", err)
	}
	anonymous := startRig(t, func(c *Config) { c.TLS.CA = shared.CA }, func(m *timing) { m.firstResponse = time.Second })
	if err := receive(t, anonymous.place(uri, PlaceOptions{}), "a failure"); err == nil {
		t.Error("a client without a certificate was answered")
	}
}

func TestKamailioRoutesToARegisteredTrunk(t *testing.T) {
	t.Parallel()
	for _, network := range []string{"udp", "tcp"} {
		t.Run(network, func(t *testing.T) {
			t.Parallel()
			proxy := peers.StartKamailio(t, "secret", 8)
			user := func(name, password string) *rig {
				trunk := Trunk{Name: "carrier", Server: "sip:" + proxy.Addr + ";transport=" + network, Login: Credentials{name, password}, Register: true}
				return startRig(t, trunks(trunk), patient, func(m *timing) { m.backOff, m.keepAlive = 50*time.Millisecond, time.Second })
			}
			registrations := func(text string) int { return strings.Count(proxy.Log(), "registered "+text) }
			server, client, wrong := user("+15550100", "secret"), user("+15550101", "secret"), user("+15550102", "guess")
			server.awaitLog("SIP trunk registered")

			outcome := client.dial(t.Context(), phone.Transfer{To: "tel:+15550100"})
			agent, caller := server.next(), client.next()
			if o := agent.offer; o.Trunk != "carrier" || o.To != "+15550100" || o.From != "+15550101" {
				t.Errorf("offer %+v", o)
			}
			agent.hears(t, callerTone)
			caller.hears(t, agentTone)
			agent.hangUp()
			expect(t, outcome, phone.Answered)
			for _, method := range []string{"ACK", "BYE"} {
				if !strings.Contains(proxy.Log(), "got "+method) {
					t.Errorf("the %s did not follow the recorded route", method)
				}
			}

			eventually(t, "a refresh", func() bool { return registrations("+15550100 for 300") > 1 })
			server.stop()
			eventually(t, "the removal", func() bool { return registrations("+15550100 for 0") == 1 })
			// Waits that double from 50 ms allow about 8 tries in the 6 s until the refresh.
			if tries := strings.Count(wrong.logs.String(), "refused with 401"); tries < 2 || tries > 12 {
				t.Errorf("%d tries with a wrong password", tries)
			}
		})
	}
}
