package store

import "context"

// Traces keeps the SIP messages of calls, encrypted.
type Traces struct {
	db      *database
	keys    *keyring
	backlog *Backlog
}

// Traces are the largest records and the least needed, so they leave the rest of the backlog to the others.
const maxBacklogForTraces = maxBacklog / 20

// Save queues the signalling of a conversation. It does not block.
func (t Traces) Save(conversation string, trace []byte) {
	if t.backlog.queued() < maxBacklogForTraces {
		t.backlog.add(`INSERT INTO sip_traces (conversation, trace) VALUES ($1, $2) ON CONFLICT DO NOTHING`, conversation, t.keys.sealLater(trace))
	}
}

// Get returns the SIP messages of a conversation as text, or "" if it has none.
func (t Traces) Get(ctx context.Context, conversation string) (string, error) {
	found, err := query(ctx, t.db, t.keys.scanSealed, `SELECT trace FROM sip_traces WHERE conversation = $1`, text(conversation))
	if len(found) == 0 {
		return "", err
	}
	return text(string(found[0])), nil
}
