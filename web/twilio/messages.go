package twilio

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"

	"trunkline/web/socketcall"
)

// incoming is any message from Twilio. Each body sits under the name of its event.
type incoming struct {
	Event     string `json:"event"`
	StreamSid string `json:"streamSid"`
	Start     start  `json:"start"`
	Media     struct {
		Track   string `json:"track"`
		Payload []byte `json:"payload"`
	} `json:"media"`
	DTMF struct {
		Digit string `json:"digit"`
	} `json:"dtmf"`
	Mark struct {
		Name string `json:"name"`
	} `json:"mark"`
}

func parse(text []byte) (message incoming, err error) {
	if json.Unmarshal(text, &message) != nil {
		return message, socketcall.ProtocolError("a message is not a Media Streams event in JSON")
	}
	if message.Event == "stop" {
		return message, socketcall.ErrHungUp
	}
	return message, nil
}

// plainAudio appends the caller's audio from a media message that is spelt as
// Twilio spells it. Nearly all messages are, and parse takes ten times as long.
func plainAudio(audio, text []byte) (_ []byte, ok bool) {
	if !bytes.HasPrefix(text, []byte(`{"event":"media",`)) || !bytes.Contains(text, []byte(`"track":"inbound"`)) {
		return audio, false
	}
	_, rest, _ := bytes.Cut(text, []byte(`"payload":"`))
	payload, _, found := bytes.Cut(rest, []byte(`"`))
	audio, err := base64.StdEncoding.AppendDecode(audio, payload)
	return audio, found && err == nil
}

type start struct {
	StreamSid        string            `json:"streamSid"`
	CallSid          string            `json:"callSid"`
	CustomParameters map[string]string `json:"customParameters"`
	MediaFormat      mediaFormat       `json:"mediaFormat"`
}

type mediaFormat struct {
	Encoding   string `json:"encoding"`
	SampleRate int    `json:"sampleRate"`
	Channels   int    `json:"channels"`
}

func (f mediaFormat) check() error {
	if f != (mediaFormat{"audio/x-mulaw", 8000, 1}) {
		return socketcall.ProtocolError("mediaFormat must be audio/x-mulaw at 8000 Hz with one channel")
	}
	return nil
}

// A composer makes one stream's messages. Each is valid until the next.
type composer struct {
	head   int // the length of the opening that all share
	buffer []byte
}

func newComposer(streamSid string) *composer {
	quoted, _ := json.Marshal(streamSid) // a string always marshals
	opening := fmt.Appendf(nil, `{"streamSid":%s,"event":`, quoted)
	return &composer{len(opening), opening}
}

func (c *composer) media(audio []byte) []byte {
	c.buffer = append(c.buffer[:c.head], `"media","media":{"payload":"`...)
	c.buffer = append(base64.StdEncoding.AppendEncode(c.buffer, audio), `"}}`...)
	return c.buffer
}

func (c *composer) mark(number int64) []byte {
	c.buffer = append(c.buffer[:c.head], `"mark","mark":{"name":"`...)
	c.buffer = append(strconv.AppendInt(c.buffer, number, 10), `"}}`...)
	return c.buffer
}

func (c *composer) clear() []byte { return append(c.buffer[:c.head], `"clear"}`...) }
