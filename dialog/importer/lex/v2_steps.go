package lex

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// v2Intent reads one intent of one locale. Its stages are numbered in their usual order: the
// slots from 0, then the confirmation, the fulfilment and the closing. A next step may jump to any.
type v2Intent struct {
	*v2
	source *export.Value
	in     *bot.Intent
	slots  []v2Slot
	stages bot.Graph[int]
}

type v2Slot struct {
	name     string
	required bool
	capture  *export.Value
}

func (i *v2Intent) confirmation() int { return len(i.slots) }
func (i *v2Intent) fulfilment() int   { return len(i.slots) + 1 }
func (i *v2Intent) closing() int      { return len(i.slots) + 2 }

// way gives the steps that follow when an export names none.
type way func() []*bot.Step

func nowhere() []*bot.Step { return nil }

// after returns the way to the first stage after one that is not an optional slot.
func (i *v2Intent) after(stage int) way {
	for stage++; stage < len(i.slots) && !i.slots[stage].required; {
		stage++
	}
	return func() []*bot.Step { return i.stages.From(stage) }
}

func (i *v2Intent) steps() []*bot.Step {
	i.stages = bot.Graph[int]{Build: i.stage, Back: i.back}
	if hook := i.source.Get("dialogCodeHook.enabled"); hook.True() {
		hook.Warn(lostHook)
	}
	for _, key := range []string{"intentConfirmationSetting", "intentClosingSetting"} {
		isActive(i.source.Get(key)) // also if no step leads there
	}
	v := i.source.Get("initialResponseSetting")
	return i.outcome(outcome{v.Get("initialResponse"), v.Get("nextStep"), v.Get("conditional"), v.Get("codeHook")}, i.after(-1))
}

func (i *v2Intent) stage(stage int) []*bot.Step {
	switch stage {
	case i.confirmation():
		return i.confirm(i.source.Get("intentConfirmationSetting"))
	case i.fulfilment():
		return i.fulfil(i.source.Get("fulfillmentCodeHook"))
	case i.closing():
		v := i.source.Get("intentClosingSetting")
		if !isActive(v) {
			return nil
		}
		return i.outcome(outcome{v.Get("closingResponse"), v.Get("nextStep"), v.Get("conditional"), nil}, nowhere)
	}
	slot := i.slots[stage]
	ignoreUsual(slot.capture)
	ask := &bot.Step{Place: i.in.Place, Ask: slot.name}
	return append([]*bot.Step{ask}, i.outcome(outcomeOf(slot.capture, "capture"), i.after(stage))...)
}

func (i *v2Intent) back(stage int) []*bot.Step {
	if stage < len(i.slots) {
		return []*bot.Step{{Place: i.in.Place, Again: i.slots[stage].name}}
	}
	i.source.Warn(bot.LostJump)
	return nil
}

// isActive reads a setting's switch. What is switched off did nothing, so it is not reported.
func isActive(v *export.Value) bool {
	flag := v.Get("isActive", "active")
	if flag.Is("false") {
		v.Ignore()
		return false
	}
	flag.True()
	return v != nil
}

// ignoreUsual reads what the console writes for every failure, which an agent's own retries and handover replace.
func ignoreUsual(v *export.Value) {
	v.Ignore("elicitationCodeHook")
	for _, key := range []string{"failureNextStep", "timeoutNextStep"} {
		next := v.Get(key)
		if next.Get("intent.name").Is("FallbackIntent") || !next.Get("intent.name").HasContent() {
			next.Get("dialogAction.type").Is("EndConversation", "StartIntent")
		}
	}
}

func (i *v2Intent) confirm(v *export.Value) []*bot.Step {
	next := i.after(i.confirmation())
	if !isActive(v) {
		return next()
	}
	ignoreUsual(v)
	v.Get("declinationNextStep.dialogAction.type").Is("EndConversation", "ElicitIntent")
	if refusal := v.Get("declinationResponse"); refusal.HasContent() {
		refusal.Note(lostRefusal)
	}
	question := &bot.Step{Place: v.Place(), Confirm: i.response(v.Get("promptSpecification", "confirmationPrompt"))}
	return append([]*bot.Step{question}, i.outcome(outcomeOf(v, "confirmation"), next)...)
}

func (i *v2Intent) fulfil(v *export.Value) (steps []*bot.Step) {
	next := i.after(i.fulfilment())
	if !isActive(v) {
		return next()
	}
	status := v.Get("postFulfillmentStatusSpecification")
	ignoreUsual(status)
	if hook := v.Get("enabled"); hook.True() {
		steps = []*bot.Step{{Place: hook.Place(), Code: i.in.Name, Else: bot.Say(i.response(status.Get("failureResponse")))}}
	}
	return append(steps, i.outcome(outcomeOf(status, "success"), next)...)
}

// outcome is what is said at some point of an intent, and where the conversation goes from there.
type outcome struct{ response, next, conditional, hook *export.Value }

func outcomeOf(v *export.Value, prefix string) outcome {
	return outcome{v.Get(prefix + "Response"), v.Get(prefix + "NextStep"), v.Get(prefix + "Conditional"), v.Get("codeHook")}
}

func (i *v2Intent) outcome(o outcome, usual way) []*bot.Step {
	steps := slices.Concat(bot.Say(i.response(o.response)), i.assignments(o.next))
	action := o.next.Get("dialogAction.type")
	switch {
	case isActive(o.conditional) && (!action.HasContent() || action.Is("EvaluateConditional")):
		return append(steps, i.branches(o.conditional.Get("conditionalBranches").Items(), o.conditional.Get("defaultBranch"), usual)...)
	case action.Is("InvokeDialogCodeHook") && isActive(o.hook):
		o.hook.Ignore("enableCodeHookInvocation", "invocationLabel")
		status := o.hook.Get("postCodeHookSpecification")
		ignoreUsual(status)
		return append(steps, i.outcome(outcomeOf(status, "success"), usual)...)
	}
	return append(steps, i.jump(o.next, usual)...)
}

func (i *v2Intent) jump(next *export.Value, usual way) []*bot.Step {
	switch action := next.Get("dialogAction.type"); {
	case action.Is("ElicitSlot"):
		name := bot.Identifier(next.Get("dialogAction.slotToElicit").Text())
		if stage := slices.IndexFunc(i.slots, func(slot v2Slot) bool { return slot.name == name }); stage >= 0 {
			return i.stages.From(stage)
		}
	case action.Is("ConfirmIntent"):
		return i.stages.From(i.confirmation())
	case action.Is("FulfillIntent"):
		return i.stages.From(i.fulfilment())
	case action.Is("CloseIntent"):
		return i.stages.From(i.closing())
	case action.Is("EndConversation", "ElicitIntent"): // Lex ends its session, which is not the end of a call or a chat
		return nil
	case action.Is("StartIntent"):
		if other := i.intents[next.Get("intent.name").Text()]; other != nil {
			return []*bot.Step{{Place: next.Place(), Run: other}}
		}
		return []*bot.Step{{Place: next.Place(), Fallback: true}}
	}
	return usual()
}

// assignments returns the steps that give values to session attributes and slots.
func (i *v2Intent) assignments(next *export.Value) (steps []*bot.Step) {
	set := func(name string, value *export.Value) {
		steps = append(steps, &bot.Step{Place: value.Place(), Set: bot.Identifier(name), To: bot.Joined(i.template(value))})
	}
	for _, attribute := range next.Get("sessionAttributes").Entries() {
		set(attribute.Key(), attribute)
	}
	for _, slot := range next.Get("intent.slots").Entries() {
		// A slot is emptied in order to be asked for again, which a jump back does by itself.
		if value := slot.Get("value.interpretedValue"); value.Peek() != "" {
			slot.Get("shape").Is("Scalar")
			set(slot.Key(), value)
		}
	}
	return steps
}

var isSet = regexp.MustCompile(`fn\.IS_SET\(([^()]*)\)`)

func (i *v2Intent) branches(branches []*export.Value, otherwise *export.Value, usual way) []*bot.Step {
	taken := func(branch *export.Value) []*bot.Step {
		return i.outcome(outcome{response: branch.Get("response"), next: branch.Get("nextStep")}, usual)
	}
	if len(branches) == 0 {
		return taken(otherwise)
	}
	branch := branches[0]
	branch.Ignore("name")
	source := isSet.ReplaceAllString(branch.Get("condition.expressionString").Text(), `($1 != "")`)
	condition, ok := bot.Expression(i.answersAsStored(source), func(token string) string { return i.variable(reference.FindStringSubmatch(token)) })
	if !ok {
		branch.Note(bot.LostCondition)
		return i.branches(branches[1:], otherwise, usual)
	}
	return bot.Branch(branch.Place(), condition, taken(branch), i.branches(branches[1:], otherwise, usual))
}

var comparison = regexp.MustCompile(`(\{([\w\-]+)\}\s*!?=\s*)"([^"]*)"`)

// answersAsStored rewrites the texts that slots are compared with, where their values are held otherwise here: "Yes" as "yes", and "2" as 2.
func (i *v2Intent) answersAsStored(condition string) string {
	return comparison.ReplaceAllStringFunc(condition, func(text string) string {
		groups := comparison.FindStringSubmatch(text)
		switch slot := i.in.Slot(groups[2]); {
		case slot != nil && slot.Type == "yes_no":
			return groups[1] + bot.Quote(strings.ToLower(groups[3]))
		case slot != nil && slot.Type == "number":
			return groups[1] + bot.Constant(groups[3])
		}
		return text
	})
}
