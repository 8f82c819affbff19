package sip

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func problems(c Config) (paths []string) {
	c.Check(func(path, problem string) {
		if !strings.Contains(problem, "; ") {
			path += " (no remedy)"
		}
		paths = append(paths, path)
	})
	return paths
}

func TestCheckPassesGoodSettings(t *testing.T) {
	c := DefaultConfig()
	for _, listen := range []string{c.Listen, ":5060", "localhost:0", "[::]:5060"} {
		c.Listen = listen
		if problems(c) != nil {
			t.Errorf("%s: %v", listen, problems(c))
		}
	}
}

func TestCheckReportsEveryProblem(t *testing.T) {
	got := problems(Config{
		Listen: "5060", Advertise: "example.com", LocalNetworks: []string{"10/8"}, RTPPorts: "10001-10002", Codecs: []string{"PCMU", "g729"},
		Region: "UK", Headers: []string{"Authorization"}, MediaTimeout: 30, HoldTimeout: -time.Second, MaxCalls: -1,
		TLS: TLS{Listen: ":5061", Certificate: "missing.pem", Key: "missing.pem", CA: "config.go", Hostname: "a b"},
		Trunks: []Trunk{
			{Name: "a", Addresses: []string{"203.0.113.0/24", "pbx.example"}, SRTP: "yes", Auth: Credentials{Username: "x"}},
			{Name: "a", Server: "pbx.example", Register: true, Number: "desk", UserToUser: UserToUser{"U: U", "base64", "0"}},
			{ShowOwnNumber: true},
		},
	})
	want := strings.Fields(`listen advertise local_networks[0] rtp_ports codecs[1] region headers[0] media_timeout hold_timeout ring_timeout max_calls
		tls.certificate tls.ca tls.hostname trunks[0].addresses[1] trunks[0].srtp trunks[0].auth trunks[1].name trunks[1].server trunks[1].register
		trunks[1].number trunks[1].user_to_user.header trunks[1].user_to_user.encoding trunks[1].user_to_user.discriminator
		trunks[2] trunks[2] trunks[2].show_own_number`)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestCheckTarget(t *testing.T) {
	for _, good := range []string{"sip:desk@pbx.example", "sips:pbx.example:5061", "SIP:+1555@[::1]:5060;transport=TCP", "tel:+1-555-0100", "sip:a@b?X-Queue=7"} {
		if err := CheckTarget(good); err != nil {
			t.Error(err)
		}
	}
	for _, bad := range []string{"", "+15550100", "desk@pbx", "http://pbx", "sip:", "sip:desk@", "tel:desk", "sip:a@b:99999", "sip:a@b:x", "sip:a@b;transport=ws", "sip:a b@c", "sip:a@b>", "sip:a@b\r\nX: 1", "sip:a:secret@b"} {
		if err := CheckTarget(bad); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestNormalizeNumber(t *testing.T) {
	for _, test := range []struct {
		region, want string
		written      []string
	}{
		{"US", "+12025550143", []string{"+12025550143", "2025550143", "12025550143", "(202) 555-0143", "1.202.555.0143", "tel:+1-202-555-0143;ext=2", "0012025550143", "\u202a+1\u00a0202\u2011555\u20110143", "tel:555-0143;phone-context=+1-202"}},
		{"US", "+15550100", []string{"+15550100", "15550100", "555-0100", "+1 555 0100", "0015550100", "TEL:+15550100"}},
		{"US", "+15551234567", []string{"5551234567", "15551234567"}},
		{"US", "+442079460000", []string{"011442079460000", "00442079460000", "442079460000", "+44 (0)20 7946 0000"}},
		{"gb", "+442079460000", []string{"020 7946 0000", "(0)20 7946 0000", "442079460000", "0044 20 7946 0000"}},
		{"GB", "+15550100", []string{"15550100", "0015550100"}},
		{"GB", "+12025550143", []string{"12025550143"}},
		{"DE", "+4930901820", []string{"030/901820", "4930901820"}},
		{"IT", "+390669812345", []string{"06 6981 2345"}},
		{"DE", "1000", []string{"1000", "10-00"}},
	} {
		for _, written := range test.written {
			if got := NormalizeNumber(written, test.region); got != test.want {
				t.Errorf("%q in %s is %q, want %q", written, test.region, got, test.want)
			}
		}
	}
	for _, same := range []string{"", "+", "bank", "Bank-2", "1-800-FLOWERS", "*72", "a;b"} {
		if got := NormalizeNumber(same, "US"); got != same {
			t.Errorf("%q became %q", same, got)
		}
	}
}
