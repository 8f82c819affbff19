package conformance

import (
	"context"
	"fmt"
	"slices"
	"time"

	"trunkline/media"
	"trunkline/stt"
)

// Call is a telephone call as a recogniser meets it.
type Call struct {
	*stt.Listener
	results chan stt.Result
}

// Dial starts a call in mu-law, which must be closed.
func Dial(ctx context.Context, chain *stt.Chain) *Call {
	c := &Call{results: make(chan stt.Result, 1000)} // far more than a case brings about
	c.Listener = chain.Listen(ctx, stt.Options{Language: language}, func(r stt.Result) {
		select {
		case c.results <- r:
		default:
		}
	})
	return c
}

// Play sends audio in small pieces, at the pace of speech if paced is set.
func (c *Call) Play(audio []byte, paced bool) {
	start, sent := time.Now(), 0
	for piece := range slices.Chunk(audio, 800) {
		sent += len(piece)
		if paced {
			time.Sleep(time.Until(start.Add(media.ULaw.Duration(sent))))
		}
		c.Write(piece)
	}
}

// Await returns the next result that matches, or that has an error.
func (c *Call) Await(ctx context.Context, matches func(stt.Result) bool) stt.Result {
	for {
		select {
		case r := <-c.results:
			if r.Err != nil || matches(r) {
				return r
			}
		case <-ctx.Done():
			return stt.Result{Err: fmt.Errorf("no result came: %w", ctx.Err())}
		}
	}
}

// Expect waits for the answer to an utterance's flushes, and fails unless it has the words wanted.
func (c *Call) Expect(ctx context.Context, utterance, flushes int, want string) error {
	r := c.Await(ctx, func(r stt.Result) bool { return r.Utterance == utterance && r.Flushes >= flushes })
	if r.Err == nil && r.Flushes != flushes {
		return fmt.Errorf("it answered %d flushes of %d", r.Flushes, flushes)
	}
	return expectWords(r.Text, r.Err, want)
}

func expectWords(text string, err error, want string) error {
	if err == nil && Plain(text) != want {
		return fmt.Errorf("it heard %q for %q", text, want)
	}
	return err
}
