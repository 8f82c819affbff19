// Package stt is the contract for speech recognition, and failover between its
// providers, which have a folder each. A Listener has one goroutine, and a
// Stream may have a few; Close waits for them all.
package stt

import (
	"context"
	"strings"
	"time"

	"trunkline/internal/ngram"
	"trunkline/media"
)

// Options hold for a whole call.
type Options struct {
	Format   media.Format
	Language string   // BCP 47
	Phrases  []string // the agent's entity values and telling words, as hints for a service
	// Model returns a model of what the agent's callers say, for the embedded recogniser. It may be nil.
	Model func() *ngram.Model

	bill func(time.Duration) // set by a Chain
}

// Bill counts audio that a provider has sent to a service which charges for it.
func (o Options) Bill(audio time.Duration) {
	if o.bill != nil {
		o.bill(audio)
	}
}

// Expect is what the dialog is waiting for in one utterance. It biases
// recognition and never forbids other words.
type Expect struct {
	Digits bool
	// YesNo says that a yes would agree to something, so nothing may make one likelier.
	YesNo bool
	// Answer says that a question is open, so the utterance need not be like one of the agent's requests.
	Answer  bool
	Phrases []string
	// Alternatives asks for other transcripts too, of a provider that has them.
	Alternatives bool
}

// Transcriber is a provider that takes a whole stretch of speech at once.
// It returns no text, and no error, for audio that holds no words.
type Transcriber interface {
	Transcribe(ctx context.Context, audio []byte, options Options, expect Expect) (string, error)
}

// Preparer is a Recognizer or a Transcriber that has a model to load, or connections to open.
type Preparer interface {
	// Prepare does so, so that no caller waits for that.
	Prepare(ctx context.Context) error
}

func prepare(ctx context.Context, provider any) error {
	if preparer, ok := provider.(Preparer); ok {
		return preparer.Prepare(ctx)
	}
	return nil
}

// Result is everything recognised so far in one utterance.
type Result struct {
	Utterance    int          // as given to Begin
	Text         string       // the whole utterance so far, not only what is new
	Alternatives Alternatives // to Text
	Flushes      int          // how many of the utterance's flushes Text answers
	TurnEnd      TurnEnd      // as the provider judges it, after Text
	Err          error        // every provider failed; nothing more comes for this utterance
}

// TurnEnd is a provider's view of whether the caller has finished. The call weighs it, and decides for itself.
type TurnEnd uint8

// The views.
const (
	TurnOpen   TurnEnd = iota // the caller may go on, or the provider has no view
	TurnEnding                // likely enough to start on a reply
	TurnOver
)

// Recognizer is a provider that listens to a call as it goes.
type Recognizer interface {
	// Open connects, within ctx; the stream outlives ctx. The stream calls report,
	// which is quick, from any goroutine but never twice at once. A Result with
	// Err is its last, and says that the stream is broken.
	Open(ctx context.Context, options Options, report func(Result)) (Stream, error)
	// Pause returns the shortest silence that is worth a flush.
	Pause() time.Duration
}

// Connector is a Recognizer that is slow to connect, which a call waits for when no connection is ready.
type Connector interface {
	// ConnectTime is added to the time that Open may take.
	ConnectTime() time.Duration
}

// Stream carries one call's utterances, one after another. One goroutine calls
// its methods, which may wait for the network for a few seconds at most. Faults
// go to report.
type Stream interface {
	// Begin starts an utterance. Words of earlier ones never appear in it.
	Begin(utterance int, expect Expect)
	// Write adds audio, which the stream may keep and nobody changes. Minutes may pass between writes.
	Write(audio []byte)
	// Flush asks for the settled words of all the utterance's audio so far.
	Flush()
	// End finishes the utterance, whose remaining words are not wanted.
	End()
	// Close waits until report will not be called again.
	Close()
}

// Expirer is a Stream that its service ends after a time.
type Expirer interface {
	// Expires returns when the stream is due to be replaced, which is done between utterances. It never moves earlier.
	Expires() time.Time
}

// SurePause outlasts the silences inside a word, such as the one before a "p" or a "k".
const SurePause = 160 * time.Millisecond

// Mender is a Stream whose flushes settle words for good, and which can undo
// one that may have cut a word. Only its Recognizer's Pause may be under SurePause.
type Mender interface {
	// Mend has the audio on both sides of the last flush recognised again, as one stretch. That flush is still answered.
	Mend()
}

// Join puts stretches of a transcript together.
func Join(before, after string) string {
	return strings.TrimSpace(before + " " + strings.TrimSpace(after))
}

// Hints returns the phrases for one utterance that fit a provider's limits, the expected ones first.
// A yes or a no gets none.
func (e Expect) Hints(maxPhrases, maxBytes int, options Options) []string {
	if e.YesNo {
		return nil
	}
	return Hints(maxPhrases, maxBytes, e.Phrases, options.Phrases)
}

// Hints returns the leading phrases of lists, without repeats, that fit a provider's limits.
func Hints(maxPhrases, maxBytes int, lists ...[]string) []string {
	const longest = 100 // Google's limit for a phrase; anything longer is no use as a hint anywhere
	var hints []string
	seen := map[string]bool{"": true}
	for _, list := range lists {
		for _, phrase := range list {
			phrase = strings.TrimSpace(phrase)
			if seen[phrase] || len(phrase) > longest {
				continue
			}
			maxBytes -= len(phrase) + 1
			if len(hints) == maxPhrases || maxBytes < 0 {
				return hints
			}
			seen[phrase] = true
			hints = append(hints, phrase)
		}
	}
	return hints
}
