package azure

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"trunkline/internal/failover"
	"trunkline/stt"
)

type object = map[string]any

// newID returns a UUID without the dashes, which Azure refuses.
func newID() string {
	id := uuid.New()
	return hex.EncodeToString(id[:])
}

func headers(path, requestID, contentType string) string {
	text := "Path: " + path + "\r\nX-RequestId: " + requestID + "\r\nX-Timestamp: " + time.Now().UTC().Format("2006-01-02T15:04:05.000Z") + "\r\n"
	if contentType != "" {
		text += "Content-Type: " + contentType + "\r\n"
	}
	return text
}

func textMessage(path, requestID string, body object) []byte {
	text, _ := json.Marshal(body) // plain data cannot fail
	return append([]byte(headers(path, requestID, "application/json")+"\r\n"), text...)
}

func audioMessage(requestID, contentType string, audio []byte) []byte {
	head := headers("audio", requestID, contentType)
	message := binary.BigEndian.AppendUint16(make([]byte, 0, 2+len(head)+len(audio)), uint16(len(head)))
	return append(append(message, head...), audio...)
}

// reply is a message from the server, with its path and request id in lower case.
type reply struct {
	path, requestID, body string
}

func parseReply(message []byte) (reply, error) {
	head, body, _ := strings.Cut(string(message), "\r\n\r\n")
	r := reply{body: body}
	for line := range strings.Lines(strings.ToLower(head)) {
		switch name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) {
		case "path":
			r.path = strings.TrimSpace(value)
		case "x-requestid":
			r.requestID = strings.TrimSpace(value)
		}
	}
	if r.path == "" {
		return r, errors.New("a message has no path")
	}
	return r, nil
}

// tick is the unit of Azure's times, which count from the start of the turn.
const tick = 100 * time.Nanosecond

// result is the body of a hypothesis, a phrase or the end of speech.
type result struct {
	RecognitionStatus string
	Text              string // of a hypothesis
	DisplayText       string
	NBest             []struct{ Display string }
	Offset, Duration  int64
}

func (r result) end() time.Duration { return time.Duration(r.Offset+r.Duration) * tick }

func (r result) transcripts(alternatives bool) (best string, others stt.Alternatives) {
	if len(r.NBest) == 0 {
		return r.DisplayText, others
	}
	for n, other := range r.NBest[1:] {
		if alternatives && n < len(others) {
			others[n] = other.Display
		}
	}
	return r.NBest[0].Display, others
}

// statusError is the status of a phrase that reports a fault.
type statusError string

func (s statusError) Error() string { return fmt.Sprintf("recognition status %.40s", string(s)) }

// Advice implements [failover.Adviser].
func (s statusError) Advice() failover.Advice {
	return failover.Advice{Final: s == "BadRequest" || s == "Forbidden", Down: s == "Forbidden"}
}
