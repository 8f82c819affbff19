package sms

import (
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"trunkline/internal/refusal"
	"trunkline/messaging"
)

const (
	maxBody  = 64 << 10 // 1,600 characters take at most 19 kB in a form
	maxMedia = 10
)

// Mount adds the webhook, which also takes Twilio's reports on replies, and the files that replies link to.
func Mount(mux *http.ServeMux, s *messaging.Service) {
	mux.HandleFunc("POST /v1/agents/{id}/sms", func(w http.ResponseWriter, r *http.Request) {
		if err := receive(s, w, r); err != nil {
			status, message := refusal.Explain(err)
			http.Error(w, message, status)
			return
		}
		w.Header().Set("Content-Type", "text/xml")
		_, _ = io.WriteString(w, "<Response/>") // fails only if Twilio has gone
	})
	mux.HandleFunc("GET /v1/agents/{id}/sms/files/{conversation}/{file}", func(w http.ResponseWriter, r *http.Request) { serveFile(s, w, r) })
}

func receive(s *messaging.Service, w http.ResponseWriter, r *http.Request) error {
	lines := s.Lines(messaging.SMS, r.PathValue("id"))
	if len(lines) == 0 {
		return refusal.New(refusal.NotFound, "this agent has no number under sms in the deployment file")
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	if err := r.ParseForm(); err != nil {
		return refusal.New(refusal.Malformed, "the body must be a form of at most %d kB", maxBody>>10)
	}
	signed := slices.DeleteFunc(slices.Clone(lines), func(l *messaging.Line) bool { return !l.Carrier.(*twilio).signed(r) })
	if len(signed) == 0 {
		s.Count(lines[0], messaging.Unsigned)
		return refusal.New(refusal.Forbidden, "X-Twilio-Signature is wrong; check auth_token and public_url")
	}
	if query := r.URL.Query(); query.Has("conversation") {
		return takeReport(s, signed, query, r.PostForm)
	}
	line := lineOf(signed, r.PostForm.Get("To"))
	if line == nil || r.PostForm.Get("MessageSid") == "" || r.PostForm.Get("From") == "" {
		return refusal.New(refusal.Invalid, "a message needs MessageSid, From, and one of this agent's numbers as To")
	}
	return s.Accept(line, readMessage(r.PostForm))
}

func lineOf(lines []*messaging.Line, number string) *messaging.Line {
	if i := slices.IndexFunc(lines, func(l *messaging.Line) bool { return l.Address == number }); i >= 0 {
		return lines[i]
	}
	return nil
}

// signed reports whether a request has the account's signature. Twilio signs the address with or without its port.
func (t *twilio) signed(r *http.Request) bool {
	signature, err := base64.StdEncoding.DecodeString(r.Header.Get("X-Twilio-Signature"))
	if err != nil {
		return false
	}
	public, _ := url.Parse(t.PublicURL) // Check has parsed it
	other := strings.TrimSuffix(public.Host, ":"+public.Port())
	if public.Port() == "" {
		other += ":443"
	}
	return slices.ContainsFunc([]string{public.Host, other}, func(host string) bool {
		return hmac.Equal(signature, sign(t.AuthToken, public.Scheme+"://"+host+public.EscapedPath()+r.URL.RequestURI(), r.PostForm))
	})
}

// sign is https://www.twilio.com/docs/usage/security#validating-requests.
func sign(token, address string, form url.Values) []byte {
	signed := []byte(address)
	for _, name := range slices.Sorted(maps.Keys(form)) {
		for _, value := range slices.Compact(slices.Sorted(slices.Values(form[name]))) {
			signed = append(append(signed, name...), value...)
		}
	}
	mac := hmac.New(sha1.New, []byte(token))
	mac.Write(signed)
	return mac.Sum(nil)
}

func readMessage(form url.Values) messaging.Incoming {
	in := messaging.Incoming{ID: form.Get("MessageSid"), Caller: form.Get("From"), Text: strings.TrimSpace(form.Get("Body"))}
	in.Keyword = keyword(form.Get("OptOutType"), in.Text)
	files, _ := strconv.Atoi(form.Get("NumMedia"))
	for i := range min(files, maxMedia) {
		in.Files = append(in.Files, messaging.File{Name: fmt.Sprint("file-", i+1), Source: form.Get(fmt.Sprint("MediaUrl", i))})
	}
	return in
}

// keyword returns what Twilio has made of a message. kind comes only with Advanced Opt-Out, whose words the account chooses.
func keyword(kind, text string) messaging.Keyword {
	switch word := strings.ToUpper(text); {
	case word == "YES":
		return messaging.Restart
	case kind == "STOP", slices.Contains([]string{"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}, word):
		return messaging.Stop
	case kind == "START":
		return messaging.Start
	case word == "START", word == "UNSTOP":
		return messaging.Restart
	case kind == "HELP":
		return messaging.Help
	}
	return ""
}

// takeReport stores a status callback, if it says that a reply has failed. The query is the one that Send gave Twilio.
func takeReport(s *messaging.Service, lines []*messaging.Line, query, form url.Values) error {
	line := lineOf(lines, query.Get("number"))
	if status := form.Get("MessageStatus"); line == nil || status != "failed" && status != "undelivered" {
		return nil
	}
	seq, _ := strconv.Atoi(query.Get("seq"))
	code, _ := strconv.Atoi(form.Get("ErrorCode"))
	receipt := &messaging.Receipt{Conversation: query.Get("conversation"), Seq: seq, Refusal: *explain(code)}
	return s.Accept(line, messaging.Incoming{ID: "failed " + form.Get("MessageSid"), Caller: form.Get("To"), Receipt: receipt})
}
