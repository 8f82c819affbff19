package rig

import (
	"encoding/binary"
	"log"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"github.com/zaf/g711"
)

// listen speaks Deepgram's live protocol. It recognises exactly the words whose audio it was sent.
func (p *providers) listen(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	if q.Get("sample_rate") != "8000" {
		http.Error(w, "the rig recognises 8 kHz audio only", http.StatusBadRequest)
		return
	}
	ws, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	type due struct {
		at  time.Time
		msg any
	}
	out := make(chan due, 256)
	defer close(out)
	go func() {
		defer ws.Close()
		for d := range out {
			time.Sleep(time.Until(d.at))
			ws.WriteJSON(d.msg)
		}
		ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))
	}()

	endpointing := 10
	if v := q.Get("endpointing"); v == "false" {
		endpointing = 3000
	} else if n, err := strconv.Atoi(v); err == nil {
		endpointing = n
	}
	var (
		cur          *clip
		at, total    int // samples into cur, and into the stream
		settled      int // samples that final results have covered
		final, shown int // words of cur already final, and already reported
	)
	heard := func(lag int) (n int) {
		for cur != nil && n < len(cur.words) && cur.words[n].end+lag <= at/perMs {
			n++
		}
		return max(n, final)
	}
	report := func(upTo int, isFinal, speechFinal, forced bool) {
		var text []string
		words := []any{}
		for i := final; i < upTo; i++ {
			wd, origin := cur.words[i], float64(total-at)/8000
			text = append(text, wd.text)
			words = append(words, map[string]any{"word": wd.text, "punctuated_word": wd.text, "confidence": 0.95,
				"start": origin + float64(wd.start)/1000, "end": origin + float64(wd.end)/1000})
		}
		if p.verbose && isFinal && cur != nil {
			log.Printf("%s: final %q, %d ms after its end", cur.name, text, at/perMs-cur.end)
		}
		out <- due{time.Now().Add(sttDelay), map[string]any{
			"type": "Results", "channel_index": []int{0, 1}, "start": float64(settled) / 8000, "duration": float64(total-settled) / 8000,
			"is_final": isFinal, "speech_final": speechFinal, "from_finalize": forced,
			"metadata": map[string]any{"request_id": "rig", "model_uuid": "rig", "model_info": map[string]any{"name": "rig", "version": "1", "arch": "rig"}},
			"channel":  map[string]any{"alternatives": []any{map[string]any{"transcript": strings.Join(text, " "), "confidence": 0.95, "words": words}}},
		}}
		shown = upTo
		if isFinal {
			final, settled = upTo, total
		}
	}
	var pcm []int16
	for {
		kind, data, err := ws.ReadMessage()
		if err != nil {
			return
		}
		if kind == websocket.TextMessage {
			closing := strings.Contains(string(data), "CloseStream")
			if closing || strings.Contains(string(data), "Finalize") {
				report(heard(-40), true, true, true)
			}
			if closing {
				return
			}
			continue
		}
		pcm = pcm[:0]
		if q.Get("encoding") == "mulaw" {
			for _, b := range data {
				pcm = append(pcm, g711.DecodeUlawFrame(b))
			}
		} else {
			for i := 0; i+1 < len(data); i += 2 {
				pcm = append(pcm, int16(binary.LittleEndian.Uint16(data[i:])))
			}
		}
		p.sttMs.Add(int64(len(pcm) / perMs))
		if pos, ok := p.atlas.find(pcm); ok {
			if pos.clip != cur || pos.sample < at-8000 || (pos.sample < at-frameBytes && final == len(cur.words)) {
				cur, final = pos.clip, 0
				for final < len(cur.words) && (cur.words[final].start+cur.words[final].end)/2 < pos.sample/perMs {
					final++ // its audio never arrived
				}
				shown = final
			}
			at = pos.sample
		}
		at += len(pcm)
		total += len(pcm)
		n := heard(wordLag)
		if n == final {
			continue
		}
		quietUntil := cur.words[n-1].end + max(endpointing, wordLag)
		if at/perMs >= quietUntil && (n == len(cur.words) || cur.words[n].start > quietUntil) {
			report(n, true, true, false)
		} else if n > shown && q.Get("interim_results") == "true" {
			report(n, false, false, false)
		}
	}
}
