package store

// Reason says why a turn needs an author's attention.
type Reason string

// The reasons, beside Unsure, Partial and Fallback.
const (
	Downvote Reason = "downvote"
	Handover Reason = "handover"
	Flagged  Reason = "flagged"
)

const (
	openIssue = `INSERT INTO curation (conversation, turn, reason, agent, at)
		SELECT conversation, number, CAST($3 AS TEXT), agent, at FROM turns WHERE conversation = $1 AND number = $2 ON CONFLICT DO NOTHING`
	dropIssue = `DELETE FROM curation WHERE conversation = $1 AND turn = $2 AND reason = $3 AND resolved_at IS NULL`
)

func (t *Turn) reasonToCurate() Reason {
	switch {
	case t.Kind != "text":
		return ""
	case t.Understood != "" && t.Understood != Matched:
		return Reason(t.Understood)
	case t.Handover:
		return Handover
	}
	return ""
}
