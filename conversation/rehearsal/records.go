package rehearsal

import "trunkline/store"

// Records stores conversations as tests, which count in no metric or report.
type Records struct {
	Store store.Records
	// Watch, if it is not nil, also gets each turn. It must not block.
	Watch func(store.Turn)
}

// Save implements conversation.Records.
func (r Records) Save(update store.Update) {
	for i := range update.Conversations {
		update.Conversations[i].Test = true
	}
	r.Store.Save(update)
	if r.Watch == nil {
		return
	}
	for _, turn := range update.Turns {
		r.Watch(turn)
	}
}

// Unrecorded stores nothing.
type Unrecorded struct{}

// Save implements conversation.Records.
func (Unrecorded) Save(store.Update) {}
