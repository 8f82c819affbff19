package voice

import (
	"sync"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/consent"
	"trunkline/internal/wake"
	"trunkline/language"
	"trunkline/media"
	"trunkline/media/echo"
	"trunkline/stt"
	"trunkline/voice/turn"
	"trunkline/voice/wording"
)

// Next does the session's slow work, and returns the next event for the dialog.
// The event's Kind is zero when there is none. An error means that every
// provider of recognition or of synthesis has failed.
func (s *Session) Next() (turn.Event, error) {
	supplyFilter(&s.mu, s.ear.echo, s.format)
	for {
		s.mu.Lock()
		event, ok := s.taker.Next()
		failure, latest := s.failure, s.latest
		if !ok {
			s.failure = nil
		}
		s.mu.Unlock()

		switch {
		case ok && !s.handle(event):
			return event, nil
		case ok:
		case failure != nil:
			return turn.Event{}, failure
		case latest != s.result:
			s.result = latest
			s.assess()
		default:
			s.feed(false)
			return turn.Event{}, nil
		}
	}
}

// supplyFilter allocates what the clock needs to cancel an echo that it has found. mu guards the canceller.
func supplyFilter(mu *sync.Mutex, canceller *echo.Canceller, format media.Format) {
	mu.Lock()
	needed := canceller.NeedsFilter()
	mu.Unlock()
	if !needed {
		return
	}
	filter := echo.NewFilter(format)
	mu.Lock()
	defer mu.Unlock()
	canceller.Use(filter)
}

// handle acts on an event, and reports whether that is all there is to do.
func (s *Session) handle(event turn.Event) bool {
	switch event.Kind {
	case turn.Open:
		s.begin(event.Utterance)
	case turn.Flush:
		s.flush(event.Voiced)
	case turn.Mend:
		s.listener.Mend()
	case turn.Close:
		s.end()
	case turn.Late:
		s.comfort()
	case turn.Interrupt:
		s.mu.Lock()
		s.player.reply, s.player.aside = nil, nil
		s.mu.Unlock()
		return false
	default:
		return false
	}
	return true
}

func (s *Session) begin(utterance int) {
	s.mu.Lock()
	expect := s.taker.Expecting()
	s.taker.FlushAfter = s.listener.Pause()
	s.recognising = true
	s.mu.Unlock()
	s.utterance, s.flushes = utterance, 0
	s.listener.Begin(utterance, recognitionOf(expect))
}

func (s *Session) flush(voiced time.Duration) {
	s.feed(true)
	s.flushes++
	s.listener.Flush(voiced)
}

// lastWordsTime is how long the recogniser has for the words of a caller who has hung up.
const lastWordsTime = 10 * time.Second

// LastWords waits for the utterance in progress, if any, of a caller who has hung up.
func (s *Session) LastWords() (words string) {
	s.line.Attach(nil)
	if !s.recognising {
		return ""
	}
	s.flush(time.Second) // as if it were surely speech, so that the recogniser gets its full time
	wake.Await(s.ctx, s.wake, lastWordsTime, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		current := s.latest.Utterance == s.utterance
		if current {
			words = s.latest.Text
		}
		return current && s.latest.Flushes >= s.flushes || s.failure != nil
	})
	return words
}

// Alternatives returns the recogniser's other transcripts of the words that an event has just given.
func (s *Session) Alternatives(words string) []string {
	if words != s.result.Text {
		return nil
	}
	return s.result.Alternatives.List()
}

func (s *Session) end() {
	s.mu.Lock()
	s.recognising = false
	if !s.taker.Recognising() {
		s.ring.skip()
	}
	s.mu.Unlock()
	s.listener.End()
	if s.replaced {
		s.listen()
	}
}

// feed passes the caller's audio to the recogniser: a whole chunk, or all that there is.
func (s *Session) feed(all bool) {
	var audio []byte
	s.mu.Lock()
	if s.recognising && (all || s.ring.ready()) {
		audio = s.ring.take(s.taker.Expecting().Listen.Secure)
	}
	s.mu.Unlock()
	if len(audio) > 0 {
		s.listener.Write(audio)
	}
}

// deliver takes a result on the recogniser's goroutine.
func (s *Session) deliver(result stt.Result) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if result.Err != nil {
		s.failure = result.Err
	} else {
		s.latest = result
	}
	wake.Up(s.wake)
}

// assess tells the state machine what the latest words amount to.
func (s *Session) assess() {
	s.mu.Lock()
	current := s.taker.Utterance() == s.result.Utterance
	speaking, asked := s.speaking(), s.player.clause
	prompt, played := s.confirmation()
	s.mu.Unlock()
	if !current {
		return
	}
	text := s.result.Text
	words := turn.Words{
		Utterance: s.result.Utterance, Text: text, Flushes: s.result.Flushes, TurnEnd: s.result.TurnEnd,
		Ending:  wording.Ending(text, s.lang(), asked, s.dialog.Hearing(text)),
		Overlap: wording.Overlap(text, s.lang(), speaking, s.onlyReacts),
	}
	if words.Overlap == turn.Interrupted && s.agreesTooSoon(text, prompt, played) {
		words.Overlap = turn.Undecided // a "but" may follow; otherwise the prompt goes on to its question
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taker.Recognised(words)
}

// confirmation returns the reply that is playing and the part that has been played, if it asks the caller to confirm something.
// The lock is held.
func (s *Session) confirmation() (prompt, played string) {
	speech := s.player.reply
	if speech == nil || speech.played == 0 || !speech.closed || !recognitionOf(s.taker.Expecting()).YesNo {
		return "", ""
	}
	return speech.text(), speech.textUpTo(speech.played)
}

// agreesTooSoon reports whether text is a plain yes to a prompt that has not reached its question.
func (s *Session) agreesTooSoon(text, prompt, played string) bool {
	if prompt == "" || dialog.QuestionBegun(prompt, played) {
		return false
	}
	answer := consent.Read(text, consent.Question{Text: prompt, Language: s.language, Catalog: s.agent.Catalog()})
	return answer.Verdict == consent.Yes && answer.Aside == ""
}

func (s *Session) onlyReacts(text string) bool {
	return s.engine.shared().reactions.Only(s.ctx, text, s.lang())
}

// lang returns the words of the call's language.
func (s *Session) lang() *language.Language { return s.agent.Catalog().For(s.language) }

// speaking describes where the agent is in its reply. The lock is held.
func (s *Session) speaking() wording.Speaking {
	speech := s.player.reply
	if speech == nil || speech.played == 0 {
		return wording.Speaking{}
	}
	playing, last := speech.parts[speech.at], speech.closed && speech.at == len(speech.parts)-1
	clause, lastClause := playing.text, true
	if playing.relay != nil {
		clause, lastClause = playing.relay.clause()
	}
	return wording.Speaking{Recent: speech.recent(), Clause: clause, YesNo: last && lastClause && s.taker.Expecting().YesNo}
}
