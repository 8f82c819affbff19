package sms

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"trunkline/conversation/attachment"
	"trunkline/messaging"
)

// linkTime is how long the link to an operator's file works.
const linkTime = 7 * 24 * time.Hour

// link returns the public address of a conversation's file, for Twilio or the caller to fetch.
func (t *twilio) link(conversation, file string) string {
	expires := strconv.FormatInt(time.Now().Add(linkTime).Unix(), 10)
	return fmt.Sprintf("%s/files/%s/%s?expires=%s&key=%s", t.webhook(), conversation, file, expires, t.fileKey(conversation, file, expires))
}

func (t *twilio) fileKey(conversation, file, expires string) string {
	mac := hmac.New(sha256.New, []byte(t.AuthToken))
	fmt.Fprintf(mac, "file %q %q %q", conversation, file, expires)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:18])
}

func serveFile(s *messaging.Service, w http.ResponseWriter, r *http.Request) {
	conversation, file, query := r.PathValue("conversation"), r.PathValue("file"), r.URL.Query()
	signed := slices.ContainsFunc(s.Lines(messaging.SMS, r.PathValue("id")), func(l *messaging.Line) bool {
		return hmac.Equal([]byte(query.Get("key")), []byte(l.Carrier.(*twilio).fileKey(conversation, file, query.Get("expires"))))
	})
	expires, _ := strconv.ParseInt(query.Get("expires"), 10, 64)
	if !signed || time.Now().Unix() > expires || attachment.Serve(w, r, s.Store.Attachments, conversation, file) != nil {
		http.Error(w, "there is no such file, or its link has expired", http.StatusNotFound)
	}
}
