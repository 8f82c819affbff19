package messaging

import (
	"net/http"
	"strings"
	"testing"
)

func TestOnlyAWholeMessageOptsOut(t *testing.T) {
	for text, want := range map[string]Keyword{
		"STOP": Stop, " stop. ": Stop, "Please stop texting me!": Stop, "Don't message me again": Stop, "take me off your list, thanks": Stop,
		"No más mensajes, por favor": Stop, "Start": Start,
		"stop my card": "", "please": "", "how do I unsubscribe?": "", "cancel": "", "start again": "", "don't stop": "", "": "", "Stopp": "",
	} {
		if got := readKeyword(text, nil, []string{"es"}); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOnlyMobilesInTheLinesCountriesAreTexted(t *testing.T) {
	line := &Line{Address: "+447400123456", Texts: &TextLimits{}}
	for caller, want := range map[string]string{
		"+447400654321": "", "+442079460123": "not a mobile", "+449098790000": "not a mobile", "+12025550143": "country", "anonymous": "withheld", "": "withheld", "1001": "withheld",
	} {
		if err := line.mayText(caller); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", caller, err, want)
		}
	}
}

// No request is made: the test looks at what would be sent.
func TestCredentialsStayWithTheVendor(t *testing.T) {
	api := NewAPI("https://api.vendor.example/v1", "Bearer secret", []string{"files.vendor.example"}, []string{".cdn.example", "store.example/vendor/"})
	for address, want := range map[string]string{
		"https://api.vendor.example/a": "Bearer secret", "https://files.vendor.example/a": "Bearer secret",
		"https://eu.cdn.example/a": "", "https://store.example/vendor/a": "",
		"http://files.vendor.example/a": "refused", "https://notcdn.example/a": "refused", "https://store.example/other/a": "refused",
		"https://store.example/vendor/../other/a": "refused", "https://api.vendor.example.other.example/a": "refused",
	} {
		request, _ := http.NewRequest(http.MethodGet, address, nil)
		request.Header.Set("Authorization", "from the request before")
		got := "refused"
		if api.authorise(request) == nil {
			got = request.Header.Get("Authorization")
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}
