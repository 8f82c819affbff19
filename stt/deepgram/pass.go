package deepgram

import (
	"cmp"
	"slices"
	"time"

	"trunkline/stt"
)

// pass is what Deepgram made of a run of audio in which nothing is sent twice.
type pass struct {
	from            time.Duration // its place on the socket
	repeated        time.Duration // the audio sent again so far, by which the socket is ahead of the caller
	finals, interim phrase
}

// phrase is a text and its words, which have the caller's times.
type phrase struct {
	text  string
	words []timedWord
}

type timedWord struct {
	text       string
	start, end time.Duration
}

func (w timedWord) middle() time.Duration { return (w.start + w.end) / 2 }

func phraseOf(words []timedWord) phrase {
	p := phrase{words: words}
	for _, w := range words {
		p.text = stt.Join(p.text, w.text)
	}
	return p
}

func (p phrase) join(next phrase) phrase {
	return phrase{stt.Join(p.text, next.text), slices.Concat(p.words, next.words)}
}

func (p *pass) add(m message) {
	p.interim = p.read(m)
	if m.Final {
		p.finals, p.interim = p.finals.join(p.interim), phrase{}
	}
}

// read returns the part of a result that lies in the pass.
func (p *pass) read(m message) phrase {
	if len(m.Channel.Alternatives) == 0 {
		return phrase{}
	}
	best := m.Channel.Alternatives[0]
	if len(best.Words) == 0 && best.Transcript != "" {
		best.Words = []word{{Word: best.Transcript, Start: m.Start, End: m.Start + m.Duration}}
	}
	var words []timedWord
	for _, w := range best.Words {
		words = append(words, timedWord{cmp.Or(w.Punctuated, w.Word), seconds(w.Start) - p.repeated, seconds(w.End) - p.repeated})
	}
	switch {
	case seconds(m.Start) >= p.from-rounding:
		return phrase{best.Transcript, words}
	case seconds(m.Start+m.Duration) <= p.from+rounding:
		return phrase{}
	}
	return phraseOf(slices.DeleteFunc(words, func(w timedWord) bool { return w.middle() < p.from-p.repeated }))
}

// textOf returns an utterance's words. From its first word on, a pass replaces what the earlier ones made of the same audio.
func textOf(passes []pass) string {
	var all phrase
	for _, p := range passes {
		heard := p.finals.join(p.interim)
		if len(heard.words) == 0 {
			continue
		}
		replaced := slices.IndexFunc(all.words, func(w timedWord) bool {
			return w.middle() >= p.from-p.repeated && w.end > heard.words[0].start+rounding
		})
		if replaced >= 0 {
			all = phraseOf(all.words[:replaced])
		}
		all = all.join(heard)
	}
	return all.text
}
