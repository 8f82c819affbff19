package voice

import (
	"strings"
	"time"

	"trunkline/dialog/clause"
	"trunkline/internal/wake"
)

// Relay is a part of a Speech whose sound comes from a speech-to-speech model, and plays as it arrives.
// Its words follow, in replies that are Voiced. Its fields are guarded by its session's lock.
type Relay struct {
	speech *Speech
	part   *part
	early  [][]byte // audio that came before the parts ahead of it were synthesised
	ended  bool
}

// Relay adds a part for a model's sound.
func (s *Speech) Relay() *Relay {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	r := &Relay{speech: s}
	r.part = &part{relay: r}
	s.parts, s.relay = append(s.parts, r.part), r
	wake.Up(s.more)
	return r
}

// Write adds audio in the line's format, which nobody may change afterwards.
func (r *Relay) Write(audio []byte) {
	s := r.speech
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	if s.times.Text.IsZero() {
		s.times.Text = time.Now()
	}
	r.early = append(r.early, audio)
	r.release()
}

// End says that the audio is whole.
func (r *Relay) End() {
	r.speech.session.mu.Lock()
	defer r.speech.session.mu.Unlock()
	r.ended = true
	wake.Up(r.speech.more)
}

// Withdraw drops the audio that has not been played. The clauses that have not been heard in full are synthesised instead.
// Nothing may have been added to the speech since the relay's own words.
func (r *Relay) Withdraw() {
	s, p := r.speech, r.part
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	if s.relay != r {
		return
	}
	heard, clauses := len(r.heard(s.played)), r.split(p.text)
	p.text = ""
	for _, text := range clauses {
		heard -= len(text)
		if heard >= 0 {
			p.text += text
		} else {
			s.parts = append(s.parts, &part{text: text})
		}
	}
	for p.end > max(p.start, s.played) {
		last := len(s.chunks) - 1
		size := len(s.chunks[last])
		s.chunks, s.buffered, p.end = s.chunks[:last], s.buffered-size, p.end-size
	}
	s.relay, r.early, r.ended = nil, nil, true
	wake.Up(s.more)
}

// Cut returns how much has been played, and its words. It reports false if that is none of the audio, or all of it.
func (r *Relay) Cut() (played time.Duration, words string, ok bool) {
	s, p := r.speech, r.part
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	if !p.begun || s.played <= p.start || r.ended && s.played >= p.end {
		return 0, "", false
	}
	return s.session.format.Duration(s.played - p.start), strings.TrimSpace(r.heard(s.played)), true
}

// wait is the speech's goroutine while the relay is the part in progress.
func (r *Relay) wait() {
	s := r.speech
	for {
		s.session.mu.Lock()
		r.release()
		ended := r.ended || s.closed
		s.session.mu.Unlock()
		if ended {
			return
		}
		select {
		case <-s.more:
		case <-s.ctx.Done():
			return
		}
	}
}

// The lock is held for each method below.

func (r *Relay) release() {
	if !r.part.begun {
		return
	}
	for _, audio := range r.early {
		r.speech.addAudio(r.part, audio)
	}
	r.early = r.early[:0]
}

func (r *Relay) addWords(text string) {
	if r.part.text == "" {
		text = " " + text
	}
	r.part.text += text
}

// heard returns the whole words within the first n bytes of the speech. A transcript has no timings, so the model is taken to keep an even pace.
func (r *Relay) heard(n int) string {
	text := r.part.text
	at := r.place(n)
	if at == len(text) {
		return text
	}
	return text[:max(0, strings.LastIndexByte(text[:at+1], ' '))]
}

// place returns the byte of the words that is being said at byte n of the speech.
func (r *Relay) place(n int) int {
	p, format := r.part, r.speech.session.format
	if !p.begun || n <= p.start {
		return 0
	}
	length := format.Duration(p.end - p.start)
	if !r.ended {
		length = max(length, time.Duration(len(p.text))*characterTime)
	}
	return min(len(p.text), int(time.Duration(len(p.text))*format.Duration(n-p.start)/max(length, 1)))
}

// clause returns the clause that is being played, and whether it is the last.
func (r *Relay) clause() (text string, last bool) {
	at, clauses := r.place(r.speech.played), r.split(r.part.text)
	for i, text := range clauses {
		at -= len(text)
		if at < 0 || i == len(clauses)-1 {
			return text, i == len(clauses)-1
		}
	}
	return "", false
}

func (r *Relay) split(text string) []string {
	return clause.Splitter{Catalog: r.speech.session.agent.Catalog()}.Split(text)
}
