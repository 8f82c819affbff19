package sim

import (
	"math"
	"slices"
	"strings"
	"time"

	"trunkline/media"
)

// Simulated speech is a tone for each word of a small vocabulary, so that a
// recogniser knows exactly the words whose audio it was sent, at any rate.
const (
	vocabulary = "other yes no hello good morning please thank you my card is lost what time do we open today water music people um"

	// Level is the peak of a word's tone.
	Level = 8000
	// WordTime is the length of a word, and GapTime that of the silence after it.
	WordTime = 200 * time.Millisecond
	GapTime  = 60 * time.Millisecond

	lowestPitch = 400 // Hz
	pitchStep   = 100
)

// Speak returns text as simulated speech. Words outside the vocabulary are heard as "other".
func Speak(format media.Format, text string) []byte {
	return format.Encode(nil, speak(format.Rate(), text))
}

// Hear returns the words of simulated speech.
func Hear(format media.Format, audio []byte) string {
	return hearAll(format.Decode(nil, audio), format.Rate())
}

func samples(rate int, d time.Duration) int { return int(d * time.Duration(rate) / time.Second) }

func speak(rate int, text string) []int16 {
	var pcm []int16
	for _, word := range strings.Fields(strings.ToLower(text)) {
		pitch := lowestPitch + pitchStep*max(0, slices.Index(strings.Fields(vocabulary), strings.Trim(word, ".,?!")))
		for i := range samples(rate, WordTime) {
			pcm = append(pcm, int16(Level*math.Sin(2*math.Pi*float64(pitch*i)/float64(rate))))
		}
		pcm = append(pcm, make([]int16, samples(rate, GapTime))...)
	}
	return pcm
}

// speakPadded adds the silence that real synthesisers put around a clause.
func speakPadded(rate int, text string) []byte {
	pcm := slices.Concat(make([]int16, samples(rate, 300*time.Millisecond)), speak(rate, text), make([]int16, rate))
	return media.Linear16k.Encode(nil, pcm)
}

type word struct {
	text       string
	start, end time.Duration
}

// ear finds words in a stream of samples. It misses a word that has lost more than a fifth of its audio.
type ear struct {
	rate  int
	words []word

	at          int // samples so far
	start, last int // the first and last loud samples of the current sound
	swings      int
	high        bool
}

func (e *ear) time(sample int) time.Duration {
	return time.Duration(sample) * time.Second / time.Duration(e.rate)
}

func (e *ear) write(pcm []int16) {
	for _, sample := range pcm {
		e.at++
		if sample > Level/4 || sample < -Level/4 {
			if e.swings == 0 {
				e.start = e.at
			}
			if e.swings == 0 || e.high != (sample > 0) {
				e.swings++
			}
			e.high, e.last = sample > 0, e.at
		} else if e.at-e.last > e.rate/50 {
			e.settle()
		}
	}
}

// settle ends the current sound.
func (e *ear) settle() {
	if w, ok := e.sound(); ok && w.end-w.start >= WordTime*4/5 {
		e.words = append(e.words, w)
	}
	e.swings = 0
}

// flush ends the current sound at once. Of a word that it cuts, the first letters are heard and the rest is lost.
func (e *ear) flush() {
	if w, ok := e.sound(); ok && w.end-w.start >= WordTime/4 && w.end-w.start < WordTime*4/5 {
		w.text = w.text[:len(w.text)/2]
		e.words = append(e.words, w)
	}
	e.settle()
}

// sound returns the word that has the current sound's pitch.
func (e *ear) sound() (word, bool) {
	if e.swings == 0 || e.last == e.start {
		return word{}, false
	}
	words := strings.Fields(vocabulary)
	pitch := float64(e.swings) / 2 / e.time(e.last-e.start).Seconds()
	i := int(math.Round((pitch - lowestPitch) / pitchStep))
	if i < 0 || i >= len(words) {
		return word{}, false
	}
	return word{text: words[i], start: e.time(e.start), end: e.time(e.last)}, true
}

func hearAll(pcm []int16, rate int) string {
	e := ear{rate: rate}
	e.write(pcm)
	e.settle()
	return textOf(e.words)
}

func textOf(words []word) string {
	var texts []string
	for _, w := range words {
		texts = append(texts, w.text)
	}
	return strings.Join(texts, " ")
}
