package rig

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"

	"github.com/gorilla/websocket"
)

// twilioLine plays Twilio's side of a bidirectional media stream.
type twilioLine struct {
	playout
	ws    *websocket.Conn
	seq   int
	marks []mark
}

type mark struct {
	name  string
	ahead int // bytes still to play before it
}

func dialTwilio(url string) (line, error) {
	ws, _, err := websocket.DefaultDialer.Dial(url, http.Header{"Authorization": {"Bearer only-for-this-benchmark"}})
	if err != nil {
		return nil, err
	}
	l := &twilioLine{ws: ws, seq: 1}
	ws.WriteMessage(websocket.TextMessage, []byte(`{"event":"connected","protocol":"Call","version":"1.0.0"}`))
	ws.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"event":"start","sequenceNumber":"1","streamSid":"MZ1","start":{"streamSid":"MZ1","accountSid":"AC1","callSid":"CA%x",`+
		`"tracks":["inbound"],"customParameters":{},"mediaFormat":{"encoding":"audio/x-mulaw","sampleRate":8000,"channels":1}}}`, rand.Uint64()))
	go func() {
		for {
			var m struct {
				Event string
				Media struct{ Payload []byte }
				Mark  struct{ Name string }
			}
			_, data, err := ws.ReadMessage()
			if err != nil {
				return
			}
			json.Unmarshal(data, &m)
			l.Lock()
			switch m.Event {
			case "media":
				l.audio = append(l.audio, m.Media.Payload...)
			case "mark":
				l.marks = append(l.marks, mark{m.Mark.Name, len(l.audio)})
			case "clear":
				l.audio = nil
				for i := range l.marks {
					l.marks[i].ahead = 0
				}
			}
			l.Unlock()
		}
	}()
	return l, nil
}

func (l *twilioLine) exchange(frame []byte) []byte {
	l.seq++
	l.ws.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"event":"media","sequenceNumber":"%d","streamSid":"MZ1","media":{"track":"inbound","chunk":"%d","timestamp":"%d","payload":"%s"}}`,
		l.seq, l.seq-1, (l.seq-2)*20, base64.StdEncoding.EncodeToString(frame)))
	heard := l.pop()
	l.Lock()
	defer l.Unlock()
	for i := range l.marks {
		l.marks[i].ahead -= len(heard)
	}
	for len(l.marks) > 0 && l.marks[0].ahead <= 0 {
		l.ws.WriteJSON(map[string]any{"event": "mark", "streamSid": "MZ1", "mark": map[string]string{"name": l.marks[0].name}})
		l.marks = l.marks[1:]
	}
	return heard
}

func (l *twilioLine) hangUp() {
	l.ws.WriteMessage(websocket.TextMessage, []byte(`{"event":"stop","streamSid":"MZ1","stop":{}}`))
	l.ws.Close()
}
