package dialogflow

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// flow is a flow of Dialogflow CX.
type flow struct {
	*cx
	start  *page
	pages  []*page
	groups map[string]*export.Value
	// entering keeps flows that pass an intent to each other from doing so for ever.
	entering bool
}

func (f *flow) allPages() []*page { return append([]*page{f.start}, f.pages...) }

func (f *flow) isStart() bool { return f == f.flows[0] }

// page is a page of a flow, or its start page.
type page struct {
	flow   *flow
	name   string
	source *export.Value
	routes []route // its own, then those of its route groups, then its event handlers
	// written is the flow that stands for the page, and marker one that only sets its contexts. Each is made on first use.
	written, marker *bot.Intent
}

// untilLeft is the lifespan of a page's context, which the next page clears.
const untilLeft = 1000

var (
	lostHandler = export.Loss{
		Problem: "A handler for silence, for what is not understood or for a failure was left out. The agent's standard responses serve.",
		Advice:  "Reword them under responses, or give a slot its own retry and listen.",
	}
	lostInterruption = export.Loss{Problem: "An intent could lead away from a form. It now interrupts the form, which then goes on, unless the caller cancels."}
)

func (f *flow) newPage(v *export.Value) *page {
	v.Ignore("name")
	p := &page{flow: f, name: v.Get("displayName").Text(), source: v}
	all := v.Get("transitionRoutes").Items()
	for _, name := range v.Get("transitionRouteGroups").Items() {
		if group := cmp.Or(f.groups[name.Peek()], f.cx.groups[name.Peek()]); group != nil {
			name.Ignore()
			all = slices.Concat(all, group.Get("transitionRoutes").Items())
		}
	}
	for _, source := range slices.Concat(all, v.Get("eventHandlers").Items()) {
		source.Ignore("name", "description")
		p.routes = append(p.routes, route{trigger{source.Get("intent").Text(), source.Get("event").Text()}, source})
	}
	return p
}

func (p *page) isStart() bool { return p == p.flow.start }

func (p *page) routesFor(t trigger) []route {
	return slices.DeleteFunc(slices.Clone(p.routes), func(r route) bool { return r.trigger != t })
}

// contexts returns those that are active on the page. The routes of the start flow need none, so they apply everywhere.
func (p *page) contexts() (names []string) {
	if !p.flow.isStart() {
		names = append(names, bot.Name("in "+p.flow.start.name))
	}
	switch {
	case !p.listens():
	case p.flow.isStart():
		names = append(names, bot.Name("on "+p.name))
	default:
		names = append(names, bot.Name("on "+p.flow.start.name+" "+p.name))
	}
	return names
}

// listens reports whether the page has routes of its own for a caller to take.
func (p *page) listens() bool {
	return !p.isStart() && slices.ContainsFunc(p.routes, func(r route) bool { return r.trigger != trigger{} && !r.isBuiltIn() })
}

// enter returns the step that puts the conversation on the page.
func (p *page) enter() []*bot.Step {
	if !p.isStart() && !p.listens() {
		return p.flow.start.enter()
	}
	if p.marker == nil {
		p.marker = p.flow.Add(&bot.Intent{Name: "at " + p.name, Place: p.source.Place(), Resets: true, Sets: p.lasting(), Part: true})
	}
	return []*bot.Step{{Place: p.source.Place(), Run: p.marker}}
}

func (p *page) lasting() (contexts []bot.Context) {
	for _, name := range p.contexts() {
		contexts = append(contexts, bot.Context{Name: name, Lasts: untilLeft})
	}
	return contexts
}

// script returns the flow that does what the page does when it is entered.
func (p *page) script() *bot.Intent {
	if p.written != nil {
		return p.written
	}
	in := p.flow.Add(&bot.Intent{Name: p.name, Description: p.source.Get("description").Text(), Place: p.source.Place(), Keeps: true})
	p.written = in
	entry := p.flow.fulfil(p.source.Get("entryFulfillment"))
	form := p.form()
	routes := p.routesFor(trigger{})
	switch {
	case len(form.Steps) > 0:
		if p.listens() {
			p.source.Warn(lostInterruption)
		}
		entry = append(entry, p.enter()...)
		form.Steps = append(form.Steps, p.settle(routes, nil)...)
	case slices.ContainsFunc(routes, route.leaves):
		form.Steps = p.settle(routes, p.enter)
	default:
		form.Steps = p.settle(routes, nil)
		in.Resets = true
		in.Sets = p.lasting()
	}
	// A slot that a step has emptied is asked for only by another flow.
	if bot.Has(entry, func(s *bot.Step) bool { return s.To == bot.Blank && form.Slot(s.Set) != nil }) {
		in.Steps = append(entry, &bot.Step{Place: in.Place, Run: p.flow.Add(form)})
	} else {
		in.Slots, in.Steps = form.Slots, append(entry, form.Steps...)
	}
	return in
}

// form returns a flow with the page's parameters, which asks for those that are required.
func (p *page) form() *bot.Intent {
	form := &bot.Intent{Name: p.name + " form", Place: p.source.Place(), Keeps: true}
	for _, v := range p.source.Get("form.parameters").Items() {
		slot := slotOf(v.Get("displayName").Text(), v)
		if form.Slot(slot.Name) != nil {
			continue
		}
		slot.Prompt = p.flow.messages(v.Get("fillBehavior.initialPromptFulfillment"))
		slot.Default = cxTemplate(v.Get("defaultValue"))
		for _, handler := range v.Get("fillBehavior.repromptEventHandlers").Items() {
			handler.Ignore("name")
			if slot.Retry == nil && !(route{source: handler}).leaves() && handler.Get("event").Is("sys.no-match-default", "sys.no-match-1") {
				slot.Retry = p.flow.messages(handler.Get("triggerFulfillment"))
			} else {
				handler.Note(lostHandler)
			}
		}
		form.Slots = append(form.Slots, slot)
		if v.Get("required").True() {
			form.Steps = append(form.Steps, &bot.Step{Place: v.Place(), Ask: slot.Name})
		}
	}
	return form
}

// addIntents adds an intent for each intent and event that the page has routes for.
func (p *page) addIntents() {
	seen := map[trigger]bool{{}: true}
	for _, r := range p.routes {
		if r.isBuiltIn() {
			p.handler(r)
		} else if !seen[r.trigger] {
			seen[r.trigger] = true
			p.addIntent(r)
		}
	}
}

var lostIntent = export.Loss{Problem: "A route's intent is missing or has no phrases, so the route was left out.", Advice: "Add an intent with utterances."}

func (p *page) addIntent(r route) {
	in := bot.Intent{Name: r.event, Place: r.source.Place(), Event: bot.Setting{Value: r.event, Place: r.source.Place()}}
	if known := p.flow.intents[r.intent]; known != nil {
		in, known.routed = known.Intent, true
	}
	if in.IsFlow() {
		if r.intent != welcomeIntent || p != p.flow.flows[0].start {
			r.source.Note(lostIntent)
		}
		return
	}
	in.Needs, in.Keeps = p.contexts(), true
	if len(in.Needs) > 0 {
		in.Title, in.Name = in.Name, p.name+" "+in.Name
	}
	// The pages that it leads to come after it in the file.
	added := p.flow.Add(&in)
	added.Steps = p.react(r.trigger)
}

var standardResponses = map[string]string{"sys.no-match-default": dialog.FallbackResponse, "sys.no-input-default": dialog.NoInputResponse}

// handler takes the start flow's handlers as standard responses. Any other is lost, unless it says the same.
func (p *page) handler(r route) {
	name := standardResponses[r.event]
	if name == "" || r.leaves() {
		r.source.Note(lostHandler)
		return
	}
	response := p.flow.messages(r.source.Get("triggerFulfillment"))
	if p == p.flow.flows[0].start {
		p.flow.Standard[name] = response
	} else if !response.Same(p.flow.Standard[name]) {
		r.source.Note(lostHandler)
	}
}

// trigger is what a route waits for. A route with neither has only a condition.
type trigger struct{ intent, event string }

func (t trigger) isBuiltIn() bool {
	return slices.ContainsFunc([]string{"sys.", "webhook.", "flow."}, func(prefix string) bool { return strings.HasPrefix(t.event, prefix) })
}
