package audiohook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"trunkline/conversation/phone"
	"trunkline/internal/sim/genesys"
	"trunkline/media"
	"trunkline/voice"
	"trunkline/web/socketcall"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// site serves a channel whose calls all go to admit.
type site struct {
	*Server
	http.Handler
	t   *testing.T
	url string
}

func newSite(t *testing.T, config *Config, admit phone.Admit) site {
	clock := media.NewClock()
	var running sync.WaitGroup
	running.Go(func() { _ = clock.Run(t.Context()) })
	s := site{t: t, Server: New(clock, slog.New(slog.DiscardHandler))}
	s.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.Authorise(w, r, *config) {
			s.Serve(w, r, "bank", "main", admit)
		}
	})
	web := httptest.NewServer(s.Handler)
	t.Cleanup(func() { web.Close(); running.Wait() })
	s.url = "ws" + strings.TrimPrefix(web.URL, "http") + "/v1/agents/bank/audiohook"
	return s
}

func serving(t *testing.T, serve phone.Serve) site {
	return newSite(t, &Config{Credentials: credentials}, func(phone.Offer) (phone.Serve, error) { return serve, nil })
}

func untilHangUp(ctx context.Context, _ phone.Call) { <-ctx.Done() }

func (s site) dial(options genesys.Options) *genesys.Call {
	s.t.Helper()
	options.URL = s.url
	call, err := genesys.Dial(options)
	if err != nil {
		s.t.Fatal(err)
	}
	return call
}

// result waits for the end of a session in which the server has kept to the rules.
func (s site) result(call *genesys.Call) genesys.Result {
	s.t.Helper()
	result, err := call.Wait()
	if err != nil {
		s.t.Error(err)
	}
	return result
}

func TestLastWordsPlayBeforeTheCallerIsHandedBack(t *testing.T) {
	for _, mute := range []bool{false, true} {
		t.Run(fmt.Sprint("without playback messages: ", mute), func(t *testing.T) {
			t.Parallel()
			words := speech(20)
			s := serving(t, func(ctx context.Context, call phone.Call) {
				voice.Play(ctx, call.Line, words, 0)
				call.HandBack(phone.Ending{Outcome: "escalated", Exit: "handover", Target: "cards", Context: map[string]string{"intent": "lost", "exit": "forged"}})
			})
			call := s.dial(genesys.Options{Mute: mute})
			var heard []byte
			call.Listen(func(audio []byte) { heard = append(heard, audio...) })
			result := s.result(call)
			const want = "completed map[address: exit:handover intent:lost outcome:escalated reason: target:cards]"
			if got := fmt.Sprint(result.Reason, " ", result.Variables); got != want || !bytes.HasPrefix(heard, words) || result.Unplayed > 0 {
				t.Errorf("heard %d bytes; %+v", len(heard), result)
			}
		})
	}
}

func TestKeysAndPausesReachTheConversation(t *testing.T) {
	events := make(chan string, 10)
	s := serving(t, func(ctx context.Context, call phone.Call) {
		events <- fmt.Sprint(<-call.Held)
		events <- fmt.Sprint(<-call.Held)
		events <- string(voice.Play(ctx, call.Line, nil, time.Minute))
		<-ctx.Done()
		events <- context.Cause(ctx).Error()
	})
	call := s.dial(genesys.Options{})
	call.Send("a_later_addition", none{})
	call.Send("error", map[string]any{"code": 429, "message": "Rate limit exceeded", "retryAfter": "PT1S"})
	call.Send("paused", none{})
	got := []string{<-events}
	call.Send("resumed", map[string]string{"start": "PT0S", "discarded": "PT1S"})
	got = append(got, <-events)
	for len(events) == 0 { // until the line has a handler
		call.Press("#")
		time.Sleep(100 * time.Millisecond)
	}
	result, err := call.HangUp()
	if got := strings.Join(append(got, <-events, <-events), ", "); got != "true, false, #, the caller hung up" || err != nil || result.Reason != "" || s.Errors.Load() != 1 {
		t.Errorf("got %s; %+v, %v", got, result, err)
	}
}

func TestTheStartContext(t *testing.T) {
	const conversation = "090eaa2f-72fa-480a-83e0-8667ff89c0ec"
	const shared = "genesys_connector:main genesys_conversation:" + conversation + " tier:gold]"
	for _, test := range []struct{ ani, name, want string }{
		{"tel:+12025550143", "Ann", "+12025550143 map[called:+18005550100 caller:+12025550143 caller_name:Ann "},
		{"sip:+12025550143@10.0.0.1;user=phone", "", "+12025550143 map[called:+18005550100 caller:+12025550143 "},
		{"sip:anonymous@anonymous.invalid", "Ann", " map[called:+18005550100 caller_withheld:true "},
		{"tel:+12025550143", "Private", " map[called:+18005550100 caller_withheld:true "},
		{"", "", " map[called:+18005550100 "},
	} {
		offers := make(chan phone.Offer, 1)
		s := newSite(t, &Config{Credentials: credentials}, func(offer phone.Offer) (phone.Serve, error) {
			offers <- offer
			return nil, phone.ErrUnavailable
		})
		result := s.result(s.dial(genesys.Options{Open: map[string]any{
			"conversationId": conversation, "inputVariables": map[string]string{"tier": "gold"},
			"participant": map[string]string{"id": conversation, "ani": test.ani, "aniName": test.name, "dnis": "tel:+18005550100"},
		}}))
		o := <-offers
		if fmt.Sprint(o.From, " ", o.Context) != test.want+shared || o.ID != conversation || o.To != "+18005550100" || o.Language != "en-us" {
			t.Errorf("%s: got %+v", test.ani, o)
		}
		if result.Reason != "error" || result.Info != "not taking calls now" {
			t.Errorf("a refused call ends with %+v", result)
		}
	}
}

func TestBadSessionsAreToldWhy(t *testing.T) {
	s := serving(t, untilHangUp)
	message := func(id string, seq, serverSeq int, kind, parameters string) string {
		return fmt.Sprintf(`{"version":"2","id":%q,"seq":%d,"serverseq":%d,"position":"PT0S","type":%q,"parameters":%s}`, id, seq, serverSeq, kind, parameters)
	}
	for _, test := range []struct {
		open       map[string]any
		text, want string
	}{
		{open: map[string]any{"organizationId": "090eaa2f-72fa-480a-83e0-8667ff89c0ec"}, want: "unauthorized: organizationId"},
		{open: map[string]any{"media": []any{map[string]any{"type": "audio", "format": "L16", "channels": []string{"external"}, "rate": 8000}}}, want: "error: media must"},
		{open: map[string]any{"inputVariables": map[string]int{"tier": 1}}, want: "error: the parameters of open"},
		{text: "{", want: "error: a message is not one of AudioHook 2"},
		{text: message("SESSION", 5, 1, "ping", "{}"), want: "error: a message has seq 5, and 2 was due"},
		{text: message("SESSION", 2, 9, "ping", "{}"), want: "error: a message's serverseq"},
		{text: message("other", 2, 1, "ping", "{}"), want: "error: a message's id"},
		{text: message("SESSION", 2, 1, "dtmf", `{"digit":5}`), want: "error: the parameters of dtmf"},
	} {
		call := s.dial(genesys.Options{Open: test.open})
		if test.text != "" {
			call.SendText(test.text)
		}
		if result := s.result(call); !strings.HasPrefix(result.Reason+": "+result.Info, test.want) {
			t.Errorf("%+v: got %+v", test, result)
		}
	}
}

func TestOnlyAFreshSignatureGetsASocket(t *testing.T) {
	s := serving(t, untilHangUp)
	if _, err := genesys.Dial(genesys.Options{URL: s.url, Secret: credentials[0].ClientSecret}); err == nil || err.Error() != "401 Unauthorized" {
		t.Errorf("with another's secret: %v", err)
	}
	header, _ := genesys.Sign(s.url, genesys.ClientSecret, "30b0e395-84d3-4570-ac13-9a62d8f514c0")
	r := httptest.NewRequest(http.MethodGet, s.url, nil)
	r.Header = header
	config := Config{Credentials: credentials}
	closed := httptest.NewRecorder()
	if s.Authorise(closed, r, Config{}) || closed.Code != http.StatusNotFound {
		t.Errorf("with no credentials: %d", closed.Code)
	}
	if first, again := s.Authorise(httptest.NewRecorder(), r, config), s.Authorise(httptest.NewRecorder(), r, config); !first || again || s.Refused.Load() != 2 {
		t.Errorf("first %v, again %v, %d refused", first, again, s.Refused.Load())
	}
}

func TestAProbeStartsNoConversation(t *testing.T) {
	config := &Config{Credentials: credentials}
	s := newSite(t, config, func(phone.Offer) (phone.Serve, error) {
		t.Error("the probe was offered as a call")
		return nil, phone.ErrUnavailable
	})
	call := s.dial(genesys.Options{Probe: true})
	for range 60 { // past the first ping
		call.Exchange(silence)
	}
	if result, err := call.HangUp(); err != nil || result.Reason != "" {
		t.Errorf("got %+v, %v", result, err)
	}

	// The doctor's probe, through a proxy that strips a prefix.
	proxy := httptest.NewTLSServer(http.StripPrefix("/voice", s.Handler))
	defer proxy.Close()
	dialer := &websocket.Dialer{TLSClientConfig: proxy.Client().Transport.(*http.Transport).TLSClientConfig}
	public := Config{credentials, socketcall.PublicURL("wss" + strings.TrimPrefix(proxy.URL, "https") + "/voice")}
	*config = public
	if err := public.Probe(t.Context(), dialer, "bank"); err != nil {
		t.Error(err)
	}
	config.PublicURL = ""
	if err := public.Probe(t.Context(), dialer, "bank"); err == nil || !strings.Contains(err.Error(), "401") {
		t.Errorf("with a gateway that does not know of the prefix: %v", err)
	}
	if err := public.Probe(t.Context(), websocket.DefaultDialer, "bank"); !errors.Is(err, ErrUnreachable) {
		t.Errorf("with a certificate that is not trusted: %v", err)
	}
}
