package rig

import (
	"log"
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

// listen speaks Deepgram's live protocol. It recognises exactly the words whose audio it was sent.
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
		pcm := decimate(format.Decode(nil, data), format.step)
		p.sttMs.Add(int64(len(pcm) / perMs))
		if pos, ok := p.locator.find(pcm, cur == nil || at/perMs > cur.end && final == len(cur.words)); ok {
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
