package turn

import (
	"time"

	"trunkline/stt"
)

// Ending is how finished the caller's words look.
type Ending uint8

// The endings, from the shortest wait to the longest.
const (
	Answered   Ending = iota + 1 // the dialog has all that it asked for
	Question                     // a finished question
	Neutral                      // nothing speaks against the turn being over
	Opening                      // a lone "yes" or "okay" that may only lead in to the turn
	Hesitant                     // it could end here, but the caller has been searching for words
	Trailing                     // turns do end like this, but more often go on
	Unfinished                   // the sentence or the number cannot end here
)

// Wait returns the least silence that ends a turn. Most pauses inside a fluent
// sentence are under half a second; a search for a word takes up to two.
func (e Ending) Wait() time.Duration {
	switch e {
	case Answered:
		return 160 * time.Millisecond
	case Question:
		return 300 * time.Millisecond
	case Opening:
		return 660 * time.Millisecond
	case Hesitant:
		return 1160 * time.Millisecond
	case Trailing:
		return 1600 * time.Millisecond
	case Unfinished:
		return 2200 * time.Millisecond
	default:
		return 560 * time.Millisecond
	}
}

const (
	// headStart is how long before a turn is due that work on it begins: about
	// what a language model and a synthesiser need for the first clause.
	headStart = 600 * time.Millisecond
	// consentWait is the least silence after an answer that may run an action. It outlasts the pause in "okay, … I'll call you back".
	consentWait = 800 * time.Millisecond
	// resumed is the new speech that shows a guess to be wrong before its words are known.
	resumed = 120 * time.Millisecond
	// clearance is the quiet needed just before a turn is taken, so that no new word is starting.
	clearance = 40 * time.Millisecond
	// A pause that the caller has already made in this turn, and pauseMargin more, does not end it.
	pauseMargin = 160 * time.Millisecond
	// A cut-off that a longer wait would have avoided adds patienceStep to later
	// waits, up to maxPatience. Each turn that is not cut off halves it.
	patienceStep = 120 * time.Millisecond
	maxPatience  = 600 * time.Millisecond
)

// wait returns the silence that ends a turn.
func (t *Taker) wait() time.Duration {
	if t.expect.Consent {
		return max(t.waitForWords(), consentWait+t.patience)
	}
	return t.waitForWords()
}

// waitForWords fits the words' wait to the caller's pace.
func (t *Taker) waitForWords() time.Duration {
	switch ending := t.speech.words.Ending; ending {
	case Answered:
		return ending.Wait()
	case Question, Opening:
		return ending.Wait() + t.patience
	default:
		return max(t.weighTurnEnd(ending).Wait(), t.speech.longestPause+pauseMargin) + t.patience
	}
}

// weighTurnEnd moves words that could end a turn one step nearer to that, if the recogniser has heard the turn end.
// It does not know the question, so it has no say about digits, which are read out with long pauses.
func (t *Taker) weighTurnEnd(ending Ending) Ending {
	switch {
	case t.speech.words.TurnEnd != stt.TurnOver || t.expect.Digits:
		return ending
	case ending == Neutral:
		return Question
	case ending == Hesitant:
		return Neutral
	}
	return ending
}

// judgeEnding runs while the caller has the floor and an utterance is open.
func (t *Taker) judgeEnding() {
	u := &t.speech
	if u.guess != u.words.Text || u.voiced-u.guessedAt >= resumed {
		t.dropGuess()
	}
	switch {
	case t.empty():
		t.closeUtterance()
		t.checkDeadline()
	case u.words.Text == "":
	case u.tooLong() && u.words.Flushes >= u.flushes:
		t.take()
	case !t.settled():
	case t.heard.silence >= t.wait() && t.heard.quiet >= clearance:
		t.take()
	case u.guess == "" && t.worthGuessing() && t.heard.quiet > 0:
		u.guess, u.guessedAt = u.words.Text, u.voiced
		t.emit(Event{Kind: Guess, Text: u.guess})
	}
}

// worthGuessing holds back on words that will probably go on, until their turn is nearly due or the recogniser expects its end.
func (t *Taker) worthGuessing() bool {
	words := t.speech.words
	expected := words.TurnEnd != stt.TurnOpen && words.Ending != Unfinished
	return words.Ending < Hesitant || expected || t.heard.silence >= t.wait()-headStart
}

func (t *Taker) take() {
	t.emit(Event{Kind: Take, Text: t.speech.words.Text, Silence: t.heard.silence, Settled: min(t.speech.settledIn, t.heard.silence)})
	t.speech.guess = ""
	t.closeUtterance()
	t.giveFloor(true)
	t.reply.askedAt = t.now - t.heard.silence
}
