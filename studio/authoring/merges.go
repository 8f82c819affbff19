package authoring

import (
	"context"

	"trunkline/dialog/agentfile"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

// MergeRequest is two people's edits of an agent or of a document.
type MergeRequest struct {
	draft.Edits
	Format string `json:"format" enum:"agent,text" doc:"An agent is merged key by key, and a text line by line."`
}

func merge(ctx context.Context, in *struct{ Body MergeRequest }) (*api.Out[draft.Reconciled], error) {
	if in.Body.Format == "text" {
		return api.Reply(in.Body.Lines(), nil)
	}
	for _, source := range []string{in.Body.Base, in.Body.Mine, in.Body.Theirs} {
		if err := agentfile.Screen(ctx, source); err != nil {
			return nil, api.Invalid("mine", err.Error())
		}
	}
	return api.Reply(in.Body.Definitions())
}
