package rig

import (
	"log"
	"slices"
)

const (
	// wordEdge is the audio, in ms, that either end of a word can spare.
	wordEdge = 40
	// longestClosure is the longest silence inside a word, in ms. Word times also cover pauses, in which a flush cuts nothing.
	longestClosure = 120
)

// scripted is a recogniser that knows the clips. It reports the words whose
// audio it was sent, but of a word that a flush cuts, only the first letters.
type scripted struct {
	listening
	locator locator
	verbose bool

	clip         *clip
	following    bool // the place in the clip has been found since the last flush or the clip's end
	at, total    int  // samples into the clip, and into the stream
	settled      int  // samples that final results have covered
	final, shown int  // words of the clip already final, and already reported
}

func (s *scripted) write(pcm []int16) {
	s.locate(pcm)
	s.at += len(pcm)
	s.total += len(pcm)
	s.following = s.following && s.at/perMs <= s.clip.end
	n := s.heard(wordLag)
	if n == s.final {
		return
	}
	words := s.clip.words
	quietUntil := words[n-1].end + max(s.endpointing, wordLag)
	if s.at/perMs >= quietUntil && (n == len(words) || words[n].start > quietUntil) {
		s.report(words[s.final:n], result{final: true, speechFinal: true})
	} else if n > s.shown && s.interim {
		s.report(words[s.final:n], result{})
	}
}

// locate follows the audio to its place in a clip. Audio that comes again is heard again.
func (s *scripted) locate(pcm []int16) {
	pos, ok := s.locator.find(pcm, !s.following)
	if !ok {
		return
	}
	s.following = true
	if pos.clip != s.clip || pos.sample < s.at-frameBytes {
		s.clip, s.final = pos.clip, 0
		for s.final < len(s.clip.words) && (s.clip.words[s.final].start+s.clip.words[s.final].end)/2 < pos.sample/perMs {
			s.final++ // its audio never arrived
		}
		s.shown = s.final
	}
	s.at = pos.sample
}

func (s *scripted) finalize() {
	s.following = false
	var words []word
	if s.clip != nil {
		n, now := s.heard(-wordEdge), s.at/perMs
		words = slices.Clone(s.clip.words[s.final:n])
		if n < len(s.clip.words) && s.clip.cuts(s.clip.words[n], now) {
			w := s.clip.words[n]
			letters := max(1, len(w.text)*(now-w.start)/(w.end-w.start))
			words = append(words, word{text: w.text[:letters], start: w.start, end: now})
		}
	}
	s.report(words, result{final: true, speechFinal: true, forced: true})
}

func (*scripted) close() {}

// heard counts the clip's words that ended at least lag ms ago.
func (s *scripted) heard(lag int) (n int) {
	for s.clip != nil && n < len(s.clip.words) && s.clip.words[n].end+lag <= s.at/perMs {
		n++
	}
	return max(n, s.final)
}

// report sends the words that follow the final ones.
func (s *scripted) report(words []word, r result) {
	origin := (s.total - s.at) / perMs
	for _, w := range words {
		r.words = append(r.words, word{w.text, origin + w.start, origin + w.end})
	}
	if s.verbose && r.final && s.clip != nil {
		log.Printf("%s: final %q, %d ms after its end", s.clip.name, textOf(words), s.at/perMs-s.clip.end)
	}
	r.start, r.end = s.settled, s.total
	s.send(r)
	s.shown = s.final + len(words)
	if r.final {
		s.final, s.settled = s.shown, s.total
	}
}

// cuts reports whether a moment lies inside a word, with its sound on both sides.
func (c *clip) cuts(w word, ms int) bool {
	if ms < w.start+wordEdge {
		return false
	}
	peak := func(from, to int) int16 {
		to = min(to*perMs, len(c.ulaw))
		return slices.Max(append(widen(c.ulaw[min(from*perMs, to):to], 8000), 0))
	}
	audible := peak(c.start, c.end) / 16
	return peak(max(w.start, ms-longestClosure), ms) > audible && peak(ms, min(w.end, ms+longestClosure)) > audible
}
