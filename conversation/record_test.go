package conversation

import (
	"errors"
	"fmt"
	"testing"

	"trunkline/dialog"
	"trunkline/store"
)

func TestATurnIsDescribedForCurationAndAnalytics(t *testing.T) {
	profile := &dialog.Profile{Reportable: []string{"plan", "pin", "card"}}
	explained := func(e dialog.Explanation) dialog.Result { return dialog.Result{Explain: e} }
	for _, c := range []struct {
		result dialog.Result
		fault  error
		want   string // understood, failed, handover and variables
	}{
		{result: explained(dialog.Explanation{Intent: "balance", Confidence: 0.9}), want: "matched false false map[]"},
		{result: explained(dialog.Explanation{Intent: "balance", Confidence: 0.5}), want: "unsure false false map[]"},
		{result: explained(dialog.Explanation{Intent: "balance", Confidence: 0.9, Partial: []string{"a", "b"}}), want: "partial false false map[]"},
		{result: explained(dialog.Explanation{Intent: "fallback"}), want: "fallback false false map[]"},
		{result: explained(dialog.Explanation{Tools: []dialog.ToolRun{{Error: "timeout"}}}), want: " true false map[]"},
		{result: dialog.Result{Exit: &dialog.Exit{Kind: dialog.Handover}}, fault: errors.New("down"), want: " true true map[]"},
		{result: dialog.Result{
			State:   dialog.State{Context: map[string]string{"plan": "basic", "card": "4111 1111 1111 1111", "name": "Ann"}},
			Explain: dialog.Explanation{Slots: map[string]string{"plan": "gold", "pin": dialog.Hidden}},
		}, want: " false false map[card:[card] plan:gold]"},
	} {
		turn := describe(store.Turn{}, profile, &Turn{Result: c.result, Err: c.fault})
		if got := fmt.Sprintf("%s %v %v %v", turn.Understood, turn.Failed, turn.Handover, turn.Variables); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.result, got, c.want)
		}
	}
}
