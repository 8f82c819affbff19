package widget

import (
	"encoding/json"
	"net/http"
	"time"

	"trunkline/conversation"
	"trunkline/web/access"
)

// Introduce answers with what the widget shows of an agent before there is a chat.
// It adds the gateway's time in Unix milliseconds, by which the widget knows that a signature has expired.
func Introduce(w http.ResponseWriter, visit access.Visit) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(struct { // it fails only if the visitor has gone
		conversation.Introduction
		Now int64 `json:"now"`
	}{visit.Host.Introduce(visit.Agent, visit.Request.URL.Query().Get("language")), time.Now().UnixMilli()})
}
