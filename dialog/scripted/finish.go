package scripted

import (
	"cmp"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// This file holds the ways in which a form ends, and what comes after it.

// finish closes a form that has reached its end or a stop, and reports whether the caller must now answer.
func (in *interpreter) finish(f *form, completed bool) (waits bool) {
	in.markEnd(f, completed)
	if completed {
		in.memory.complete(f)
	} else if f.script.needed {
		in.countFailure(f)
	}
	in.memory.Forms = in.memory.Forms[:len(in.memory.Forms)-1]
	switch {
	case f.Called:
		return in.comeBack(f, completed)
	case f.Intent == in.memory.Entered:
		in.giveBack(f, completed)
		return true
	case f.Intent == in.def.Start && f.script.isFlow:
		in.welcome(f)
		return in.resume()
	}
	if f.didBusiness() {
		in.memory.Latest = f.endContext()
	}
	return in.carryOn(f, completed)
}

// comeBack returns to the form that called one which has just closed.
func (in *interpreter) comeBack(done *form, completed bool) (waits bool) {
	f := in.memory.open()
	switch {
	case f.instruction().Op == flow.Run:
		f.Values.adopt(done.Values)
		f.pass(passed{Acted: done.acted(), Changed: done.changed()}, f.At+1)
	case !completed: // what needed it cannot go on
		return in.finish(f, false)
	}
	return false // a need is taken again, and now finds its flow completed
}

// welcome greets the caller once the start flow has run, and keeps that flow's values for the whole conversation.
func (in *interpreter) welcome(start *form) {
	delete(start.Values, flow.StatusVariable)
	for name, v := range start.Values {
		put(&in.memory.Variables, name, v)
	}
	if in.memory.open() != nil { // the request that another agent passed on
		return
	}
	in.Speaker.Standard(dialog.WelcomeResponse, in.variables(start))
	in.State.Expect.YesNo = in.awaitsYes()
}

// carryOn goes on to the request that is waiting, or else asks the follow-up.
func (in *interpreter) carryOn(done *form, completed bool) (waits bool) {
	in.result.Listen = done.script.Listen
	if in.asked && len(done.script.ExitContexts) > 0 {
		in.memory.Forms = nil // the response opens a conversation of its own
	}
	if in.memory.open() != nil {
		return in.resume()
	}
	if completed && !done.acted() && len(done.script.slots) > 0 {
		in.memory.Last.Done = done
	}
	in.State.Expect.YesNo = in.asked && in.awaitsYes()
	if !in.asked {
		in.followUp()
	}
	return true
}

func (in *interpreter) followUp() {
	if len(in.def.FollowUp) > 0 {
		in.askFollowUp("follow_up", in.def.FollowUp)
	}
}

// askFollowUp asks a question to which a no ends the conversation.
func (in *interpreter) askFollowUp(name string, question dialog.Response) {
	in.prompter.ask(name, question, nil, nil)
	in.memory.Last.FollowUp, in.State.Expect.YesNo = true, true
}

// resume goes back to the request that a side question interrupted, or on to one that has yet to start.
func (in *interpreter) resume() (waits bool) {
	in.opening, in.asked = "", false
	// The side question may have completed the very flow that this request was in.
	for i, f := range in.memory.request() {
		if _, completed := in.memory.Completed[f.Intent]; completed && f.Needed && f.script.needed {
			in.memory.Forms = in.memory.Forms[:requestStart(in.memory.Forms)+i]
			in.Speaker.Standard("resume", nil)
			return false
		}
	}
	f := in.memory.open()
	if f == nil || f.Question == "" {
		return false
	}
	in.Speaker.Standard("resume", nil)
	in.prompter.prompt(f)
	return true
}

// giveUp ends a request whose retries are used up.
func (in *interpreter) giveUp() {
	in.result.Explain.Rule = dialog.GaveUpRule
	in.Speaker.Standard("gave_up", nil)
	in.memory.GaveUp++
	if rule := *cmp.Or(in.profile.Handover.SlotRetries, new(1)); rule > 0 && in.memory.GaveUp >= rule {
		in.memory.GaveUp = 0
		in.handOver("slot_retries")
		return
	}
	in.memory.Forms = nil
	in.Speaker.Standard("how_can_i_help", nil)
}

func (in *interpreter) handOver(reason string) {
	in.Speaker.Announce(dialog.HandoverResponse, in.Speaker.Response(dialog.HandoverResponse), nil)
	in.result.Exit = &dialog.Exit{Kind: dialog.Handover, Reason: reason, Context: in.memory.endContext()}
}

// On a call, where a caller cannot see what else to try, these many misses in a row bring a person by default.
const missesOnACall = 3

// tooMany hands over, and says so, if a count has reached its rule.
func (in *interpreter) tooMany(count int, rule *int, reason string) bool {
	if rule == nil && in.spoken() && in.State.CanHandOver() {
		rule = new(missesOnACall)
	}
	if rule == nil || *rule == 0 || count < *rule {
		return false
	}
	in.memory.Last = lastTurn{}
	in.handOver(reason)
	return true
}
