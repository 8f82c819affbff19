package sim

import (
	"bytes"
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

// The simulated number's id, and its app's secret. Its access token is Key.
const (
	WhatsAppNumber = "106540352242922"
	WhatsAppSecret = "the-apps-secret"
)

// WhatsApp simulates Meta's Cloud API for one number. Refuse and RateLimit are its faults.
type WhatsApp struct {
	network[WhatsAppMessage]
	heard map[string]time.Time // guarded by mu
}

// WhatsAppMessage is a request to send one.
type WhatsAppMessage struct {
	ID                  string `json:"-"`
	Product             string `json:"messaging_product"`
	To, Recipient, Type string
	Tag                 string `json:"biz_opaque_callback_data"`

	Text                          struct{ Body string }
	Template                      struct{ Name string }
	Image, Video, Audio, Document *struct{ ID, Link, Caption, Filename string }
	Interactive                   struct {
		Type                 string
		Header, Body, Footer struct{ Type, Text string }
		Action               struct {
			Button   string
			Buttons  []struct{ Reply WhatsAppChoice }
			Sections []struct {
				Title string
				Rows  []WhatsAppChoice
			}
		}
	}
}

// WhatsAppChoice is a button or a row.
type WhatsAppChoice struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
}

// NewWhatsApp starts the simulator.
func NewWhatsApp(t testing.TB) *WhatsApp {
	wa, mux := &WhatsApp{heard: map[string]time.Time{}}, http.NewServeMux()
	mux.HandleFunc("POST /v24.0/"+WhatsAppNumber+"/messages", wa.send)
	mux.HandleFunc("POST /v24.0/"+WhatsAppNumber+"/media", wa.upload)
	mux.HandleFunc("GET /v24.0/{id}", func(w http.ResponseWriter, r *http.Request) {
		switch id := r.PathValue("id"); {
		case id == WhatsAppNumber:
			writeJSON(w, map[string]string{"id": id, "display_phone_number": "+1 202-555-0100"})
		case wa.File(id) != nil:
			writeJSON(w, map[string]string{"id": id, "url": "http://" + r.Host + "/attachments/" + id})
		default:
			refuseAsMeta(w, 100)
		}
	})
	mux.HandleFunc("GET /attachments/{id}", wa.serveFile)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		wa.requests.Add(1)
		switch {
		case r.Header.Get("Authorization") != "Bearer "+Key:
			refuseAsMeta(w, 190)
		case wa.failing(RateLimit):
			refuseAsMeta(w, 130429)
		case wa.failing(Refuse):
			refuseAsMeta(w, 131016)
		default:
			mux.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	wa.URL = server.URL + "/v24.0"
	return wa
}

// refuseAsMeta gives every error the same status, since only the code may be relied on.
func refuseAsMeta(w http.ResponseWriter, code int) {
	w.WriteHeader(http.StatusBadRequest)
	writeJSON(w, map[string]any{"error": map[string]any{"message": "refused", "type": "OAuthException", "code": code}})
}

func (wa *WhatsApp) send(w http.ResponseWriter, r *http.Request) {
	var m WhatsAppMessage
	if json.NewDecoder(r.Body).Decode(&m) != nil || !wa.valid(m) {
		refuseAsMeta(w, 100)
		return
	}
	wa.mu.Lock()
	heard := wa.heard[m.To+m.Recipient]
	wa.mu.Unlock()
	if m.Type != "template" && time.Since(heard) > 24*time.Hour {
		refuseAsMeta(w, 131047)
		return
	}
	m.ID = "wamid." + rand.Text()
	wa.keep(m.To+m.Recipient, m)
	writeJSON(w, map[string]any{"messaging_product": "whatsapp", "messages": []any{map[string]string{"id": m.ID}}})
}

func hasLength(text string, least, most int) bool {
	n := utf8.RuneCountInString(text)
	return least <= n && n <= most
}

func (wa *WhatsApp) valid(m WhatsAppMessage) bool {
	if m.Product != "whatsapp" || strings.HasPrefix(m.To, "+") == (m.Recipient != "") || !hasLength(m.Tag, 0, 512) {
		return false
	}
	switch m.Type {
	case "text":
		return hasLength(m.Text.Body, 1, 4096)
	case "template":
		return m.Template.Name != ""
	case "interactive":
		return validChoices(m)
	case "image", "video", "audio", "document":
		media := cmp.Or(m.Image, m.Video, m.Audio, m.Document)
		return media != nil && (wa.File(media.ID) != nil) != (media.Link != "") && hasLength(media.Caption, 0, 1024) && (m.Audio == nil || media.Caption == "")
	}
	return false
}

func validChoices(m WhatsAppMessage) bool {
	in, seen := m.Interactive, map[string]bool{}
	fresh := func(name string) bool {
		defer func() { seen[name] = true }()
		return !seen[name]
	}
	valid := hasLength(in.Header.Text, 0, 60) && hasLength(in.Footer.Text, 0, 60)
	if in.Type == "button" {
		for _, button := range in.Action.Buttons {
			c := button.Reply
			valid = valid && hasLength(c.Title, 1, 20) && hasLength(c.ID, 1, 256) && c.Description == "" && fresh("id "+c.ID) && fresh("title "+c.Title)
		}
		return valid && hasLength(in.Body.Text, 1, 1024) && len(in.Action.Buttons) >= 1 && len(in.Action.Buttons) <= 3
	}
	for _, section := range in.Action.Sections {
		valid = valid && hasLength(section.Title, min(1, len(in.Action.Sections)-1), 24)
		for _, c := range section.Rows {
			valid = valid && hasLength(c.Title, 1, 24) && hasLength(c.ID, 1, 200) && hasLength(c.Description, 0, 72) && fresh(c.ID)
		}
	}
	return valid && in.Type == "list" && cmp.Or(in.Header.Type, "text") == "text" && hasLength(in.Body.Text, 1, 4096) && hasLength(in.Action.Button, 1, 20) && len(seen) >= 1 && len(seen) <= 10
}

func (wa *WhatsApp) upload(w http.ResponseWriter, r *http.Request) {
	file, header, err := r.FormFile("file")
	if err != nil || r.FormValue("messaging_product") != "whatsapp" || header.Header.Get("Content-Type") != r.FormValue("type") {
		refuseAsMeta(w, 100)
		return
	}
	content, _ := io.ReadAll(file)
	writeJSON(w, map[string]string{"id": wa.addFile(content)})
}

// AddFile gives Meta a file from a phone, and returns its id.
func (wa *WhatsApp) AddFile(content []byte) string { return wa.addFile(content) }

// Message returns the value with which Meta announces a message, and opens its sender's window. from is a number with its +, or a user's id.
func (wa *WhatsApp) Message(from string, sent time.Time, kind string, content any) map[string]any {
	wa.mu.Lock()
	defer wa.mu.Unlock()
	if sent.After(wa.heard[from]) {
		wa.heard[from] = sent
	}
	message := map[string]any{"id": "wamid." + rand.Text(), "timestamp": fmt.Sprint(sent.Unix()), "type": kind, kind: content, "from_user_id": from}
	contact := map[string]any{"profile": map[string]string{"name": "Ann"}, "user_id": from}
	if digits, isNumber := strings.CutPrefix(from, "+"); isNumber {
		message["from"], message["from_user_id"], contact["wa_id"], contact["user_id"] = digits, "US."+digits, digits, "US."+digits
	}
	return map[string]any{"contacts": []any{contact}, "messages": []any{message}}
}

// Failure returns the value with which Meta says that a message was not delivered.
func (wa *WhatsApp) Failure(sent WhatsAppMessage, code int) map[string]any {
	return map[string]any{"statuses": []any{map[string]any{
		"id": sent.ID, "status": "failed", "timestamp": fmt.Sprint(time.Now().Unix()), "recipient_id": strings.TrimPrefix(sent.To, "+"),
		"biz_opaque_callback_data": sent.Tag, "errors": []any{map[string]any{"code": code}},
	}}}
}

// SignedByMeta returns the request that brings some values to a webhook.
func SignedByMeta(address string, values ...map[string]any) *http.Request {
	var changes []any
	for _, value := range values {
		value["messaging_product"], value["metadata"] = "whatsapp", map[string]string{"phone_number_id": WhatsAppNumber}
		changes = append(changes, map[string]any{"field": "messages", "value": value})
	}
	body, _ := json.Marshal(map[string]any{"object": "whatsapp_business_account", "entry": []any{map[string]any{"id": "1", "changes": changes}}})
	mac := hmac.New(sha256.New, []byte(WhatsAppSecret))
	mac.Write(body)
	request, _ := http.NewRequest(http.MethodPost, address, bytes.NewReader(body)) // the address is a test's own
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Hub-Signature-256", "sha256="+hex.EncodeToString(mac.Sum(nil)))
	return request
}
