package sms

import (
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

// The signatures are from the tests of Twilio's Go library.
func TestTwiliosOwnSignaturesAreAccepted(t *testing.T) {
	form := url.Values{"CallSid": {"CA1234567890ABCDE"}, "Caller": {"+14158675309"}, "Digits": {"1234"}, "From": {"+14158675309"}, "To": {"+18005551212"}}
	for signature, want := range map[string]bool{"RSOYDt4T1cUTdK1PDd93/VVr8B8=": true, "kvajT1Ptam85bY51eRf/AJRuM3w=": true, "RSOYDt4T1cUTdK1PDd93/VVr8C8=": false, "": false} {
		for _, public := range []string{"https://mycompany.com", "https://mycompany.com:443"} {
			r := httptest.NewRequest("POST", "/myapp.php?foo=1&bar=2", strings.NewReader(""))
			r.PostForm = form
			r.Header.Set("X-Twilio-Signature", signature)
			if got := (&twilio{Config: Config{AuthToken: "12345", PublicURL: public}}).signed(r); got != want {
				t.Errorf("%q at %s: got %v", signature, public, got)
			}
		}
	}
}
