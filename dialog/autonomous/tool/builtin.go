package tool

import (
	"cmp"
	"context"
	"slices"

	"trunkline/dialog"
	"trunkline/internal/callerid"
)

const (
	identifyCaller       = "identify_caller"
	earlierConversations = "earlier_conversations"

	mostEarlier  = 3
	mostExamples = 3
)

// History is the store of finished conversations.
type History interface {
	// Transcripts returns a caller's latest finished conversations, newest first,
	// each as text that gives its date and who said what.
	Transcripts(ctx context.Context, caller string, limit int) ([]string, error)
}

func (t *Tool) useBuiltin(history History) {
	if t.Builtin == identifyCaller {
		t.offer.Description = "Identify the caller by the number or address that they are calling from."
		t.runner = runnerFunc(identify)
		return
	}
	t.offer.Description = "Read the caller's earlier conversations. The caller must have been identified first."
	t.runner = runnerFunc(func(ctx context.Context, call Call) (Outcome, error) { return earlier(ctx, history, call) })
}

func identify(_ context.Context, call Call) (Outcome, error) {
	state := call.Turn.State
	caller := state.Context["caller"]
	// A web client can claim any identity, and many strangers share the stand-in for a withheld number.
	if state.Channel == dialog.Web || caller == "" || callerid.Withheld(caller) {
		return Outcome{Fields: map[string]any{"identified": false}}, nil
	}
	return Outcome{Fields: map[string]any{"identified": true, "caller": caller}, Identity: caller}, nil
}

func earlier(ctx context.Context, history History, call Call) (Outcome, error) {
	if call.Identity == "" {
		return Outcome{}, &Refusal{"the caller has not been identified"}
	}
	conversations := []any{}
	if history != nil {
		ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
		defer cancel()
		transcripts, err := history.Transcripts(ctx, call.Identity, mostEarlier)
		if err != nil {
			return Outcome{}, err
		}
		for _, transcript := range transcripts {
			conversations = append(conversations, transcript)
		}
	}
	return Outcome{Fields: map[string]any{"conversations": conversations}}, nil
}

// Example is a reply that the author would give.
type Example struct {
	Caller string `yaml:"caller"`
	Reply  string `yaml:"reply"`
}

// examples gives those whose caller's words are most like the message.
func examples(all []Example) runnerFunc {
	words := make([][]string, len(all))
	for i, example := range all {
		words[i] = dialog.Words(example.Caller)
	}
	return func(_ context.Context, call Call) (Outcome, error) {
		asked := map[string]bool{}
		for _, word := range dialog.Words(call.Inputs["message"].(string)) {
			asked[word] = true
		}
		order, scores := make([]int, len(all)), make([]int, len(all))
		for i := range all {
			order[i] = i
			for _, word := range words[i] {
				if asked[word] {
					scores[i] += len(word) // long words say more than short ones
				}
			}
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
		var best []any
		for _, i := range order[:min(len(order), mostExamples)] {
			best = append(best, map[string]any{"caller": all[i].Caller, "reply": all[i].Reply})
		}
		return Outcome{Fields: map[string]any{"examples": best}}, nil
	}
}
