package audiohook

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"trunkline/internal/sim/genesys"
	"trunkline/web/socketcall"
)

var credentials = []Credential{{"another", "YW5vdGhlciBpbnRlZ3JhdGlvbidzIHNlY3JldA=="}, {genesys.APIKey, genesys.ClientSecret}}

// The example of the AudioHook specification, as the tests of Genesys's reference implementation have it.
const (
	exampleAddress = "audiohook.example.com/api/v1/voicebiometrics/ws"
	exampleCreated = 1641013200
	exampleHeader  = `Audiohook-Organization-Id: d7934305-0972-4844-938e-9060eef73d05
Audiohook-Session-Id: 30b0e395-84d3-4570-ac13-9a62d8f514c0
Audiohook-Correlation-Id: e160e428-53e2-487c-977d-96989bf5c99d
X-API-KEY: SGVsbG8sIEkgYW0gdGhlIEFQSSBrZXkh
Signature: sig1=:NZBwyBHRRyRoeLqy1IzOa9VYBuI8TgMFt2GRDkDuJh4=:
Signature-Input: sig1=("@request-target" "@authority" "audiohook-organization-id" "audiohook-session-id" "audiohook-correlation-id" "x-api-key");` +
		`keyid="SGVsbG8sIEkgYW0gdGhlIEFQSSBrZXkh";nonce="VGhpc0lzQVVuaXF1ZU5vbmNl";alg="hmac-sha256";created=1641013200;expires=3282026430`
)

func TestGenesyssOwnExample(t *testing.T) {
	for _, test := range []struct {
		address, old, changed string
		public                socketcall.PublicURL
		late                  int64
		want                  string
	}{
		{},
		{late: 30},
		{late: -30},
		{address: "AudioHook.example.com:443/api/v1/voicebiometrics/ws"},
		{address: "inner:8080/voicebiometrics/ws", public: "wss://audiohook.example.com/api/v1/"},
		{public: "wss://other.example.com", want: "does not match"},
		{address: exampleAddress + "?language=fr", want: "does not match"},
		{address: "audiohook.example.com:8443/api/v1/voicebiometrics/ws", want: "does not match"},
		{old: "30b0e395", changed: "30b0e396", want: "does not match"},
		{old: "NZBw", changed: "NZBx", want: "does not match"},
		{late: 31, want: "clock"},
		{late: -31, want: "clock"},
		{old: "3282026430", changed: "1641013199", want: "clock"},
		{old: ";created=1641013200", want: "clock"},
		{old: ` "audiohook-session-id"`, want: "must cover"},
		{old: "hmac-sha256", changed: "none", want: "alg"},
		{old: "KEY: SGVs", changed: "KEY: sGVs", want: "not among"},
		{old: `keyid="SGVs`, changed: `keyid="sGVs`, want: "keyid"},
		{old: "VGhpc0lz", want: "nonce"},
		{old: "Signature-Input", changed: "Other", want: "no signature"},
		{old: "sig1=(", changed: "sig1=((", want: "no signature"},
		{old: "sig1=:", changed: "sig2=:", want: "do not go together"},
		{old: "sig1=(", changed: "sig1=1, other=(", want: "do not go together"},
	} {
		r := httptest.NewRequest(http.MethodGet, "http://"+cmp.Or(test.address, exampleAddress), nil)
		for line := range strings.SplitSeq(strings.Replace(exampleHeader, test.old, test.changed, 1), "\n") {
			name, value, _ := strings.Cut(line, ": ")
			r.Header.Set(name, value)
		}
		_, err := Config{credentials, test.public}.verify(r, time.Unix(exampleCreated+test.late, 0))
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}

func TestCheck(t *testing.T) {
	for want, config := range map[string]Config{
		"":                             {credentials, "wss://voice.example.com"},
		"public_url":                   {credentials, "https://voice.example.com"},
		"credentials":                  {PublicURL: "wss://voice.example.com"},
		"credentials[0].api_key":       {Credentials: []Credential{{"", genesys.ClientSecret}}},
		"credentials[1].api_key":       {Credentials: []Credential{credentials[0], credentials[0]}},
		"credentials[0].client_secret": {Credentials: []Credential{{"key", "a secret that is not in base64"}}},
		"credentials[1].client_secret": {Credentials: []Credential{credentials[0], {"key", ""}}},
	} {
		got := ""
		if config.Check(func(path, _ string) { got += path }); got != want {
			t.Errorf("%+v: got %q", config, got)
		}
	}
}
