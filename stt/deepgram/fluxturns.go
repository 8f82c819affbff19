package deepgram

import (
	"time"

	"trunkline/stt"
)

const (
	// lookahead is the audio that must follow a word before Flux is sure to have reported it.
	lookahead = 300 * time.Millisecond
	// updateInterval is a little more than the audio between two of Flux's messages.
	updateInterval = 280 * time.Millisecond
	// firstWordDelay is how much longer Flux gets before it is taken to have found no words.
	firstWordDelay = 400 * time.Millisecond
)

// fluxMessage is any message of Flux. Times are seconds of the audio sent on the socket.
type fluxMessage struct {
	Type       string  `json:"type"`
	Event      string  `json:"event"`
	Transcript string  `json:"transcript"` // of the whole turn
	WindowEnd  float64 `json:"audio_window_end"`
	Trigger    string  `json:"trigger"`
	Code       string  `json:"code"`
}

// fluxTurns puts Flux's turns together as an utterance, since the call may listen on after Flux has ended one.
type fluxTurns struct {
	heardTo time.Duration // the end of the audio that has been transcribed
	current string        // the words of the turn that Flux has open

	utterance       int
	ended           string // the words of the turns that it has ended
	turnEnd         stt.TurnEnd
	turnEndAt       time.Duration // how much audio Flux had heard when it said so
	asked, answered int
	pending         []flush // oldest first
}

func (t *fluxTurns) begin(utterance int) {
	*t = fluxTurns{heardTo: t.heardTo, current: t.current, utterance: utterance}
}

// flush notes a flush after the audio up to at, which is zero if the utterance has none.
func (t *fluxTurns) flush(at time.Duration) {
	t.asked++
	if at == 0 {
		t.answered = t.asked
		return
	}
	t.pending = append(t.pending, flush{at: at, count: t.asked})
	t.answer()
}

// audioNeeded returns how far the audio must reach to answer every flush, or zero if none is open.
// A flush at the very end of the audio may have had no pause before it, so it is moved on by one.
func (t *fluxTurns) audioNeeded(sent time.Duration) time.Duration {
	if len(t.pending) == 0 {
		return 0
	}
	for i := range t.pending {
		if t.pending[i].at == sent {
			t.pending[i].at += stt.SurePause
		}
	}
	return t.pending[len(t.pending)-1].at - stt.SurePause + lookahead + updateInterval
}

func (t *fluxTurns) add(m fluxMessage) {
	t.heardTo = max(t.heardTo, seconds(m.WindowEnd))
	switch {
	case m.Event == "EndOfTurn":
		t.ended, t.current, t.turnEnd = stt.Join(t.ended, m.Transcript), "", stt.TurnOpen
		if m.Trigger != "manual" && m.Trigger != "timeout" {
			t.turnEnd, t.turnEndAt = stt.TurnOver, t.heardTo
		}
	case m.Event == "EagerEndOfTurn":
		t.current, t.turnEnd, t.turnEndAt = m.Transcript, stt.TurnEnding, t.heardTo
	case m.Event != "Update" || m.Transcript != t.current:
		t.current, t.turnEnd = m.Transcript, stt.TurnOpen
	}
	t.answer()
}

// answer counts the flushes whose speech Flux has heard far enough past, or has called the end of a turn.
func (t *fluxTurns) answer() {
	for len(t.pending) > 0 {
		speechEnd := t.pending[0].at - stt.SurePause
		decoded := speechEnd + lookahead
		if t.ended+t.current == "" {
			decoded += firstWordDelay
		}
		if t.heardTo < decoded && (t.turnEnd == stt.TurnOpen || t.turnEndAt < speechEnd) {
			return
		}
		t.answered, t.pending = t.pending[0].count, t.pending[1:]
	}
}

func (t *fluxTurns) result() stt.Result {
	return stt.Result{Utterance: t.utterance, Text: stt.Join(t.ended, t.current), Flushes: t.answered, TurnEnd: t.turnEnd}
}
