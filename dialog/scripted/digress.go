package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
)

const (
	// sideQuestion is the least confidence with which an intent interrupts a form,
	// however low the fallback threshold is.
	sideQuestion = 0.5
	// overAnswer is the least with which it does so although the words would fill a slot.
	overAnswer = 0.7
	// overValue is the least with which an intent, built in or not, takes words that read as a good answer.
	overValue = 0.85
)

// digression reads a reply to a form's question as being about something else.
type digression struct {
	understander
	form    *form
	reading reading
}

// read returns the commands for a built-in intent, an urgent one or a side question. It returns nothing if the input is none of them.
func (d digression) read() ([]command, error) {
	if s := d.pointedAt(); s != nil && d.Input.Kind == dialog.Payload && len(d.reading.fills) == 0 {
		d.explain(s.name, 1, "chosen")
		return one(start{script: s})
	}
	b, err := d.builtin()
	if err != nil || b.Confidence < 1 && d.form.closed() && d.bareAnswer() != "" {
		return nil, err
	}
	text := d.Input.Text
	if d.Input.Secure && d.reading.mayHoldSecret(d.form) {
		text = ""
	}
	v, err := d.classifyText(text)
	if err != nil {
		return nil, err
	}
	fact, err := d.asFact()
	if err != nil || fact.Likeness > 0 && max(v.confidence(), b.Confidence) < min(max(fact.Likeness, overAnswer), overValue) {
		return nil, err
	}
	urgent, err := requestReader{d.understander}.urgent(v)
	switch {
	case err != nil:
		return nil, err
	case urgent != nil:
		return d.startBest(urgent, "urgent")
	case d.heeds(b):
		return d.builtinOrReplacement(b, v)
	case d.describes() || !d.interrupts(v):
		return d.strayText(fact), nil
	}
	return d.sideQuestion(v, d.sentence(d.Input.Text).ChangesMind())
}

// dictated reports whether the question is that of a text slot, and describes whether that slot takes any words.
func (d digression) dictated() bool {
	return d.form.Question == askSlot && d.form.asked().entity.Type() == freeText && !d.form.asked().listed()
}

func (d digression) describes() bool { return d.dictated() && d.form.asked().takesAnything }

// asFact weighs the reply to a question that asks for a short fact, such as a street. Any reply to another question fits.
func (d digression) asFact() (builtin.Finding, error) {
	if !d.dictated() || d.describes() {
		return builtin.Finding{Fits: true}, nil
	}
	return d.known().facts.Weigh(d.ctx, d.Input.Text, d.memo)
}

// strayText asks once more for a short fact, if the reply does not read as one. A caller who insists is believed.
func (d digression) strayText(fact builtin.Finding) []command {
	if fact.Fits || d.form.Tries > 0 || d.form.asked().retries() == 0 || d.Input.Secure {
		return nil
	}
	return []command{miss{}}
}

// heeds reports whether a built-in intent counts for more than what else the reply holds.
func (d digression) heeds(b builtin.Match) bool {
	whole := b.Confidence >= overValue && len(d.sentence(d.Input.Text).Clauses()) <= 1
	switch {
	case b.Name == "" || b.Name == builtin.Greeting && d.dictated():
		return false
	case d.describes():
		return b.Name != builtin.DontKnow && b.Name != builtin.Ready && (b.Confidence == 1 || b.Name == builtin.Person && whole)
	case b.Confidence == 1 || b.Name == builtin.Person || d.dictated():
		return true
	case d.form.closed() || d.form.Question == askChange: // "no, I made a mistake with the day" is an answer
		return len(d.reading.fills)+len(d.named(d.form)) == 0 && (d.yesNo() == "" || whole || b.Name == builtin.Cancel)
	}
	return whole || len(d.reading.fills) == 0 && d.reading.begun == ""
}

func (d digression) builtinOrReplacement(b builtin.Match, v *verdict) ([]command, error) {
	if !d.authorWins(b, v) {
		return d.repairFor(b)
	}
	if b.Name == builtin.Greeting && !d.scripts[v.best()].interrupts() {
		return nil, nil
	}
	replaces := slices.Contains(d.language().claims[b.Name], v.best())
	abandons := replaces && (b.Name == builtin.Cancel || b.Name == builtin.StartOver)
	return d.sideQuestion(v, abandons || d.sentence(d.Input.Text).ChangesMind())
}

// sideQuestion starts what the input asks for, above the open request or in its place.
func (d digression) sideQuestion(v *verdict, instead bool) ([]command, error) {
	reader := requestReader{d.understander}
	requests, err := reader.several(v)
	if err != nil {
		return nil, err
	}
	unfit := func(v *verdict) bool { return v.best() == d.memory.intent() || !d.scripts[v.best()].interrupts() }
	if requests == nil || len(requests) >= mostRequests || slices.ContainsFunc(requests, unfit) {
		requests = []*verdict{v}
	}
	commands := reader.startAll(requests, "side_question")
	if instead {
		commands = slices.Insert(commands, 0, command(drop{}))
	}
	return commands, nil
}

// interrupts reports whether the input asks for another intent, and is not an answer.
func (d digression) interrupts(v *verdict) bool {
	f, r, settings := d.form, d.reading, d.def.Understanding
	least := max(settings.FallbackBelow, sideQuestion)
	if v.best() == d.memory.intent() || v.confidence() < least || !d.scripts[v.best()].interrupts() || d.doubtful(v) || d.rash(v) {
		return false
	}
	answers := len(r.fills) > 0 && !d.dictated() || (f.closed() && d.yesNo() != "")
	inquires := v.rule == exactRule || d.sentence(d.Input.Text).Asks()
	// "I don't know my account number" is about the form, though it sounds like a request about accounts.
	speaksOfSlot := len(d.named(f)) > 0 && f.Question != askSlot || f.asked() != nil && f.asked().namedIn(padded(d.Input.Text))
	switch {
	case !inquires && (r.begun != "" || speaksOfSlot):
		return !answers && v.confidence() >= sure
	case !inquires && answers && settings.SlotsFirst:
		return false
	}
	return !answers || v.confidence() >= overAnswer
}
