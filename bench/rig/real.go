package rig

import (
	"context"
	"log"
	"slices"
	"strings"
	"time"

	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
)

// These count samples.
const (
	checkEvery   = 100 * perMs   // how often the voice detector is asked
	checkSpan    = 800 * perMs   // and how much it hears, at least
	leadIn       = 500 * perMs   // the audio kept before speech
	leastPause   = 200 * perMs   // the shortest silence that settles words unasked
	interimEvery = 1000 * perMs  // about what Deepgram does
	longestPiece = 10000 * perMs // speech without a pause is settled at this length
)

// Models are what hear the callers' audio.
type Models struct {
	Transcriber stt.Transcriber
	Detector    *vad.Detector
}

// transcribing is a recogniser with a real model, which gets no hints. It hears each
// settled piece of audio alone, so a flush inside a word does harm. It has one goroutine.
type transcribing struct {
	listening
	Models
	verbose bool
	input   chan []int16 // nil stands for Finalize
	done    chan struct{}

	pcm   []int16 // since the last final result
	start int     // its place in the stream
	// These are places in pcm. speechEnd is 0 until there is speech.
	checked, shown, speechEnd int
}

func (m Models) listen(l listening, verbose bool) recogniser {
	t := &transcribing{listening: l, Models: m, verbose: verbose, input: make(chan []int16, 4096), done: make(chan struct{})}
	go t.run()
	return t
}

func (t *transcribing) write(pcm []int16) {
	if len(pcm) > 0 {
		t.input <- pcm
	}
}

func (t *transcribing) finalize() { t.input <- nil }

func (t *transcribing) close() {
	close(t.input)
	<-t.done
}

func (t *transcribing) run() {
	defer close(t.done)
	for pcm := range t.input {
		t.pcm = append(t.pcm, pcm...)
		switch {
		case pcm == nil:
			t.report(result{final: true, speechFinal: true, forced: true})
		case len(t.pcm)-t.checked >= checkEvery:
			t.check()
		}
	}
}

// check finds where speech ends, and reports words when they are due.
func (t *transcribing) check() {
	from := max(0, min(t.checked, len(t.pcm)-checkSpan))
	probabilities, err := t.Detector.Scan(context.Background(), t.pcm[from:], 8000)
	if err != nil {
		log.Print(err)
	}
	for i, p := range probabilities {
		if end := min(len(t.pcm), from+(i+1)*int(vad.Window/time.Millisecond)*perMs); p >= 0.5 && end > t.checked {
			t.speechEnd = end
		}
	}
	t.checked = len(t.pcm)
	switch pause := len(t.pcm) - t.speechEnd; {
	case t.speechEnd == 0:
		t.drop(max(0, len(t.pcm)-checkSpan))
	case pause >= max(leastPause, t.endpointing*perMs):
		t.report(result{final: true, speechFinal: true})
	case len(t.pcm) >= longestPiece:
		t.report(result{final: true})
	case t.interim && t.speechEnd-t.shown >= leadIn+interimEvery && len(t.input) == 0:
		t.shown = t.speechEnd - leadIn
		t.report(result{})
	}
}

func (t *transcribing) drop(samples int) {
	t.pcm, t.start = slices.Clone(t.pcm[samples:]), t.start+samples
	t.checked, t.shown, t.speechEnd = len(t.pcm), 0, 0
}

// report sends the words of all that is not settled. The model gives them no times, so they share the audio evenly.
func (t *transcribing) report(r result) {
	began := time.Now()
	text, err := t.Transcriber.Transcribe(context.Background(), media.ULaw.Encode(nil, t.pcm), stt.Options{Format: media.ULaw}, stt.Expect{})
	if err != nil {
		log.Print(err)
	}
	if t.verbose && text != "" {
		log.Printf("%q, final=%v, forced=%v, in %v with %d pieces waiting", text, r.final, r.forced, time.Since(began).Round(time.Millisecond), len(t.input))
	}
	words, length := strings.Fields(text), len(t.pcm)
	if t.speechEnd > 0 {
		length = t.speechEnd
	}
	for i, w := range words {
		r.words = append(r.words, word{w, (t.start + length*i/len(words)) / perMs, (t.start + length*(i+1)/len(words)) / perMs})
	}
	r.start, r.end = t.start, t.start+len(t.pcm)
	t.send(r)
	if r.final {
		t.drop(len(t.pcm))
	}
}
