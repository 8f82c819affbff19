package twilio

import (
	"bytes"
	"encoding/base64"
	"strings"
	"testing"
)

func mediaMessage() string {
	payload := base64.StdEncoding.EncodeToString(bytes.Repeat([]byte{0xFF, 0x7E}, 80))
	return `{"event":"media","sequenceNumber":"3","media":{"track":"inbound","chunk":"1","timestamp":"5","payload":"` + payload +
		`"},"streamSid":"MZ18ad3ab5a668481ce02b83e7395059f0"}`
}

func TestOnlyPlainAudioSkipsTheParser(t *testing.T) {
	usual := mediaMessage()
	for text, want := range map[string]bool{
		usual:                                    true,
		strings.ReplaceAll(usual, "/", `\/`):     false,
		strings.ReplaceAll(usual, `":`, `": `):   false,
		strings.Replace(usual, "inb", "outb", 1): false,
		strings.Replace(usual, "pay", "", 1):     false,
		usual[:200]:                              false,
	} {
		audio, plain := plainAudio(nil, []byte(text))
		if message, _ := parse([]byte(text)); plain != want || plain && !bytes.Equal(audio, message.Media.Payload) {
			t.Errorf("%s: got %x and %v", text, audio, plain)
		}
	}
}

func BenchmarkMediaMessage(b *testing.B) {
	text, audio := []byte(mediaMessage()), make([]byte, 200)
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			plainAudio(audio[:0], text)
		}
	})
	b.Run("parsed", func(b *testing.B) {
		for b.Loop() {
			_, _ = parse(text)
		}
	})
}
