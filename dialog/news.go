package dialog

import (
	"context"
	"slices"
	"strings"

	"trunkline/dialog/clause"
)

// This file makes sure that a caller hears how an action turned out, whatever they say while it runs.

// keepNews remembers what the turn said of an action, in case the caller has spoken over it.
// If they have, the turn's exit waits too, since the call would otherwise end with the result untold.
func (r *coreTurn) keepNews(ctx context.Context, result *Result) {
	progress := &result.State.Progress
	progress.News, progress.Exit = nil, nil
	if r.state.Channel != Voice {
		return
	}
	interrupted := ctx.Err() != nil
	progress.News = withoutQuestion(remember(slices.DeleteFunc(slices.Clone(r.said), func(reply Reply) bool { return !reply.News })))
	if len(progress.News) > 0 && interrupted && result.Exit != nil {
		progress.News = remember(r.said)
		progress.Exit, result.Exit = result.Exit, nil
	}
}

// retell opens the turn with the sentences of the last turn's news that the caller has not heard.
// Once they have heard some of it, the rest is said only once more, so that a long result can still be cut short.
func (r *coreTurn) retell() {
	progress := r.state.Progress
	leaving := progress.Exit != nil
	if !r.input.Interrupted && !leaving {
		return
	}
	heard := spaced(r.input.Played)
	r.input.Early = len(progress.News) > 0
	for _, said := range progress.News {
		reply := said.reply()
		clauses := clause.Splitter{Catalog: r.profile.Catalog}.Split(reply.Text)
		unheard := unheardClauses(clauses, heard)
		r.input.Early = r.input.Early && len(unheard) == len(clauses)
		if len(unheard) == 0 && reply.WAV == nil {
			continue
		}
		if reply.Stored == "" { // otherwise the text and its stand-in would no longer match
			reply.Text = strings.TrimSpace(strings.Join(unheard, ""))
		}
		reply.News = r.input.Played == ""
		r.Emit(reply)
	}
	r.retold = len(r.said)
}

// unheardClauses returns a reply's clauses from the first that is not among the words heard.
func unheardClauses(clauses []string, heard string) []string {
	for len(clauses) > 0 && strings.Contains(heard, spaced(clauses[0])) {
		clauses = clauses[1:]
	}
	return clauses
}

// withoutQuestion leaves out the question that ends some replies. It is asked again only if it is still open.
func withoutQuestion(said []Said) []Said {
	if len(said) == 0 {
		return nil
	}
	last := &said[len(said)-1]
	if last.Kept == "" && strings.HasSuffix(last.Text, "?") && sentenceStart(last.Text) > 0 {
		last.Text = strings.TrimSpace(last.Text[:sentenceStart(last.Text)])
	}
	return said
}

// Question returns the words of the question that is open.
func (s State) Question() string { return text(s.Progress.Question) }

func text(said []Said) string {
	texts := make([]string, len(said))
	for i, s := range said {
		texts[i] = s.Text
	}
	return strings.Join(texts, " ")
}

// spaced returns a text's words with a space around each, so that a search in it finds whole words.
func spaced(text string) string { return " " + strings.Join(Words(text), " ") + " " }
