package conversation

import (
	"time"

	"trunkline/dialog"
)

// This file decides which of a caller's successive messages are answered as one.

// gather returns the next input, and how many of the pending it stands for. A model gets all successive texts as one.
// A scripted agent finds one request in an input, so it gets two texts only if it made nothing of the first.
func (s *session) gather() (dialog.Input, int) {
	first := s.Pending[0]
	input, n := dialog.Input{Kind: first.Kind, Text: first.Text, Data: first.Data, Now: time.Now()}, 1
	for ; s.joins(first) && s.fits(input, n) && (s.usesModel() || first.fragment && n == 1); n++ {
		input.Text += "\n" + s.Pending[n].Text
	}
	return input, n
}

// joins reports whether a pending input may be read with the text after it.
func (s *session) joins(p pending) bool {
	return p.Kind == dialog.Text && !s.state.Expect.Listen.Secure
}

// fits reports whether there is a text at a place among the pending, which an input has room for.
func (s *session) fits(input dialog.Input, place int) bool {
	return place < len(s.Pending) && s.Pending[place].Kind == dialog.Text && len(input.Text)+len(s.Pending[place].Text) < dialog.MaxInput
}

// readsOn throws away a turn that did not understand a text, if the caller has already written more. The text is
// then tried with the next, and failing that is passed over, so that a burst gets no more than one "Sorry?".
func (s *session) readsOn(r *chatRun) bool {
	if r.result.Explain.Intent != dialog.FallbackResponse || r.shown > 0 || r.acted.Load() || s.usesModel() || !s.joins(s.Pending[0]) {
		return false
	}
	if r.inputs > 1 {
		s.absorb()
		return true
	}
	s.Pending[0].fragment = s.fits(r.input, 1)
	return s.Pending[0].fragment
}
