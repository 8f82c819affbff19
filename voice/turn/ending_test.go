package turn

import (
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/stt"
)

func TestARecognisersEndOfTurnShortensOnlyTheWaitsThatAreInDoubt(t *testing.T) {
	consent, digits := usual(func(e *dialog.Expect) { e.Consent = true }), usual(func(e *dialog.Expect) { e.Digits = true })
	const settled = 140 * ms
	for name, test := range map[string]struct {
		expect      dialog.Expect
		ending      Ending
		end         stt.TurnEnd
		guess, take time.Duration
	}{
		"plain words":         {usual(), Neutral, stt.TurnOver, settled, 300 * ms},
		"an eager end":        {usual(), Neutral, stt.TurnEnding, settled, 560 * ms},
		"a hesitant caller":   {usual(), Hesitant, stt.TurnOver, settled, 560 * ms},
		"a lead-in":           {usual(), Opening, stt.TurnOver, settled, 660 * ms},
		"trailing words":      {usual(), Trailing, stt.TurnEnding, settled, 1600 * ms},
		"without a view":      {usual(), Trailing, stt.TurnOpen, 1000 * ms, 1600 * ms},
		"an incomplete value": {usual(), Unfinished, stt.TurnOver, 1600 * ms, 2200 * ms},
		"digits":              {digits, Neutral, stt.TurnOver, settled, 560 * ms},
		"consent":             {consent, Neutral, stt.TurnOver, settled, 800 * ms},
	} {
		s := listening(t, test.expect)
		s.next.TurnEnd = test.end
		end := s.say(time.Second, "some words", test.ending, 0)
		s.hear(Quiet, 3*time.Second)
		if guess, take := s.one(Guess).at-end, s.one(Take).at-end; guess != test.guess || take != test.take {
			t.Errorf("%s: guessed after %v and taken after %v", name, guess, take)
		}
	}
}
