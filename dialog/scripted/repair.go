package scripted

import (
	"time"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/dialog/flow"
)

// This file holds what the agent does for each built-in intent. Most repair a conversation, and leave its question open.

// repair is a command for a built-in intent.
type repair func(in *interpreter) error

func (r repair) run(in *interpreter) error { return r(in) }

// repairOf returns the command for a built-in intent.
func repairOf(match builtin.Match) repair {
	goodbye := offerMore
	if match.PlainlyGoodbye() {
		goodbye = endConversation{}.run
	}
	repairs := map[builtin.Name]repair{
		builtin.Repeat: repeat, builtin.Slower: slowDown, builtin.Cancel: cancel, builtin.StartOver: startOver, builtin.GoBack: goBack,
		builtin.Person: handOver, builtin.Wait: wait, builtin.Ready: askAgain, builtin.Greeting: greet, builtin.Language: chooseLanguage,
		builtin.Why: explainWhy, builtin.DontKnow: help, builtin.AskFirst: listenToQuestion, builtin.Robot: admitToBeingAutomated,
		builtin.Thanks: acceptThanks, builtin.Goodbye: goodbye,
	}
	return repairs[match.Name]
}

func repeat(in *interpreter) error {
	in.memory.Last = in.last
	in.Speaker.Repeat()
	in.prompter.keepQuestion()
	return nil
}

// slowDown says the last reply again, and on a call speaks more slowly from then on.
func slowDown(in *interpreter) error {
	in.State.Slow = true
	in.Speaker.SlowDown()
	return repeat(in)
}

// cancel drops the open request, and goes back to any that it interrupted.
func cancel(in *interpreter) error {
	in.result.Explain.Slots = nil
	if in.memory.open() == nil {
		in.Speaker.Standard("nothing_to_cancel", nil)
		return nil
	}
	in.memory.dropRequest()
	if in.memory.open() == nil {
		in.Speaker.Standard("cancelled", nil)
	}
	if in.resume() {
		return nil
	}
	return in.run()
}

func startOver(in *interpreter) error {
	*in.memory = memory{Contexts: map[string]carrier{}, Kept: values{}, lasting: in.memory.lasting}
	in.Speaker.Standard("start_over", nil)
	return askAgain(in)
}

// goBack asks the question before the open one again. From the first question it leaves the request.
func goBack(in *interpreter) error {
	f := in.memory.open()
	if f == nil {
		return askAgain(in)
	}
	previous := f.lastAnswered()
	if f.Question == askReadBack || f.Question == askWhich {
		previous = f.asked()
	}
	// Before the first question of a flow that a step runs comes the last one of the form that runs it.
	forms := in.memory.Forms
	for previous == nil && !f.acted() && f.Called && forms[len(forms)-2].instruction().Op == flow.Run {
		forms = forms[:len(forms)-1]
		f = forms[len(forms)-1]
		previous = f.lastAnswered()
	}
	switch {
	case previous == nil && !f.acted():
		return cancel(in)
	case previous == nil, f.filled(previous) && !f.changeable(previous):
		in.Speaker.Standard("cannot_go_back", nil)
		return askAgain(in)
	}
	in.memory.Forms = forms
	return askAgainFor{previous}.run(in)
}

func handOver(in *interpreter) error {
	in.handOver("requested")
	return nil
}

// patience is how long a call waits for a caller who has asked for a moment.
const patience = 20 * time.Second

// wait gives a caller who is looking something up longer to answer.
func wait(in *interpreter) error {
	in.Speaker.Standard("waiting", nil)
	err := keepQuestion{}.run(in)
	patient := dialog.Listen{}
	if in.result.Listen != nil {
		patient = *in.result.Listen
	}
	patient.NoInput.After = max(patient.NoInput.After, in.profile.Listen.NoInput.After, patience)
	in.result.Listen = &patient
	return err
}

// askAgain asks the open form's question, or else what the caller wants.
func askAgain(in *interpreter) error {
	if f := in.memory.open(); f != nil {
		in.prompter.prompt(f)
	} else {
		in.Speaker.Standard("how_can_i_help", nil)
	}
	return nil
}

func greet(in *interpreter) error {
	in.Speaker.Standard("greeting", nil)
	return askAgain(in)
}

func chooseLanguage(in *interpreter) error {
	in.setLanguage(builtin.NamedLanguage(in.Input.Text, in.profile.Catalog))
	in.memory.Chosen = true
	return askAgain(in)
}

// explainWhy says why the open question is asked.
func explainWhy(in *interpreter) error {
	switch f := in.memory.open(); {
	case f == nil:
	case f.asked() != nil && len(f.asked().Why) > 0:
		in.Speaker.Say(f.script.path+".slots."+f.Slot+".why", f.asked().Why, in.variables(f))
	case f.Needed:
		in.Speaker.Standard("why_verify", nil)
	default:
		in.Speaker.Standard("why", nil)
	}
	return askAgain(in)
}

// help serves a caller who cannot answer. An optional slot stays empty. Otherwise they get the author's help once, and then a person.
func help(in *interpreter) error {
	f := in.memory.open()
	switch {
	case f == nil:
		return askAgain(in)
	case f.Question != askSlot:
		return miss{}.run(in)
	case !f.asked().required():
		return decline{}.run(in)
	case len(f.asked().Help) > 0 && f.Helped != f.Slot:
		f.Helped = f.Slot
		in.Speaker.Say(f.script.path+".slots."+f.Slot+".help", f.asked().Help, in.variables(f))
		return askAgain(in)
	case in.State.CanHandOver():
		in.Speaker.Standard("dont_know", nil)
		in.handOver("dont_know")
		return nil
	}
	return miss{apology: "cannot_do_without"}.run(in)
}

// listenToQuestion answers "may I ask something first?".
func listenToQuestion(in *interpreter) error {
	in.Speaker.Standard("go_ahead", nil)
	return keepQuestion{}.run(in)
}

func admitToBeingAutomated(in *interpreter) error {
	in.Speaker.Standard("robot", nil)
	return askAgain(in)
}

func acceptThanks(in *interpreter) error {
	in.Speaker.Standard("thanks", nil)
	return offerMore(in)
}

// offerMore asks a caller who seems to have finished whether they have.
func offerMore(in *interpreter) error {
	if len(in.def.FollowUp) > 0 {
		in.followUp()
	} else {
		in.askFollowUp("anything_else", in.Speaker.Response("anything_else"))
	}
	return nil
}
