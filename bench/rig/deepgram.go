package rig

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

// formats holds how to decode each encoding and rate, and the samples to one at 8 kHz.
var formats = map[string]struct {
	media.Format
	step int
}{"mulaw/8000": {media.ULaw, 1}, "alaw/8000": {media.ALaw, 1}, "linear16/8000": {media.Linear16k, 1}, "linear16/16000": {media.Linear16k, 2}}

// A recogniser hears one socket's audio, at 8 kHz, and sends its results.
type recogniser interface {
	write(pcm []int16)
	finalize()
	close()
}

// A listening is one socket's settings, and its way back to the client.
type listening struct {
	endpointing int // ms of silence that settle the words
	interim     bool
	send        func(result)
}

// A result covers the samples from start to end. Its words' times are in the socket's audio.
type result struct {
	words                      []word
	start, end                 int
	final, speechFinal, forced bool
}

func (r result) message() map[string]any {
	words := []any{}
	for _, w := range r.words {
		words = append(words, map[string]any{"word": w.text, "punctuated_word": w.text, "confidence": 0.95,
			"start": float64(w.start) / 1000, "end": float64(w.end) / 1000})
	}
	return map[string]any{
		"type": "Results", "channel_index": []int{0, 1}, "start": float64(r.start) / 8000, "duration": float64(r.end-r.start) / 8000,
		"is_final": r.final, "speech_final": r.speechFinal, "from_finalize": r.forced,
		"metadata": map[string]any{"request_id": "rig", "model_uuid": "rig", "model_info": map[string]any{"name": "rig", "version": "1", "arch": "rig"}},
		"channel":  map[string]any{"alternatives": []any{map[string]any{"transcript": textOf(r.words), "confidence": 0.95, "words": words}}},
	}
}

// listen speaks Deepgram's live protocol.
func (p *providers) listen(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	format, known := formats[q.Get("encoding")+"/"+q.Get("sample_rate")]
	if !known {
		http.Error(w, "the rig recognises G.711, and samples at 8 or 16 kHz", http.StatusBadRequest)
		return
	}
	ws, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	out := make(chan delayed, 256)
	defer close(out)
	go deliver(ws, out)
	ear := p.recogniser(listening{
		endpointing: endpointing(q.Get("endpointing")), interim: q.Get("interim_results") == "true",
		send: func(r result) { out <- delayed{time.Now().Add(sttDelay), r} },
	})
	defer ear.close()
	for {
		kind, data, err := ws.ReadMessage()
		switch {
		case err != nil:
			return
		case kind == websocket.BinaryMessage:
			pcm := decimate(format.Decode(nil, data), format.step)
			p.sttMs.Add(int64(len(pcm) / perMs))
			ear.write(pcm)
		case strings.Contains(string(data), "Finalize"):
			ear.finalize()
		case strings.Contains(string(data), "CloseStream"):
			ear.finalize()
			return
		}
	}
}

func endpointing(setting string) (ms int) {
	if setting == "false" {
		return 3000
	}
	if n, err := strconv.Atoi(setting); err == nil {
		return n
	}
	return 10
}

type delayed struct {
	due time.Time
	result
}

func deliver(ws *websocket.Conn, results <-chan delayed) {
	defer ws.Close()
	for r := range results {
		time.Sleep(time.Until(r.due))
		ws.WriteJSON(r.message())
	}
	ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))
}
