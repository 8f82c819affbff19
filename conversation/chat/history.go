package chat

import (
	"slices"
	"time"

	"trunkline/conversation/live"
	"trunkline/dialog"
)

const (
	// maxMarks is how far back a resent message is recognised, and a vote is counted, in messages and turns.
	maxMarks = 200
	// maxVotes is how often a caller may change their mind about one turn.
	maxVotes = 5
	// maxButtons is how many of a chat's buttons are known by their payloads.
	maxButtons = 100
)

// history numbers a chat's frames. Its exported fields are stored under these names.
type history struct {
	Seq    int       // of the last frame
	Acked  int       // the last frame that the client is known to have
	Active time.Time // when the last frame was added, or the phase last changed

	unstored page
	marks    []mark
	buttons  []dialog.Choice // the latest that have been shown
}

// mark is the number of a caller's or an operator's message that has an id, or of the first frame of an agent's turn.
type mark struct {
	Seq  int
	ID   string `json:",omitempty"`
	Turn int    `json:",omitempty"`

	vote, votes int // the caller's latest, and how many there have been
}

// page is what one commit adds to a chat's history. It is stored under these names.
type page struct {
	Frames []*Frame    `json:",omitempty"`
	Lines  []live.Line `json:",omitempty"`
	Marks  []mark      `json:",omitempty"`

	number, lastSeq int
}

// record returns a page as it may be stored. Only the client that is connected gets a card number or a secure value that a reply repeats.
func (p page) record() page {
	p.Frames = slices.Clone(p.Frames)
	for n, f := range p.Frames {
		if f.From != live.Caller && (!f.Fixed || f.Stored != "") {
			stored := *f
			stored.Reply = f.Record()
			p.Frames[n] = &stored
		}
	}
	return p
}

// rewrite returns a copy of the page whose texts have passed through a function.
func (p page) rewrite(rewrite func(string) string) page {
	p.Frames, p.Lines = slices.Clone(p.Frames), live.RewriteLines(p.Lines, rewrite)
	for n, f := range p.Frames {
		changed := *f
		changed.Text, changed.Stored = rewrite(f.Text), rewrite(f.Stored)
		p.Frames[n] = &changed
	}
	return p
}

// add numbers a frame.
func (h *history) add(from live.Speaker, f *Frame) {
	h.Seq++
	h.Active = time.Now()
	f.Seq, f.From, f.At = h.Seq, from, h.Active.UnixMilli()
	h.unstored.Frames = append(h.unstored.Frames, f)
	h.noteButtons(f)
}

// position returns the last frame that a client has, if it names one, or else the last that it acknowledged.
func (h *history) position(after *int) int {
	if after == nil {
		return h.Acked
	}
	return max(*after, 0)
}

func (h *history) noteButtons(f *Frame) {
	h.buttons = append(h.buttons, f.Choices...)
	for _, card := range f.Cards {
		h.buttons = append(h.buttons, card.Choices...)
	}
	h.buttons = h.buttons[max(0, len(h.buttons)-maxButtons):]
}

// title returns what a caller saw on the button that they chose, or else what they typed.
func (h *history) title(input dialog.Input) string {
	if input.Kind != dialog.Payload {
		return input.Text
	}
	for _, choice := range slices.Backward(h.buttons) {
		if choice.Payload == input.Verbatim().Text {
			return choice.Title
		}
	}
	return input.Text
}

// hide conceals the messages that turned out to be a secure entry, if they are not stored yet.
func (h *history) hide(messages []pending) {
	for _, f := range h.unstored.Frames {
		if slices.ContainsFunc(messages, func(p pending) bool { return p.Seq == f.Seq }) {
			f.Text = dialog.Hidden
		}
	}
}

func (h *history) mark(m mark) {
	h.unstored.Marks = append(h.unstored.Marks, m)
	h.marks = append(h.marks[max(0, len(h.marks)-maxMarks+1):], m)
}

// seen returns the number of the recent message with a client's id.
func (h *history) seen(id string) (seq int, ok bool) {
	if id == "" {
		return 0, false
	}
	i := slices.IndexFunc(h.marks, func(m mark) bool { return m.ID == id })
	if i < 0 {
		return 0, false
	}
	return h.marks[i].Seq, true
}

// vote notes the caller's opinion of the agent's turn that has the frame with a number. It returns that turn, or false if the vote changes nothing.
func (h *history) vote(seq, vote int) (turn int, ok bool) {
	for i, m := range slices.Backward(h.marks) {
		if m.Turn == 0 || m.Seq > seq {
			continue
		}
		if seq > h.Seq || m.vote == vote || m.votes >= maxVotes {
			return 0, false
		}
		h.marks[i].vote, h.marks[i].votes = vote, m.votes+1
		return m.Turn, true
	}
	return 0, false
}
