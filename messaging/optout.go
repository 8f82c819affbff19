package messaging

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"trunkline/conversation/chat"
	"trunkline/dialog"
	"trunkline/language"
	"trunkline/store"
)

// Keyword is what a message says about getting messages.
type Keyword string

// The keywords.
const (
	Stop  Keyword = "stop"
	Start Keyword = "start"
	// Restart is a Start only from somebody who has opted out. From anybody else it is an ordinary answer, such as "yes".
	Restart Keyword = "restart"
	Help    Keyword = "help"
)

// obeyOptOut keeps the line's opt-outs. It reports whether they decide how a message is handled.
func (t taker) obeyOptOut(ctx context.Context, in Incoming) (_ chat.Handling, decided bool, err error) {
	keyword, answered := in.Keyword, in.Keyword != ""
	if host := t.node.Host(); !answered && host.Agents[t.line.Agent] != nil {
		keyword = readKeyword(in.Text, host.Catalog, host.Agents[t.line.Agent].Languages())
	}
	since, out, err := t.optedOut(ctx, t.line, in.names()...)
	switch {
	case err != nil:
		return 0, false, err
	case keyword == Stop:
		return t.optOut(ctx, in, answered || out)
	case out && (keyword == Start || keyword == Restart) && !in.Sent.Before(since):
		return t.optIn(ctx, in, answered)
	}
	return chat.ForRecord, out || answered && keyword != Restart, nil
}

func (t taker) optOut(ctx context.Context, in Incoming, silently bool) (chat.Handling, bool, error) {
	t.Count(t.line, OptedOut)
	limited, err := t.limited(ctx, in)
	if err == nil {
		err = t.Store.Lists.AddAll(ctx, t.line.optOuts(), in.names(), store.Listing{Source: "caller", Added: in.Sent})
	}
	if silently || limited {
		return chat.Leaving, true, err
	}
	return chat.Farewell, true, err
}

func (t taker) optIn(ctx context.Context, in Incoming, silently bool) (chat.Handling, bool, error) {
	for _, name := range in.names() {
		if err := t.Store.Lists.Remove(ctx, t.line.optOuts(), name); err != nil && !errors.Is(err, store.ErrNotFound) {
			return 0, false, err
		}
	}
	limited, err := t.limited(ctx, in)
	if silently || limited {
		return chat.ForRecord, true, err
	}
	return chat.Greeting, true, err
}

// optedOut reports whether, and since when, somebody wants no messages from a line.
func (s *Service) optedOut(ctx context.Context, line *Line, names ...string) (since time.Time, out bool, err error) {
	for _, name := range names {
		if listing, err := s.Store.Lists.Find(ctx, line.optOuts(), name); !errors.Is(err, store.ErrNotFound) {
			return listing.Added, err == nil, err
		}
	}
	return since, false, nil
}

// mostKeywordBytes spares a long message the search. No request to stop is as long.
const mostKeywordBytes = 300

// keywords are a language's phrases, each as its words.
type keywords struct{ stop, padding, start [][]string }

var keywordsIn = language.Derive(func(l *language.Language) keywords {
	split := func(phrases []string) (all [][]string) {
		for _, phrase := range phrases {
			all = append(all, dialog.Words(phrase))
		}
		return all
	}
	words := l.Messaging()
	return keywords{split(words.Stop), split(words.Padding), split(words.Start)}
})

// readKeyword returns Stop, Start or nothing. A message must be that request and no more, in English or in one of
// the agent's languages, so that "stop my card" is not one.
func readKeyword(text string, catalog *language.Catalog, tags []string) Keyword {
	if len(text) > mostKeywordBytes || strings.ContainsAny(text, "?？") {
		return ""
	}
	words := dialog.Words(text)
	for _, tag := range append([]string{language.Default}, tags...) {
		known := keywordsIn(catalog.For(tag))
		if slices.ContainsFunc(known.start, func(phrase []string) bool { return slices.Equal(phrase, words) }) {
			return Start
		}
		if known.asksToStop(words) {
			return Stop
		}
	}
	return ""
}

// asksToStop reports whether words are made of padding and at least one phrase for stopping.
func (k keywords) asksToStop(words []string) bool {
	// For each number of words from the start: whether they are all padding, and whether they are a request.
	padded, asked := make([]bool, len(words)+1), make([]bool, len(words)+1)
	padded[0] = true
	for at := range words {
		begins := func(phrase []string) bool {
			return len(phrase) > 0 && slices.Equal(phrase, words[at:min(len(words), at+len(phrase))])
		}
		for _, phrase := range k.padding {
			if end := at + len(phrase); begins(phrase) {
				padded[end], asked[end] = padded[end] || padded[at], asked[end] || asked[at]
			}
		}
		for _, phrase := range k.stop {
			if end := at + len(phrase); begins(phrase) {
				asked[end] = asked[end] || padded[at] || asked[at]
			}
		}
	}
	return asked[len(words)]
}
