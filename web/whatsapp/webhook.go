package whatsapp

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"

	"trunkline/internal/refusal"
	"trunkline/messaging"
)

const (
	webhookPath = "/v1/agents/{id}/whatsapp"
	maxBody     = 4 << 20 // Meta's limit is 3 MB
)

// Mount adds the webhook.
func Mount(mux *http.ServeMux, s *messaging.Service) {
	handle := func(pattern string, serve func([]*messaging.Line, http.ResponseWriter, *http.Request) error) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			err := refusal.New(refusal.NotFound, "this agent has no number under whatsapp in the deployment file")
			if lines := s.Lines(messaging.WhatsApp, r.PathValue("id")); len(lines) > 0 {
				err = serve(lines, w, r)
			}
			if err != nil {
				status, message := refusal.Explain(err)
				http.Error(w, message, status)
			}
		})
	}
	handle("GET "+webhookPath, verify)
	handle("POST "+webhookPath, func(lines []*messaging.Line, w http.ResponseWriter, r *http.Request) error {
		return receive(s, lines, w, r)
	})
}

// verify answers the request with which Meta registers the webhook.
func verify(lines []*messaging.Line, w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	known := slices.ContainsFunc(lines, func(l *messaging.Line) bool {
		return hmac.Equal([]byte(query.Get("hub.verify_token")), []byte(l.Carrier.(*cloud).VerifyToken))
	})
	if !known || query.Get("hub.mode") != "subscribe" {
		return refusal.New(refusal.Forbidden, "hub.verify_token is wrong")
	}
	w.Header().Set("Content-Type", "text/plain")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	_, _ = io.WriteString(w, query.Get("hub.challenge")) // fails only if Meta has gone
	return nil
}

// receive stores a request's messages. An app has one webhook for all its numbers, so they may be for any agent's line that has the app's secret.
func receive(s *messaging.Service, own []*messaging.Line, w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		return refusal.New(refusal.TooLarge, "the body must arrive whole, and have at most %d MB", maxBody>>20)
	}
	i := slices.IndexFunc(own, func(l *messaging.Line) bool {
		return hmac.Equal([]byte(r.Header.Get("X-Hub-Signature-256")), []byte(sign(l.Carrier.(*cloud).AppSecret, body)))
	})
	if i < 0 {
		s.Count(own[0], messaging.Unsigned)
		return refusal.New(refusal.Forbidden, "X-Hub-Signature-256 is wrong; check app_secret")
	}
	// A field of an unexpected type is left empty. To refuse the request would lose its other messages.
	var n notification
	if err := json.Unmarshal(body, &n); err != nil && !errors.As(err, new(*json.UnmarshalTypeError)) {
		return refusal.New(refusal.Malformed, "the body is not JSON")
	}
	for _, line := range s.Lines(messaging.WhatsApp, "") {
		if line.Carrier.(*cloud).AppSecret != own[i].Carrier.(*cloud).AppSecret {
			continue
		}
		if err := s.Accept(line, n.messagesFor(line.Address)...); err != nil {
			return err
		}
	}
	return nil
}

func sign(secret string, body []byte) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(body)
	return "sha256=" + hex.EncodeToString(mac.Sum(nil))
}
