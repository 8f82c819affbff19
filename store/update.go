package store

import "time"

// Update is what one step of a conversation adds to its records.
type Update struct {
	Conversations []Conversation // the states of its record, in order
	Turns         []Turn
	// Redacted are earlier turns whose Heard, Said and Explanation replace what is stored. Their variables are removed.
	Redacted   []Turn
	Votes      []Vote
	Deliveries []Delivery
	// Finished are the deliveries of the outbox that the step has taken in.
	Finished []Delivery
	Threads  []Thread
	// Charges are added to their counters, whatever their limits.
	Charges []Quota
}

// Vote is a caller's opinion of a saved turn's answer.
type Vote struct {
	Conversation string
	Turn         int
	Value        int // 1, -1, or 0 to take it back
}

// Save queues an update. It does not block. Nothing in it may change afterwards.
func (r Records) Save(u Update) { r.backlog.addAll(r.appendUpdate(nil, u)) }

func (r Records) appendUpdate(writes []write, u Update) []write {
	for _, c := range u.Conversations {
		writes = r.appendConversation(writes, c)
	}
	for _, t := range u.Turns {
		writes = r.appendTurn(writes, t)
	}
	for _, t := range u.Redacted {
		writes = appendWrite(writes, `UPDATE turns SET content = $3, variables = NULL WHERE conversation = $1 AND number = $2`,
			t.Conversation, t.Number, r.keys.sealLater(t.content()))
	}
	for _, v := range u.Votes {
		writes = appendVote(writes, v)
	}
	for _, d := range u.Deliveries {
		writes = append(writes, r.keys.addDelivery(d))
	}
	for _, d := range u.Finished {
		writes = appendWrite(writes, finishDelivery, d.Endpoint, d.ID)
	}
	for _, t := range u.Threads {
		writes = append(writes, r.keys.addThread(t))
	}
	for _, q := range u.Charges {
		writes = appendWrite(writes, addToCounter, r.keys.counterArgs(time.Now(), q)...)
	}
	return writes
}

func appendWrite(writes []write, statement string, args ...any) []write {
	return append(writes, write{statement, args})
}
