package sip

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxUserToUser is what ISDN carries after the discriminator (RFC 7434).
const maxUserToUser = 128

// readUserToUser adds User-to-User data (RFC 7433), and each name=value pair in it.
func (in inviteReader) readUserToUser() {
	r, context := in.invite, in.context
	for _, name := range []string{in.trunk.UserToUser.header(), "User-to-User", "X-User-to-User", "X-UserToUser"} {
		for _, value := range list(r, name) {
			text := decodeUserToUser(value)
			context.set("user_to_user", text)
			for pair := range strings.SplitSeq(text, ";") {
				if key, value, ok := strings.Cut(pair, "="); ok && headerName.MatchString(key) {
					context.set("uui_"+key, unescape(value))
				}
			}
		}
	}
}

// decodeUserToUser returns a value's text. Data that is not text stays in hex.
func decodeUserToUser(value string) string {
	written, params := cutParams(value)
	written = unquote(written)
	data, err := hex.DecodeString(written)
	if err != nil || !strings.EqualFold(cmp.Or(params["encoding"], "hex"), "hex") {
		return written
	}
	if len(data) > 0 && data[0] < ' ' {
		data = data[1:] // the discriminator
	}
	if text := string(data); printable(text) == text {
		return text
	}
	return written
}

func (u UserToUser) header() string { return cmp.Or(u.Header, "User-to-User") }

// endContext returns the header that carries an end context over the call's
// trunk. The value is empty if there is nothing to send.
func (c *call) endContext(values map[string]string) (name, value string) {
	format := c.trunk.UserToUser
	text, left := packPairs(values, format.Encoding == "ascii")
	if len(left) > 0 {
		c.log(slog.LevelInfo, "some end context does not fit in User-to-User", "left_out", left)
	}
	return format.header(), format.encode(text)
}

func (u UserToUser) encode(text string) string {
	discriminator := cmp.Or(u.Discriminator, "00")
	switch {
	case text == "":
		return ""
	case u.Encoding == "ascii":
		return `"` + text + `";encoding=ascii`
	case discriminator == "none":
		discriminator = ""
	}
	return discriminator + hex.EncodeToString([]byte(text)) + ";encoding=hex"
}

// packPairs writes as many whole pairs as fit, as "name=value;name=value", and
// returns the names of the others. The conversation's id goes first, because it
// finds all the rest, and then the shortest.
func packPairs(values map[string]string, ascii bool) (text string, left []string) {
	rank := func(name string) int {
		if name == "conversation" || name == "conversation_id" {
			return 0
		}
		return len(name) + len(values[name])
	}
	byRank := func(a, b string) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(values), byRank) {
		if values[name] == "" {
			continue
		}
		longer := strings.TrimPrefix(text+";"+escapePair(name, ascii)+"="+escapePair(values[name], ascii), ";")
		if len(longer) > maxUserToUser {
			left = append(left, name)
		} else {
			text = longer
		}
	}
	return text, left
}

// escapePair percent-encodes what could end a pair, a quoted string or a header.
func escapePair(text string, ascii bool) string {
	var escaped strings.Builder
	for _, r := range printable(strings.Join(strings.Fields(text), " ")) {
		if !strings.ContainsRune(`%;="\`, r) && (!ascii || r < utf8.RuneSelf) {
			escaped.WriteRune(r)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&escaped, "%%%02X", b)
		}
	}
	return escaped.String()
}
