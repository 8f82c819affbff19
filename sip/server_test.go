package sip

import (
	"errors"
	"net"
	"strings"
	"testing"

	"trunkline/conversation/phone"
	"trunkline/media"
)

func TestCallCarriesAudioAndKeys(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ codec, params string }{{"PCMU", ""}, {"PCMA", ";transport=tcp"}, {"G722", ""}, {"opus", ""}} {
		t.Run(test.codec+test.params, func(t *testing.T) {
			t.Parallel()
			server := startRig(t)
			client := startRig(t, func(c *Config) { c.Codecs = []string{test.codec} })
			placed := client.place(server.uri("agent")+test.params, PlaceOptions{From: "(202) 555-0143"})
			agent, caller := server.next(), client.next()
			if o := agent.offer; o.From != "+12025550143" || o.To != "agent" || o.Channel != "sip" || o.ID == "" {
				t.Errorf("offer %+v", o)
			}
			agent.hears(t, callerTone)
			caller.hears(t, agentTone)
			if codec := agent.Line.Quality().Codec; codec != test.codec {
				t.Errorf("codec %s", codec)
			}
			for _, key := range []byte("7#") {
				caller.Line.(*media.Stream).Press(key)
				expect(t, agent.keys, key)
			}
			caller.hangUp()
			receive(t, agent.ctx.Done(), "the BYE")
			expect(t, placed, nil)
			server.idle()
			client.idle()
		})
	}
}

func TestIPv6(t *testing.T) {
	t.Parallel()
	probe, err := net.Listen("tcp6", "[::1]:0")
	if err != nil {
		t.Skip("this machine has no IPv6 loopback")
	}
	probe.Close()
	six := func(c *Config) { c.Listen = "[::1]:0" }
	server, client := startRig(t, six), startRig(t, six)
	placed := client.place(server.uri("agent"), PlaceOptions{})
	agent := server.next()
	agent.hears(t, callerTone)
	agent.hangUp()
	expect(t, placed, nil)
}

func TestRefusalsNameTheirStatus(t *testing.T) {
	t.Parallel()
	client := startRig(t)
	draining := startRig(t)
	draining.Drain()
	for want, uri := range map[string]string{
		"404 Not Found":           startRig(t).uri("nobody"),
		"503 Service Unavailable": startRig(t).uri("closed"),
		"503":                     draining.uri("agent"),
		"403 Forbidden":           startRig(t, trunks(Trunk{Name: "other", Addresses: []string{"127.9.0.0/16"}})).uri("agent"),
		"401 Unauthorized":        startRig(t, trunks(Trunk{Name: "pbx", Auth: Credentials{"pbx", "secret"}})).uri("agent"),
		"488 Not Acceptable Here": startRig(t, trunks(Trunk{Name: "pbx", Addresses: []string{"127.0.0.1"}, SRTP: "required"})).uri("agent"),
	} {
		if err := receive(t, client.place(uri, PlaceOptions{}), want); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	client.idle()
}

func TestLimitsRefuseUntilACallEnds(t *testing.T) {
	t.Parallel()
	for _, limit := range []func(*Config){
		func(c *Config) { c.MaxCalls = 1 },
		trunks(Trunk{Name: "pbx", Addresses: []string{"127.0.0.1"}, MaxCalls: 1}),
	} {
		server, client := startRig(t, limit), startRig(t)
		first := client.place(server.uri("agent"), PlaceOptions{})
		agent := server.next()
		var refused refusal
		if err := receive(t, client.place(server.uri("agent"), PlaceOptions{}), "a refusal"); !errors.As(err, &refused) || refused.status != 503 {
			t.Fatalf("second call: %v", err)
		}
		agent.hangUp()
		expect(t, first, nil)
		client.place(server.uri("agent"), PlaceOptions{})
		server.next()
	}
}

func TestStoppingHangsUp(t *testing.T) {
	t.Parallel()
	server, client := startRig(t, patient), startRig(t)
	placed := client.place(server.uri("agent"), PlaceOptions{})
	agent := server.next()
	server.stop()
	if agent.ctx.Err() == nil {
		t.Error("Run returned before the call ended")
	}
	expect(t, placed, nil)
	expect(t, server.dial(t.Context(), phone.Transfer{To: client.uri("agent")}), phone.Failed)
}

func TestReferReportsEachOutcome(t *testing.T) {
	t.Parallel()
	server, client := startRig(t), startRig(t)
	outcomes, targets := make(chan phone.Outcome, 1), make(chan string, 1)
	placed := client.place(server.uri("agent"), PlaceOptions{OnRefer: func(target string) phone.Outcome {
		targets <- target
		return <-outcomes
	}})
	agent := server.next()
	for _, want := range []phone.Outcome{phone.Busy, phone.NoAnswer, phone.Declined, phone.Failed, phone.Answered} {
		outcomes <- want
		if got := agent.Referrer.Refer(agent.ctx, phone.Transfer{To: "sip:desk@pbx.invalid", Context: map[string]string{"a": "1"}}); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
		expect(t, targets, "sip:desk@pbx.invalid?User-to-User=00613d31%3Bencoding%3Dhex")
	}
	agent.hangUp()
	expect(t, placed, nil)
}

func TestReferFailsWhereItIsNotTaken(t *testing.T) {
	t.Parallel()
	server, client := startRig(t), startRig(t)
	client.place(server.uri("agent"), PlaceOptions{})
	agent, caller := server.next(), client.next()
	for _, l := range []*leg{agent, caller} {
		for _, to := range []string{"tel:+15550100", "sip:desk@pbx.invalid\r\nX-Evil: 1"} {
			if got := l.Referrer.Refer(l.ctx, phone.Transfer{To: to}); got != phone.Failed {
				t.Errorf("%q: %s", to, got)
			}
		}
	}
	caller.hears(t, agentTone)
}

func TestDialThroughATrunkWithDigest(t *testing.T) {
	t.Parallel()
	carrier := startRig(t, trunks(
		Trunk{Name: "other", Auth: Credentials{"other", "x"}},
		Trunk{Name: "customer", Auth: Credentials{"acme", "open sesame"}, SRTP: "required"},
	))
	through := func(password string) *rig {
		return startRig(t, trunks(Trunk{Name: "carrier", Server: "sip:" + carrier.Addr(), Login: Credentials{"acme", password}, Number: "+15550100", SRTP: "required"}))
	}
	to := phone.Transfer{To: "tel:202-555-0199", From: "+12025550143", Context: map[string]string{"reason": "lost; card"}}
	expect(t, through("wrong").dial(t.Context(), to), phone.Failed)

	gateway := through("open sesame")
	outcome := gateway.dial(t.Context(), to)
	desk := carrier.next()
	o := desk.offer
	if o.Trunk != "customer" || o.To != "+12025550199" || o.From != to.From || o.Context["uui_reason"] != "lost; card" || o.Context["diverted_from"] != "+15550100" {
		t.Errorf("offer %+v", o)
	}
	gateway.next().hears(t, agentTone)
	desk.hangUp()
	expect(t, outcome, phone.Answered)
	if logs := gateway.logs.String() + carrier.logs.String(); strings.Contains(logs, "sesame") || strings.Contains(logs, "inline:") {
		t.Error("a secret is in the log")
	}
}
