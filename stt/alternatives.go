package stt

import (
	"cmp"
	"slices"
)

// Alternatives holds a recogniser's other transcripts of some speech, the likeliest first. Those that it lacks are empty.
type Alternatives [4]string

// List returns the transcripts that there are.
func (a Alternatives) List() []string {
	if a == (Alternatives{}) {
		return nil
	}
	return slices.DeleteFunc(a[:], func(text string) bool { return text == "" })
}

// Append adds the next stretch of speech to a result. Where only one of the two has an alternative, it is joined to the other's best words.
func (r *Result) Append(text string, others Alternatives) {
	for n, other := range others {
		if own := r.Alternatives[n]; own != "" || other != "" {
			r.Alternatives[n] = Join(cmp.Or(own, r.Text), cmp.Or(other, text))
		}
	}
	r.Text = Join(r.Text, text)
}
