package deepgram

import (
	"time"

	"trunkline/stt"
)

const (
	// Deepgram rounds the times that it reports.
	rounding = 15 * time.Millisecond
	// With more audio than this unreported, no answer to Finalize means a stall.
	littleAudio = 500 * time.Millisecond
)

// message is a Results message. Times are seconds of the audio sent on the socket.
type message struct {
	Type         string  `json:"type"`
	Start        float64 `json:"start"`
	Duration     float64 `json:"duration"`
	Final        bool    `json:"is_final"`
	FromFinalize bool    `json:"from_finalize"`
	Channel      struct {
		Alternatives []struct {
			Transcript string `json:"transcript"`
			Words      []word `json:"words"`
		} `json:"alternatives"`
	} `json:"channel"`
}

type word struct {
	Word       string  `json:"word"`
	Punctuated string  `json:"punctuated_word"`
	Start      float64 `json:"start"`
	End        float64 `json:"end"`
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// transcript sorts one socket's results into utterances and flushes, by their place in the audio.
type transcript struct {
	utterance       int
	passes          []pass // a new one starts wherever audio is sent again
	asked, answered int

	pending   []flush       // sent and not answered, oldest first
	flushedAt time.Duration // the place of the last Finalize
	settledAt time.Duration // the place of the last one that the server answered
	heardTo   time.Duration // the end of the furthest result
	owed      bool          // the last flush was answered without from_finalize, which may yet come
	owedAt    time.Duration
}

type flush struct {
	at    time.Duration
	count int // of the utterance's flushes that it answers; 0 if it is an earlier utterance's
}

func (t *transcript) begin(utterance int, at time.Duration) {
	t.utterance, t.passes, t.asked, t.answered = utterance, []pass{{}}, 0, 0
	if t.settledAt < at {
		t.passes[0].from = at // words before this belong to earlier utterances
	}
	for i := range t.pending {
		t.pending[i].count = 0
	}
}

// flush notes a flush after the audio up to at, and reports whether it needs a Finalize.
func (t *transcript) flush(at time.Duration) bool {
	t.asked++
	switch {
	case at > t.flushedAt:
		t.pending, t.flushedAt = append(t.pending, flush{at: at, count: t.asked}), at
		return true
	case len(t.pending) > 0 && t.pending[len(t.pending)-1].count > 0:
		t.pending[len(t.pending)-1].count = t.asked
	default:
		t.answered = t.asked
	}
	return false
}

// replay notes that the audio of some length before at is sent again, and reports whether a Finalize must part the two.
func (t *transcript) replay(at, length time.Duration) bool {
	t.passes = append(t.passes, pass{from: at, repeated: t.passes[len(t.passes)-1].repeated + length})
	if at == t.flushedAt {
		return false
	}
	t.pending, t.flushedAt = append(t.pending, flush{at: at}), at
	return true
}

func (t *transcript) add(m message) {
	end := seconds(m.Start + m.Duration)
	t.heardTo = max(t.heardTo, end)
	i := len(t.passes) - 1
	for i > 0 && end <= t.passes[i].from+rounding {
		i--
	}
	t.passes[i].add(m)
	if !m.Final {
		return
	}

	late := t.owed && end <= t.owedAt+rounding
	answersOldest := m.FromFinalize && !late
	for len(t.pending) > 0 && (answersOldest || t.pending[0].at <= end+rounding) {
		answersOldest = false
		t.settledAt = t.pending[0].at
		t.answerOldest(!m.FromFinalize)
	}
}

// answerUnreported answers the flushes for which Deepgram may rightly have sent nothing.
func (t *transcript) answerUnreported() {
	little := littleAudio
	if textOf(t.passes) == "" {
		little *= 2 // an empty answer is cheap to get wrong: the next provider is asked as well
	}
	for len(t.pending) > 0 && t.pending[0].at-t.heardTo < little {
		t.answerOldest(true)
	}
}

func (t *transcript) answerOldest(owed bool) {
	oldest := t.pending[0]
	t.pending = t.pending[1:]
	t.answered = max(t.answered, oldest.count)
	t.owed, t.owedAt = owed, oldest.at
}

func (t *transcript) result() stt.Result {
	return stt.Result{Utterance: t.utterance, Text: textOf(t.passes), Flushes: t.answered}
}
