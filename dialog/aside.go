package dialog

import "cmp"

// This file holds the turns that the core takes without its engine.

// silence asks again, until the retries are used up.
func (r *coreTurn) silence() Result {
	own, prompt := r.profile.Listen.NoInput, r.state.Progress.Prompt
	retries := *cmp.Or(prompt.Retries, own.Retries, new(defaultSilenceRetries))
	r.state.Progress.Silences++
	switch over := r.state.Progress.Silences - retries; {
	case r.input.SpokeOver && r.state.Progress.Silences <= max(retries, 1): // they think that they have answered
		r.askQuestionAlone()
		return r.aside("no_input", nil)
	case over <= 0:
		r.replay(prompt.Silence)
		if !r.spoke() {
			r.Standard(NoInputResponse, nil)
		}
		r.askAgain()
		return r.aside("no_input", nil)
	case over == 1 && cmp.Or(prompt.Then, own.Then) == string(Handover) && r.state.CanHandOver():
		return r.aside("no_input", &Exit{Kind: Handover, Reason: "no_input"})
	}
	r.Standard("no_input_end", nil)
	return r.aside("no_input", &Exit{Kind: End, Reason: "no_input"})
}

// refuse says why an input cannot be taken.
func (r *coreTurn) refuse(why string, values Values) Result {
	r.Standard(why, values)
	r.askAgain()
	return r.aside(why, nil)
}

func (r *coreTurn) askAgain() {
	if asked := r.state.Progress.Question; len(asked) > 0 {
		r.replay(asked)
	} else if len(question(remember(r.said))) == 0 {
		r.Standard("how_can_i_help", nil)
	}
}

func (r *coreTurn) handoverFailed() Result {
	switch r.input.Text {
	case "no_target":
		r.Standard(NoTargetResponse, nil)
	case Told:
		r.Standard("how_can_i_help", nil)
	default:
		r.Standard(HandoverFailedResponse, nil)
	}
	r.reopen(&r.state)
	return Result{State: r.state, Explain: Explanation{Rule: string(HandoverFailed)}}
}

// keyMenu is an Engine whose requests can be made by key.
type keyMenu interface {
	// Menu returns Expect.Menu for a caller who has no question open.
	Menu(State) string
}

// reopen makes what was just said the open question, in place of whatever was asked before.
func (r *coreTurn) reopen(state *State) {
	said := remember(r.said)
	state.Expect = Expect{Listen: r.profile.listening(nil)}
	if engine, ok := r.engine.(keyMenu); ok {
		state.Expect.Menu = engine.Menu(*state)
	}
	state.Progress = Progress{Last: said, Question: question(said), Silences: state.Progress.Silences, Aside: r.record(), Reopened: true}
}

// aside returns the result of a turn that leaves the engine's question open.
func (r *coreTurn) aside(rule string, exit *Exit) Result {
	r.state.Progress.Aside = cmp.Or(r.state.Progress.Aside, r.record())
	return Result{State: r.state, Exit: exit, Explain: Explanation{Rule: rule}}
}

// record returns what has been said in this turn, as it may be stored.
func (s *Speaker) record() string {
	records := make([]Reply, len(s.said))
	for i, reply := range s.said {
		records[i] = reply.Record()
	}
	return Transcript(records)
}
