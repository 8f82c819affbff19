package rig

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

// deltaBytes is 100 ms of the model's audio. It sends that much every 10 ms.
const deltaBytes = 100 * perMs

type object = map[string]any

// realtimeSession speaks OpenAI's Realtime protocol in mu-law. Its transcripts take as long as the
// recogniser's, and its first audio as long as the language model's first token and the voice's first audio together.
type realtimeSession struct {
	*providers
	socket  *websocket.Conn
	writing sync.Mutex

	ear       recogniser
	words     string // that the ear has settled since the last commit
	shown     string // of those and the unsettled ones
	commits   int
	serial    int
	cancelled *atomic.Bool // of the latest response
}

func (p *providers) realtime(w http.ResponseWriter, r *http.Request) {
	socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	s := &realtimeSession{providers: p, socket: socket, cancelled: new(atomic.Bool)}
	s.ear = p.recogniser(listening{endpointing: endpointing("false"), interim: true, send: s.hear})
	defer s.ear.close()
	for s.serve() {
	}
}

// hear sends the caller's words as they come.
func (s *realtimeSession) hear(r result) {
	words := strings.TrimSpace(s.words + " " + textOf(r.words))
	if more, ok := strings.CutPrefix(words, s.shown); ok && !r.forced {
		s.shown = words
		s.send(object{"type": "conversation.item.input_audio_transcription.delta", "item_id": s.buffer(), "delta": more})
	}
	if r.final {
		s.words = words
	}
}

// buffer returns the id that the next commit will have.
func (s *realtimeSession) buffer() string { return fmt.Sprint("audio_", s.commits) }

func (s *realtimeSession) serve() bool {
	var event struct {
		Type     string
		Audio    []byte
		Response struct {
			Input []struct{ Content []struct{ Text string } }
		}
	}
	if s.socket.ReadJSON(&event) != nil {
		return false
	}
	s.serial++
	id := fmt.Sprint(s.serial)
	switch event.Type {
	case "session.update":
		s.send(object{"type": "session.updated"})
	case "input_audio_buffer.append":
		s.sttMs.Add(int64(len(event.Audio) / perMs))
		s.ear.write(media.ULaw.Decode(nil, event.Audio))
	case "input_audio_buffer.clear":
		s.send(object{"type": "input_audio_buffer.cleared"})
	case "input_audio_buffer.commit":
		s.ear.finalize()
		transcript := object{"type": "conversation.item.input_audio_transcription.completed", "item_id": s.buffer(), "transcript": s.words}
		s.send(object{"type": "input_audio_buffer.committed", "item_id": s.buffer()})
		s.words, s.shown, s.commits = "", "", s.commits+1
		time.AfterFunc(sttDelay, func() { s.send(transcript) })
	case "conversation.item.create":
		s.send(object{"type": "conversation.item.added"})
	case "conversation.item.delete":
		s.send(object{"type": "conversation.item.deleted"})
	case "response.create":
		s.cancelled = new(atomic.Bool)
		if input := event.Response.Input; len(input) > 0 { // a text to read
			go s.respond(id, input[0].Content[0].Text, s.cancelled)
		} else {
			go s.respond(id, s.newReply(), s.cancelled)
		}
	case "response.cancel":
		s.cancelled.Store(true)
	}
	return true
}

func (s *realtimeSession) respond(id, text string, cancelled *atomic.Bool) {
	s.send(object{"type": "response.created", "response": object{"id": id}})
	done := object{"id": id, "status": "cancelled"}
	defer s.send(object{"type": "response.done", "response": done})
	delta := func(kind string, value any) {
		s.send(object{"type": "response." + kind + ".delta", "response_id": id, "item_id": id, "delta": value})
	}
	for due := time.Now().Add(firstToken + firstAudio); time.Now().Before(due); time.Sleep(min(perToken, time.Until(due))) {
		if cancelled.Load() {
			return
		}
	}
	for word := range strings.SplitAfterSeq(text, " ") {
		delta("output_audio_transcript", word)
		for audio := range slices.Chunk(media.ULaw.Encode(nil, decimate(media.Linear16k.Decode(nil, s.voice(word)), 3)), deltaBytes) {
			if cancelled.Load() {
				return
			}
			delta("output_audio", audio)
			time.Sleep(perToken)
		}
	}
	done["status"], done["output"] = "completed", []object{{"id": id, "type": "message"}}
}

func (s *realtimeSession) send(event object) {
	message, _ := json.Marshal(event)
	s.writing.Lock()
	defer s.writing.Unlock()
	s.socket.WriteMessage(websocket.TextMessage, message)
}
