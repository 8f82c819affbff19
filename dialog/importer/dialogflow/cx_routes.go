package dialogflow

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// route is a transition route or an event handler.
type route struct {
	trigger
	source *export.Value
}

func (r route) leaves() bool {
	return r.source.Get("targetPage").HasContent() || r.source.Get("targetFlow").HasContent()
}

var lostReturn = export.Loss{
	Problem: "A route went back to the previous page, or to the page that began its flow. The conversation now goes on from the start flow.",
	Advice:  "Add a step that runs the page.",
}

// react returns the steps for an intent or an event on the page. The first route whose condition holds is taken.
func (p *page) react(t trigger) []*bot.Step {
	routes := p.routesFor(t)
	if !p.isStart() {
		routes = append(routes, p.flow.start.routesFor(t)...)
	}
	return p.choose(routes)
}

func (p *page) choose(routes []route) []*bot.Step {
	if len(routes) == 0 {
		return []*bot.Step{{Place: p.source.Place(), Fallback: true}}
	}
	r := routes[0]
	condition, ok := r.condition()
	if !ok || condition == "false" {
		return p.choose(routes[1:])
	}
	steps := p.flow.fulfil(r.source.Get("triggerFulfillment"))
	if r.leaves() {
		steps = append(steps, p.follow(r)...)
	} else if !p.isStart() { // the route may have set what another waits for
		steps = append(steps, p.settle(slices.DeleteFunc(p.routesFor(trigger{}), func(r route) bool { return !r.leaves() || r.awaitsForm() }), nil)...)
	}
	if condition == "true" {
		return steps
	}
	return bot.Branch(r.source.Place(), condition, steps, p.choose(routes[1:]))
}

// settle returns the steps for routes that have only conditions. Each that holds is taken, until one
// leaves the page. If none does, the steps that stay gives follow. It may be nil.
func (p *page) settle(routes []route, stay func() []*bot.Step) []*bot.Step {
	if len(routes) == 0 {
		if stay == nil {
			return nil
		}
		return stay()
	}
	r := routes[0]
	condition, ok := r.condition()
	if !ok || condition == "false" {
		return p.settle(routes[1:], stay)
	}
	steps := p.flow.fulfil(r.source.Get("triggerFulfillment"))
	switch {
	case !r.leaves():
		return append(bot.Branch(r.source.Place(), condition, steps, nil), p.settle(routes[1:], stay)...)
	case condition == "true":
		return append(steps, p.follow(r)...)
	}
	return bot.Branch(r.source.Place(), condition, append(steps, p.follow(r)...), p.settle(routes[1:], stay))
}

var (
	// formFull matches the test that a page's form is filled, which always holds once its questions have been asked.
	formFull = regexp.MustCompile(`(?i)\$page\.params\.status\s*=\s*"?FINAL"?`)
	needless = regexp.MustCompile(`^true and | and true$`)
	// mixedLogic matches an AND and an OR with no bracket between them.
	mixedLogic = regexp.MustCompile(`\bAND\b[^()]*\bOR\b|\bOR\b[^()]*\bAND\b`)
	parameter  = regexp.MustCompile(`\$(?:session|page|flow|intent)\.(?:params\.)?(` + esName + `)((?:\.\pL[\pL\pN_]*)*)`)
)

func (r route) awaitsForm() bool { return formFull.MatchString(r.source.Get("condition").Peek()) }

// condition returns the route's condition, or notes that the route is lost.
func (r route) condition() (string, bool) {
	source := strings.TrimSpace(r.source.Get("condition").Text())
	if source == "" {
		return "true", true
	}
	condition, ok := bot.Expression(formFull.ReplaceAllString(source, "true"), func(token string) string {
		groups := parameter.FindStringSubmatch(token)
		if groups == nil || groups[0] != token || (groups[2] != "" && groups[2] != ".resolved") {
			return ""
		}
		return strings.ToLower(groups[1])
	})
	if !ok {
		r.source.Note(bot.LostCondition)
	} else if mixedLogic.MatchString(source) {
		r.source.Warn(doubtfulGrouping)
	}
	return needless.ReplaceAllString(condition, ""), ok
}

// follow returns the steps that go to a route's target.
func (p *page) follow(r route) []*bot.Step {
	place := r.source.Place()
	run := func(target *page) []*bot.Step { return []*bot.Step{{Place: place, Run: target.script()}} }
	home := p.flow.flows[0].start
	if name := r.source.Get("targetFlow").Text(); name != "" {
		i := slices.IndexFunc(p.flow.flows, func(f *flow) bool { return f.start.name == name })
		if i < 0 {
			r.source.Warn(bot.LostJump)
			return nil
		}
		return p.flow.flows[i].begin(r, run)
	}
	target := r.source.Get("targetPage")
	if i := slices.IndexFunc(p.flow.pages, func(other *page) bool { return other.name == target.Peek() }); i >= 0 {
		target.Ignore()
		return run(p.flow.pages[i])
	}
	switch strings.ToLower(strings.ReplaceAll(target.Text(), "_", " ")) {
	case "end session":
		return []*bot.Step{{Place: place, Exit: bot.End}}
	case "end flow with human escalation":
		return []*bot.Step{{Place: place, Exit: bot.Handover}}
	case "start page", "start":
		return run(p.flow.start)
	case "current page":
		if p.isStart() { // a flow's routes apply on all its pages, and the conversation stays on whichever it is
			return nil
		}
		return run(p)
	case "end flow", "end flow with cancellation", "end flow with failure":
		if p.flow.isStart() {
			return []*bot.Step{{Place: place, Exit: bot.End}}
		}
		fallthrough
	case "previous page":
		target.Warn(lostReturn)
		return home.enter()
	}
	target.Warn(bot.LostJump)
	return nil
}

// begin returns the steps that enter the flow by a route. If the flow has a route for the same intent, that is taken too.
func (f *flow) begin(r route, run func(*page) []*bot.Step) []*bot.Step {
	if r.intent == "" || len(f.start.routesFor(r.trigger)) == 0 || f.entering {
		return run(f.start)
	}
	f.entering = true
	defer func() { f.entering = false }()
	return append(f.start.enter(), f.start.react(r.trigger)...)
}

// fulfil returns the steps of a fulfillment.
func (r *cx) fulfil(v *export.Value) (steps []*bot.Step) {
	for _, action := range v.Get("setParameterActions").Items() {
		if to, ok := valueOf(action.Get("value")); ok {
			steps = append(steps, &bot.Step{Place: action.Place(), Set: bot.Identifier(strings.ToLower(action.Get("parameter").Text())), To: to})
		} else {
			action.Note(bot.LostCondition)
		}
	}
	if hook := v.Get("webhook"); hook.HasContent() {
		steps = append(steps, &bot.Step{Place: hook.Place(), Code: hook.Text() + " " + v.Get("tag").Text()})
	}
	steps = append(steps, bot.Say(r.messages(v))...)
	for _, cases := range v.Get("conditionalCases").Items() {
		steps = append(steps, r.cases(cases.Get("cases").Items())...)
	}
	for _, message := range v.Get("messages").Items() {
		if message.Get("liveAgentHandoff", "telephonyTransferCall") != nil {
			return append(steps, &bot.Step{Place: message.Place(), Exit: bot.Handover})
		}
	}
	return steps
}

// cases returns the steps of a conditional response.
func (r *cx) cases(cases []*export.Value) []*bot.Step {
	if len(cases) == 0 {
		return nil
	}
	condition, ok := route{source: cases[0]}.condition()
	if !ok {
		return r.cases(cases[1:])
	}
	var s script
	var nested []*bot.Step
	for _, content := range cases[0].Get("caseContent").Items() {
		r.addMessage(&s, content.Get("message"))
		nested = append(nested, r.cases(content.Get("additionalCases.cases").Items())...)
	}
	return bot.Branch(cases[0].Place(), condition, append(bot.Say(s.response(cases[0].Place())), nested...), r.cases(cases[1:]))
}

// valueOf returns the expression for the value that a parameter is given.
func valueOf(v *export.Value) (string, bool) {
	if v.IsMap() || len(v.Items()) > 1 || strings.Contains(v.Peek(), "$sys.func.") {
		return "", false
	}
	switch template := cxTemplate(v); {
	case v.Is("true", "false"):
		return strings.ToLower(template), true
	case v.Is("null"):
		return bot.Blank, true
	case strings.Contains(template, "${"):
		return bot.Joined(template), true
	default:
		return bot.Constant(template), true
	}
}

func (r *cx) messages(fulfillment *export.Value) bot.Response {
	var s script
	for _, message := range fulfillment.Get("messages").Items() {
		r.addMessage(&s, message)
	}
	return s.response(fulfillment.Place())
}

func (r *cx) addMessage(s *script, v *export.Value) {
	template := templater(cxTemplate)
	to := audience{language: r.Speak(v.Get("languageCode").Text())}
	s.add(to, template.variants(v.Get("text.text")))
	s.add(to, template.payload(v.Get("payload"))...)
	s.add(audience{to.language, dialog.Voice}, template.variants(cmp.Or(v.Get("outputAudioText.ssml"), v.Get("outputAudioText.text"))))
}

var (
	// function matches a call of a system function, with at most one more level of brackets.
	function         = regexp.MustCompile(`\$sys\.func\.\w+\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`)
	doubtfulGrouping = export.Loss{
		Problem: "A condition has both AND and OR without brackets. Here and is worked out first, which may not be so in Dialogflow.",
		Advice:  "Add brackets to say which is meant.",
	}
	lostFunction = export.Loss{Problem: "A text used a system function. It now has the function's first parameter, or nothing.", Advice: "Use a format such as .date, or a set step."}
)

func cxTemplate(v *export.Value) string {
	text := function.ReplaceAllStringFunc(bot.Words(v), func(call string) string {
		v.Warn(lostFunction)
		return parameter.FindString(call)
	})
	return bot.Template(text, parameter, func(groups []string) string {
		if !slices.Contains([]string{"", ".resolved", ".name"}, groups[2]) {
			v.Warn(lostField)
		}
		return strings.ToLower(groups[1])
	})
}
