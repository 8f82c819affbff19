package tool

import (
	"context"

	"trunkline/dialog"
)

// sendText texts the caller the author's words. The model chooses only when, and the tool's inputs.
func sendText(ctx context.Context, call Call) (Outcome, error) {
	if err := call.Turn.Commit(ctx); err != nil {
		return Outcome{}, err
	}
	if err := dialog.SendText(ctx, call.Text); err != nil {
		return Outcome{}, err
	}
	return Outcome{Fields: map[string]any{"sent": call.Text}}, nil
}
