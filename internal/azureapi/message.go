package azureapi

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"
	"time"
)

// Tick is the unit of Azure's times, which count from the start of a request's audio.
const Tick = 100 * time.Nanosecond

func headers(path, requestID, contentType string) string {
	text := "Path: " + path + "\r\nX-RequestId: " + requestID + "\r\nX-Timestamp: " + time.Now().UTC().Format("2006-01-02T15:04:05.000Z") + "\r\n"
	if contentType != "" {
		text += "Content-Type: " + contentType + "\r\n"
	}
	return text
}

// Text returns a text message.
func Text(path, requestID, contentType string, body []byte) []byte {
	return append([]byte(headers(path, requestID, contentType)+"\r\n"), body...)
}

// JSON returns a text message whose body is plain data.
func JSON(path, requestID string, body any) []byte {
	text, _ := json.Marshal(body) // plain data cannot fail
	return Text(path, requestID, "application/json", text)
}

// Audio returns a binary message. contentType may be empty.
func Audio(requestID, contentType string, audio []byte) []byte {
	head := headers("audio", requestID, contentType)
	message := binary.BigEndian.AppendUint16(make([]byte, 0, 2+len(head)+len(audio)), uint16(len(head)))
	return append(append(message, head...), audio...)
}

// Message is one that has been read. Its path and request id are in lower case.
type Message struct {
	Path, RequestID string
	Body            []byte // a part of the data that was parsed
}

// Parse reads a message of either kind. A text one starts with a header's name, and
// a binary one with the length of its headers, whose first byte is too small for a letter.
func Parse(data []byte) (Message, error) {
	var head []byte
	var m Message
	if len(data) >= 2 && data[0] < 'A' {
		end := 2 + int(binary.BigEndian.Uint16(data))
		if end > len(data) {
			return m, errors.New("a message is shorter than its headers")
		}
		head, m.Body = data[2:end], data[end:]
	} else {
		head, m.Body, _ = bytes.Cut(data, []byte("\r\n\r\n"))
	}
	for line := range strings.Lines(strings.ToLower(string(head))) {
		name, value, _ := strings.Cut(line, ":")
		switch strings.TrimSpace(name) {
		case "path":
			m.Path = strings.TrimSpace(value)
		case "x-requestid":
			m.RequestID = strings.TrimSpace(value)
		}
	}
	if m.Path == "" {
		return m, errors.New("a message has no path")
	}
	return m, nil
}
