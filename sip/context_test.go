package sip

import (
	"regexp"
	"strings"
	"testing"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// contextOf returns the start context of an INVITE with some headers, if it parses.
func contextOf(headers string) map[string]string {
	parsed, err := sipgo.ParseMessage([]byte("INVITE sip:agent@host SIP/2.0\r\nFrom: Ada <sip:2025550143@host>\r\nTo: <sip:agent@host>\r\nCall-ID: 1\r\n" + headers + "\r\n\r\n"))
	if err != nil {
		return nil
	}
	return newOffer(&transport.Request{Request: parsed.(*sipgo.Request)}, &trunk{headers: []string{"X-*"}}, "US").Context
}

func TestStartContext(t *testing.T) {
	for _, test := range []struct{ headers, name, want string }{
		{"Privacy: none", "caller_name", "Ada"},
		{"Privacy: header;id", "caller_name", ""},
		{"P-Asserted-Identity: <sip:Anonymous@anonymous.invalid>", "caller", ""},
		{"P-Asserted-Identity: <tel:+266696687>", "caller", ""},
		{"P-Asserted-Identity: <sip:7378742833@host;user=phone>", "caller_withheld", "true"},
		{"P-Asserted-Identity: <sip:0000000000@host>", "caller", ""},
		{"P-Asserted-Identity: \"Anonymous\" <sip:2025550100@host>", "caller", ""},
		{"P-Asserted-Identity: <sip:2025550100@anonymous.invalid>", "caller", ""},
		{"P-Asserted-Identity: \"Unknown\" <sip:2025550100@host>", "caller", "+12025550100"},
		{"Remote-Party-ID: <sip:2025550100@host>;privacy=uri-network", "caller", ""},
		{"Privacy: critical\r\nPrivacy: id", "caller", ""},
		{"Diversion: <sip:+266696687@host>", "diverted_from", ""},
		{"Diversion: <sip:2025550111@host>;privacy=full", "diverted_from", ""},
		{"History-Info: <sip:2025550111@host?Privacy=history>, <sip:agent@host>", "diverted_from", ""},
		{"User-to-User: 342342ef34;encoding=hex", "user_to_user", "342342ef34"},
		{"User-to-User: \"00613d31\", 00623d32", "uui_b", "2"},
		{"User-to-User: 0063616c6c65723d78", "caller", "+12025550143"},
		{"X-Note: a\nb\x00\xffc", "x_note", "abc"},
		{"X-Note: " + strings.Repeat("a", maxContextBytes+1), "x_note", ""},
	} {
		if got := contextOf(test.headers); got == nil || got[test.name] != test.want {
			t.Errorf("%q gives %v, want %s=%q", test.headers, got, test.name, test.want)
		}
	}
}

func TestEndContextKeepsWholePairsAndTheConversation(t *testing.T) {
	id := strings.Repeat("c", 60)
	text, left := packPairs(map[string]string{"conversation": id, "intent": "a;b", "empty": "", "summary": strings.Repeat("s", 50)}, false)
	if text != "conversation="+id+";intent=a%3Bb" || len(left) != 1 || left[0] != "summary" {
		t.Errorf("packed %q, left %v", text, left)
	}
}

var (
	safeName       = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	safeUserToUser = regexp.MustCompile(`^(00([0-9a-f]{2}){1,128};encoding=hex|"[ !#-\[\]-~]{1,128}";encoding=ascii|)$`)
)

func FuzzStartContext(f *testing.F) {
	f.Add("Diversion: \"a\\\"\" <sip:1@h>;reason=x, <tel:2>\r\nUser-to-User: 00613d31\r\nX-A: b")
	f.Add("P-Asserted-Identity: \"<\" <sip:+1;verstat=x@h?a>\r\nHistory-Info: <a:b>,<c:d>")
	f.Fuzz(func(t *testing.T, headers string) {
		for name, value := range contextOf(headers) {
			if !safeName.MatchString(name) || value != printable(value) {
				t.Errorf("%q=%q", name, value)
			}
		}
	})
}

func FuzzEndContext(f *testing.F) {
	f.Add("a\r\nX-Evil: 1", true)
	f.Add(`">;x=%41\ é`, true)
	f.Add("退款;=?&", false)
	f.Fuzz(func(t *testing.T, value string, ascii bool) {
		text, left := packPairs(map[string]string{"note": value}, ascii)
		header := UserToUser{Encoding: map[bool]string{true: "ascii"}[ascii]}.encode(text)
		if !safeUserToUser.MatchString(header) || strings.ContainsAny(escape(header), `;?&=<>" ,`) || unescape(escape(header)) != header {
			t.Fatalf("unsafe: %q", header)
		}
		want := printable(strings.Join(strings.Fields(value), " "))
		if got := contextOf("User-to-User: " + header)["uui_note"]; left == nil && got != want {
			t.Errorf("%q came back as %q", want, got)
		}
	})
}

func FuzzInfo(f *testing.F) {
	for _, body := range []string{"Signal=5\r\nDuration=160", "Duration=1\nsignal = d", "11", "Signal=16", "Signal="} {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if key, ok := infoKey(body); ok && !strings.ContainsRune(keypad, rune(key)) {
			t.Errorf("key %q", key)
		}
	})
}
