package chat

import (
	"slices"

	"trunkline/dialog"
)

// maxPending is how many messages may wait for an answer.
const maxPending = 50

// inbox holds the inputs that nobody has answered yet. Its exported fields are stored under these names.
type inbox struct {
	Pending []pending `json:",omitempty"`
	// Given is what the caller has been shown of the answer to the first of them. A turn that a crash cut off runs again, and does not repeat it.
	Given []string `json:",omitempty"`
}

// pending is one input. Its exported fields hold no card number, so after a crash a caller must give one again.
type pending struct {
	Kind dialog.InputKind
	Text string         `json:",omitempty"`
	Data map[string]any `json:",omitempty"`
	Seq  int            `json:",omitempty"` // 0 for one that does not come from the caller
	// Late says that the caller wrote it before a message that has arrived sooner.
	Late bool `json:",omitempty"`
	// Referral comes with the Start of an agent that another has led to.
	Referral *dialog.Referral `json:",omitempty"`

	received *dialog.Input // as Conversation.Receive returned it; nil if it was read back from the database
	fragment bool          // the agent made nothing of it alone
}

func (p pending) fromCaller() bool { return p.Seq > 0 }

func (p pending) isToolReport() bool { return !p.fromCaller() && p.Kind == dialog.Event }

func (p pending) input() dialog.Input {
	if p.received != nil {
		return *p.received
	}
	return dialog.Input{Kind: p.Kind, Text: p.Text, Data: p.Data, Referral: p.Referral}
}

func (in *inbox) empty() bool { return len(in.Pending) == 0 }

func (in *inbox) first() pending { return in.Pending[0] }

// putFirst puts one of the gateway's own inputs before the caller's.
func (in *inbox) putFirst(input dialog.Input) {
	in.Pending, in.Given = slices.Insert(in.Pending, 0, pending{Kind: input.Kind, Text: input.Text, Referral: input.Referral}), nil
}

func (in *inbox) remove(n int) { in.Pending, in.Given = slices.Delete(in.Pending, 0, n), nil }

// rewrite passes the texts that are stored through a function.
func (in *inbox) rewrite(rewrite func(string) string) {
	for i, p := range in.Pending {
		in.Pending[i].Text = rewrite(p.Text)
	}
}

// gather returns the first input joined with the texts after it, up to most in all, and how many it stands for.
func (in *inbox) gather(most int) (dialog.Input, int) {
	input, n := in.Pending[0].input(), 1
	for n < most && input.Kind == dialog.Text && in.hasRoom(input, n) {
		input = input.Join(in.Pending[n].input())
		n++
	}
	return input, n
}

// hasRoom reports whether there is a text at a place among the pending, which an input could take in.
func (in *inbox) hasRoom(input dialog.Input, place int) bool {
	return place < len(in.Pending) && in.Pending[place].Kind == dialog.Text && len(input.Text)+len(in.Pending[place].Text) < dialog.MaxInput
}

// give notes the nth reply to the first input, and reports false if the caller has had it already.
func (in *inbox) give(n int, text string) bool {
	if n < len(in.Given) && in.Given[n] == text {
		return false
	}
	in.Given = append(in.Given[:min(n, len(in.Given))], text)
	return true
}
