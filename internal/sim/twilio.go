package sim

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha1"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

// TwilioAccount is the simulated account's SID. Its auth token is Key.
const TwilioAccount = "AC00000000000000000000000000000001"

// Twilio simulates Programmable Messaging for one number. Refuse and RateLimit are its faults.
type Twilio struct {
	network[url.Values]
	Number string
	// Webhook is the address that Twilio has for the number.
	Webhook string

	stopped map[string]bool // guarded by mu
}

// NewTwilio starts the simulator.
func NewTwilio(t testing.TB, number string) *Twilio {
	tw := &Twilio{Number: number, stopped: map[string]bool{}}
	account, mux := "/2010-04-01/Accounts/"+TwilioAccount, http.NewServeMux()
	mux.HandleFunc("POST "+account+"/Messages.json", tw.guard(tw.create))
	mux.HandleFunc("GET "+account+"/IncomingPhoneNumbers.json", tw.guard(func(w http.ResponseWriter, r *http.Request) {
		numbers := []any{}
		if r.FormValue("PhoneNumber") == tw.Number {
			numbers = append(numbers, map[string]string{"phone_number": tw.Number, "sms_url": tw.Webhook})
		}
		writeJSON(w, map[string]any{"incoming_phone_numbers": numbers})
	}))
	mux.HandleFunc("GET "+account+"/Messages/{message}/Media/{id}", tw.guard(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/store/"+r.PathValue("id"), http.StatusTemporaryRedirect)
	}))
	mux.HandleFunc("GET /store/{id}", tw.serveFile)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	tw.URL = server.URL
	return tw
}

func refuseAsTwilio(w http.ResponseWriter, status, code int, message string) {
	w.WriteHeader(status)
	writeJSON(w, map[string]any{"code": code, "message": message, "status": status})
}

func (tw *Twilio) guard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		tw.requests.Add(1)
		switch user, password, _ := r.BasicAuth(); {
		case user != TwilioAccount || password != Key:
			refuseAsTwilio(w, http.StatusUnauthorized, 20003, "Authenticate")
		case tw.failing(RateLimit):
			refuseAsTwilio(w, http.StatusTooManyRequests, 20429, "Too Many Requests")
		case tw.failing(Refuse):
			refuseAsTwilio(w, http.StatusInternalServerError, 20500, "Internal Server Error")
		default:
			next(w, r)
		}
	}
}

func (tw *Twilio) create(w http.ResponseWriter, r *http.Request) {
	_ = r.ParseForm() // a form that cannot be read lacks To
	form, to := r.PostForm, r.PostForm.Get("To")
	callback, err := url.Parse(form.Get("StatusCallback"))
	tw.mu.Lock()
	stopped := tw.stopped[to]
	tw.mu.Unlock()
	var code int
	switch {
	case !strings.HasPrefix(to, "+"):
		code = 21211
	case form.Get("From") != tw.Number:
		code = 21606
	case form.Get("Body") == "" && !form.Has("MediaUrl"):
		code = 21602
	case utf8.RuneCountInString(form.Get("Body")) > 1600:
		code = 21617
	case err != nil || strings.Contains(callback.Host, "_"):
		code = 21609
	case stopped:
		code = 21610
	}
	if code != 0 {
		refuseAsTwilio(w, http.StatusBadRequest, code, "The message to "+to+" is not valid")
		return
	}
	form.Set("sid", "SM"+rand.Text())
	tw.keep(to, form)
	w.WriteHeader(http.StatusCreated)
	writeJSON(w, map[string]any{"sid": form.Get("sid"), "status": "queued", "num_segments": "1", "error_code": nil})
}

// Text returns the form with which Twilio announces a message from a phone. It acts on opt-out words as Twilio does.
func (tw *Twilio) Text(from, body string, files ...[]byte) url.Values {
	sid := "SM" + rand.Text()
	form := url.Values{
		"MessageSid": {sid}, "SmsSid": {sid}, "AccountSid": {TwilioAccount}, "From": {from}, "To": {tw.Number}, "Body": {body},
		"NumMedia": {strconv.Itoa(len(files))}, "SmsStatus": {"received"}, "FromCity": {""}, "ApiVersion": {"2010-04-01"},
	}
	for i, content := range files {
		form.Set(fmt.Sprint("MediaUrl", i), fmt.Sprintf("%s/2010-04-01/Accounts/%s/Messages/%s/Media/%s", tw.URL, TwilioAccount, sid, tw.addFile(content)))
	}
	tw.mu.Lock()
	defer tw.mu.Unlock()
	switch strings.ToUpper(body) {
	case "STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT":
		tw.stopped[from] = true
	case "START", "UNSTOP", "YES":
		delete(tw.stopped, from)
	}
	return form
}

// Report returns the address and the form of a status callback for a message that was sent.
func (tw *Twilio) Report(sent url.Values, status, code string) (address string, form url.Values) {
	return sent.Get("StatusCallback"), url.Values{"MessageSid": {sent.Get("sid")}, "MessageStatus": {status}, "ErrorCode": {code}, "To": {sent.Get("To")}, "From": {tw.Number}}
}

// SignedByTwilio returns the request that Twilio would make to a public address, but sent to a host behind that.
func SignedByTwilio(public, host string, form url.Values) *http.Request {
	public, _, _ = strings.Cut(public, "#")
	mac := hmac.New(sha1.New, []byte(Key))
	mac.Write([]byte(public))
	for _, name := range slices.Sorted(maps.Keys(form)) {
		mac.Write([]byte(name + form.Get(name)))
	}
	address, _ := url.Parse(public) // it is a test's own
	request, _ := http.NewRequest(http.MethodPost, "http://"+host+address.RequestURI(), strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("X-Twilio-Signature", base64.StdEncoding.EncodeToString(mac.Sum(nil)))
	return request
}
