package store

import "context"

// Traces are the largest records and the least needed, so they leave the rest of the backlog to the others.
const maxBacklogForTraces = maxBacklog / 20

// SaveSIPTrace queues the signalling of a conversation. It does not block.
func (s *Store) SaveSIPTrace(conversation string, trace []byte) {
	if s.Backlog().Waiting < maxBacklogForTraces {
		s.enqueue(`INSERT INTO sip_traces (conversation, trace) VALUES ($1, $2) ON CONFLICT DO NOTHING`, conversation, s.sealLater(trace))
	}
}

// SIPTrace returns the SIP messages of a conversation as text, or "" if it has none.
func (s *Store) SIPTrace(ctx context.Context, conversation string) (string, error) {
	trace, err := s.sealedValue(ctx, `SELECT trace FROM sip_traces WHERE conversation = $1`, text(conversation))
	return text(string(trace)), err
}
