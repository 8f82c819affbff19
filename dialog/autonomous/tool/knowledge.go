package tool

import (
	"cmp"
	"context"

	"trunkline/dialog"
	"trunkline/dialog/knowledge"
)

// What an agent does when a search finds no good source.
const (
	SayMissing      = "say"
	HandOverMissing = "handover"
	TellModel       = "model"
)

// Knowledge is a search of the owner's documents.
type Knowledge struct {
	knowledge.Collection `yaml:",inline"`
	// WhenMissing is SayMissing (the default), HandOverMissing or TellModel.
	WhenMissing string          `yaml:"when_missing,omitempty"`
	Response    dialog.Response `yaml:"response,omitempty"` // replaces the words for SayMissing
}

func (k *Knowledge) check(c dialog.Checker) {
	k.Check(c)
	dialog.OneOf("when_missing", cmp.Or(k.WhenMissing, SayMissing), []string{SayMissing, HandOverMissing, TellModel}, c.Report)
	c.Complete("response", k.Response)
}

func (t *Tool) useKnowledge(ctx context.Context, services Services) error {
	search, err := t.Knowledge.Open(ctx, services.Services)
	if err != nil {
		return err
	}
	t.Search = t.Knowledge.Within(search)
	t.offer.Description = "Search the company's documents. Use it before you answer any question of fact, and answer only from what it finds."
	t.runner = runnerFunc(func(ctx context.Context, call Call) (Outcome, error) {
		results, err := t.Search(ctx, call.Inputs["question"].(string), knowledge.Query{})
		return passagesOf(results), err
	})
	return nil
}

func passagesOf(results []knowledge.Result) Outcome {
	var outcome Outcome
	var passages []any
	for _, result := range results {
		if result.Relevant {
			passages = append(passages, map[string]any{"source": result.Source, "text": result.Text})
			outcome.Sources = append(outcome.Sources, result.Source)
		}
	}
	outcome.Fields = map[string]any{"passages": passages}
	outcome.Missed = len(passages) == 0
	if outcome.Missed {
		outcome.Fields = map[string]any{"result": "the documents do not answer this"}
	}
	return outcome
}
