package sip

import (
	"context"
	"maps"
	"net"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"trunkline/conversation/phone"
	"trunkline/internal/peers"
)

func shortSessions(m *timing) { m.minSession = time.Second }

// echoes checks at a checkpoint that the agent's audio gets to SIPp and back.
func echoes(t *testing.T, agent *leg) {
	t.Helper()
	agent.checkpoint(t, func() { agent.hears(t, agent.tone) })
}

func TestIncomingDialogs(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		change any
		agent  func(*testing.T, *leg) // nil if no agent is needed
		log    string
	}{
		"keys": {agent: func(t *testing.T, agent *leg) {
			echoes(t, agent)
			agent.checkpoint(t, func() {
				for _, key := range []byte("11*#9") {
					expect(t, agent.keys, key)
				}
			})
		}},
		"delayed-offer": {agent: func(t *testing.T, agent *leg) {
			agent.checkpoint(t, func() { expect(t, agent.Held, true) })
			echoes(t, agent)
			expect(t, agent.Held, false)
		}},
		"hold": {agent: func(t *testing.T, agent *leg) {
			for range 5 {
				agent.checkpoint(t, func() { expect(t, agent.Held, true) })
				agent.checkpoint(t, func() { expect(t, agent.Held, false); agent.hears(t, agentTone) })
			}
		}},
		"refer": {agent: func(t *testing.T, agent *leg) {
			echoes(t, agent)
			agent.refers(t, "sip:desk@pbx.invalid", phone.Busy)
			for _, want := range []phone.Outcome{phone.NoAnswer, phone.Declined, phone.Failed, phone.Answered} {
				agent.refers(t, "tel:+15550100", want)
			}
			agent.hangUp()
		}},
		"refer-unreported": {change: func(c *Config) { c.RingTimeout = 6 * time.Second }, agent: func(t *testing.T, agent *leg) {
			echoes(t, agent)
			agent.refers(t, "tel:+15550100", phone.NoAnswer)
			agent.refers(t, "tel:+15550100", phone.Answered)
		}},
		"no-answer-in-ack":    {log: "no codec in common"},
		"fax":                 {agent: echoes},
		"multipart":           {agent: echoes},
		"refusals":            {},
		"digest":              {change: trunks(Trunk{Name: "pbx", Auth: Credentials{"pbx", "secret"}}), agent: echoes},
		"prack":               {agent: echoes},
		"prack-delayed-offer": {agent: echoes},
		"cancel":              {},
		"cancel-crossing":     {agent: echoes},
		"glare":               {change: shortSessions, agent: echoes},
		"timer-theirs":        {change: shortSessions, log: "the session was not refreshed"},
		"timer-ours":          {change: shortSessions, log: "the far end has lost the call"},
		"lost-ack":            {change: func(m *timing) { m.t1 = 50 * time.Millisecond }, log: "no ACK came"},
		"held":                {change: func(c *Config) { c.MediaTimeout, c.HoldTimeout = time.Second, 2*time.Second }, log: "sip.hold_timeout"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := startRig(t, test.change)
			run := play(t, "incoming/"+name, peers.SIPp{Target: server.Addr()})
			if test.agent != nil {
				test.agent(t, server.next().against(run))
			}
			run.Wait()
			server.idle()
			server.awaitLog(test.log)
		})
	}
}

func TestCodecAndAddressChange(t *testing.T) {
	t.Parallel()
	server, other := startRig(t), listenUDP(t)
	port := strconv.Itoa(other.LocalAddr().(*net.UDPAddr).Port)
	run := play(t, "incoming/change", peers.SIPp{Target: server.Addr(), Keys: map[string]string{"other_port": port}})
	agent := server.next().against(run)
	echoes(t, agent)
	agent.checkpoint(t, func() {
		if packet := read(t, other); len(packet) != 172 || packet[1]&0x7f != 97 {
			t.Errorf("the new address got %d bytes of payload type %d", len(packet), packet[1]&0x7f)
		}
	})
	run.Wait()
}

func TestCapturedKeyEvents(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("SIPp plays captures through a raw socket, which needs root")
	}
	server := startRig(t)
	run := play(t, "incoming/key-events", peers.SIPp{Target: server.Addr()})
	agent := server.next().against(run)
	agent.checkpoint(t, func() {})
	expect(t, agent.keys, '7')
	agent.hangUp()
	run.Wait()
	if len(agent.keys) > 0 {
		t.Error("one press counted twice")
	}
}

func TestRecordRouteLeadsToAnotherAddress(t *testing.T) {
	t.Parallel()
	server, proxy := startRig(t), play(t, "incoming/record-route-proxy", peers.SIPp{})
	play(t, "incoming/record-route", peers.SIPp{Target: server.Addr(), Keys: map[string]string{"proxy": proxy.Addr}}).Wait()
	server.next().hangUp()
	proxy.Wait()
}

func TestCarrierShapes(t *testing.T) {
	t.Parallel()
	const ada = "+12025550143"
	for name, test := range map[string]struct {
		context map[string]string
		tcp     bool
		noEcho  bool // an echo of SRTP has the wrong key, and a call on hold has no audio
	}{
		"twilio":        {context: map[string]string{"called": "+15550100", "caller": ada, "caller_name": "ADA LOVELACE", "x_twilio_accountsid": "AC0123", "x_twilio_callsid": "CA4567"}},
		"twilio-secure": {context: map[string]string{"called": "agent", "caller": ada}, noEcho: true, tcp: true},
		"twilio-siprec": {context: map[string]string{"called": "agent", "caller": ada}, noEcho: true},
		"telnyx":        {context: map[string]string{"called": "+12025550199", "caller": ada, "caller_name": "Ada, Countess", "caller_verification": "TN-Validation-Passed"}},
		"cisco-gateway": {context: map[string]string{"called": "agent", "caller": "+12025550177", "caller_name": "Ada"}},
		"cisco-cucm":    {context: map[string]string{"called": "agent", "caller_withheld": "true"}, tcp: true},
		"asterisk":      {context: map[string]string{"called": "agent", "caller": ada}},
		"freeswitch":    {context: map[string]string{"called": "agent", "caller": ada, "diverted_from": "+12025550111", "diversion_reason": "no-answer", "first_called": "+12025550122"}},
		"teams":         {context: map[string]string{"called": "agent", "caller_withheld": "true", "diverted_from": "+12025550111", "first_called": "+12025550111"}, noEcho: true, tcp: true},
		"genesys":       {context: map[string]string{"called": "agent", "caller": ada, "x_inin_cnv": "7f1c-42", "user_to_user": "account=1234;tier=gold", "uui_account": "1234", "uui_tier": "gold"}},
		"broadworks":    {context: map[string]string{"called": "agent"}},
		"ims":           {context: map[string]string{"called": "+12025550199", "caller": ada, "user_to_user": "order=42", "uui_order": "42"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := startRig(t, trunks(Trunk{Name: name, Addresses: []string{"127.0.0.0/8"}, Headers: []string{"X-Twilio-*", "X-Inin-Cnv"}}))
			run := play(t, "carriers/"+name, peers.SIPp{Target: server.Addr(), TCP: test.tcp, Args: []string{"-cid_str", "%u-%p@0.0.0.0"}})
			agent := server.next().against(run)
			if o := agent.offer; !maps.Equal(o.Context, test.context) || o.Trunk != name || o.From != test.context["caller"] || o.To != test.context["called"] {
				t.Errorf("offer %+v", o)
			}
			agent.checkpoint(t, func() {
				if !test.noEcho {
					agent.hears(t, agentTone)
				}
			})
			agent.hangUp()
			run.Wait()
			server.idle()
		})
	}
}

func TestOutgoingDialogs(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		file, status string
		want         phone.Outcome
	}{
		{"answered", "", phone.Answered},
		{"moved-media", "", phone.Answered},
		{"ringing", "", phone.NoAnswer},
		{"cancel-crossing", "", phone.NoAnswer},
		{"refused", "486", phone.Busy},
		{"refused", "480", phone.NoAnswer},
		{"refused", "603", phone.Declined},
		{"refused", "302", phone.Failed},
		{"refused", "503", phone.Failed},
	} {
		t.Run(test.file+test.status, func(t *testing.T) {
			t.Parallel()
			run := play(t, "outgoing/"+test.file, peers.SIPp{Keys: map[string]string{"status": test.status}})
			gateway := startRig(t, shortSessions, trunks(Trunk{
				Name: "carrier", Server: "sip:" + run.Addr, Domain: "carrier.invalid", Login: Credentials{"acme", "secret"},
				Number: "+15550100", ShowOwnNumber: true, UserToUser: UserToUser{Encoding: "ascii"},
			}), func(c *Config) {
				if test.file == "ringing" {
					c.RingTimeout = time.Second
				}
			})
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			outcome := gateway.dial(ctx, phone.Transfer{To: "sip:desk@carrier.invalid", From: "+12025550143", Context: map[string]string{"intent": "lost card"}})
			if test.want == phone.Answered {
				echoes(t, gateway.next().against(run))
				cancel()
			}
			if test.file == "cancel-crossing" {
				run.Await("180 Ringing")
				cancel()
			}
			expect(t, outcome, test.want)
			if messages := run.Wait(); !strings.Contains(messages, "INVITE sip:desk@carrier.invalid SIP/2.0") {
				t.Error("the INVITE does not name its target")
			}
			gateway.idle()
		})
	}
}
