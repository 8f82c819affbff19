// Package conformance holds the cases that every provider of a kind must pass. The tests run them
// against simulators and the embedded models, and the doctor against the services that a user has keys for,
// so a case belongs here only if a real service can pass it cheaply. It leaves no goroutines running.
package conformance

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"trunkline/dialog"
	"trunkline/media"
)

// Case is one thing that a contract promises. The cases of one provider run one at a time.
type Case struct {
	Name string
	Run  func(context.Context) error
}

// language is that of every case.
const language = "en-US"

// forEachFormat returns a case for each format that calls use.
func forEachFormat(verb string, run func(context.Context, media.Format) error) []Case {
	in := func(name string, format media.Format) Case {
		return Case{verb + " " + name, func(ctx context.Context) error { return run(ctx, format) }}
	}
	return []Case{in("mu-law", media.ULaw), in("A-law", media.ALaw), in("16 kHz audio", media.Linear16k)}
}

// Plain returns text without its capitals and punctuation.
func Plain(text string) string { return strings.Join(dialog.Words(text), " ") }

// expectCancelled judges the end of a request that was cancelled.
func expectCancelled(err error) error {
	switch {
	case errors.Is(err, context.Canceled):
		return nil
	case err == nil:
		return errors.New("it went on to the end")
	}
	return fmt.Errorf("it failed instead: %w", err)
}
