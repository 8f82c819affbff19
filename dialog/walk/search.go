package walk

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/flow"
	"trunkline/dialog/scripted"
)

// Limits on the search for one intent. Past them it goes on only from turns that take a branch for the first time.
const (
	mostAtPlace = 40 // states that wait at one question
	mostTurns   = 20_000
)

// search builds the graph of the conversations that lead to one intent or flow, and through it.
type search struct {
	*seeds
	target       *scripted.Routine
	predecessors []*scripted.Routine
	routines     []*scripted.Routine // all that may run

	nodes   []*node
	known   map[string]*node // by key
	atPlace map[string]int
	edges   []*edge
	taken   map[fork]bool
	results map[string][]action.Canned // by action
	// outcomes has the results that each condition has had.
	outcomes map[*dialog.Expression]map[bool]bool
	// doubt says why values that were not tried might have led further, wherever the conversation was.
	doubt string
}

// node is a state in which the agent waits for the caller.
type node struct {
	opening
	scripted.Situation
	openingIndex int   // which opening it came from
	first        *edge // the shortest way here; nil before the conversation has started
	edges        []*edge
	// doubt says why an input that was not tried might have led further.
	doubt string
}

func newSearch(p *plan, target *scripted.Routine) *search {
	s := &search{
		target: target, predecessors: p.predecessors(target), known: map[string]*node{}, atPlace: map[string]int{},
		taken: map[fork]bool{}, results: map[string][]action.Canned{}, outcomes: map[*dialog.Expression]map[bool]bool{},
	}
	roots := append([]*scripted.Routine{target}, s.predecessors...)
	if start := p.routines[p.engine.StartFlow()]; start != nil {
		roots = append(roots, start)
	}
	s.routines = p.family(roots...)
	s.seeds = newSeeds(p, s.routines)
	return s
}

const tooMany = "there are too many combinations of values to try them all"

// explore visits the states in the order of their distance from the start.
func (s *search) explore(ctx context.Context) error {
	openings, complete := s.openings()
	if !complete {
		s.doubt = tooMany
	}
	for i, o := range openings {
		s.nodes = append(s.nodes, &node{opening: o, openingIndex: i})
	}
	for i := 0; i < len(s.nodes); i++ {
		for _, input := range s.inputsAt(s.nodes[i]) {
			input.Now = s.nodes[i].now
			s.try(ctx, s.nodes[i], input)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// inputsAt returns what a caller may do in a state.
func (s *search) inputsAt(n *node) (inputs []dialog.Input) {
	switch {
	case n.first == nil && s.target.Shared:
		return []dialog.Input{{Kind: dialog.Start, Referral: &dialog.Referral{Flow: s.target.Name}}}
	case n.first == nil:
		return []dialog.Input{{Kind: dialog.Start}}
	case len(n.Waiting) == 0:
		return s.requests(n)
	}
	for _, words := range s.replies(n) {
		inputs = append(inputs, Answer(n.state, words))
	}
	return inputs
}

// requests starts the target and its predecessors by name, as a button does. Understanding is for test cases to check.
func (s *search) requests(n *node) (inputs []dialog.Input) {
	for _, r := range distinctRoutines(append([]*scripted.Routine{s.target}, s.predecessors...)) {
		if !slices.Contains(n.Startable, r.Name) {
			continue
		}
		inputs = append(inputs, dialog.Input{Kind: dialog.Payload, Text: r.Name})
		for _, field := range r.Fields {
			if s.groups[field.Name] != nil && !isAsked(r, field.Name) {
				inputs = append(inputs, s.requestsWith(&field, n)...)
			}
		}
	}
	return inputs
}

func distinctRoutines(all []*scripted.Routine) (routines []*scripted.Routine) {
	for _, r := range all {
		if !slices.Contains(routines, r) {
			routines = append(routines, r)
		}
	}
	return routines
}

func isAsked(r *scripted.Routine, slot string) bool {
	return r.Program.Has(func(i flow.Instruction) bool { return i.Op == flow.Ask && i.Name == slot })
}

// requestsWith returns requests that give a slot which no step asks for.
func (s *search) requestsWith(field *scripted.Field, n *node) (inputs []dialog.Input) {
	utterance, _ := s.utteranceWith(field)
	if utterance == "" {
		return nil
	}
	for _, answer := range s.answers(field, n.Held, s.env(n.state.Language, n.now)) {
		inputs = append(inputs, dialog.Input{Kind: dialog.Text, Text: scripted.Unmark(utterance, func(slot, words string) string {
			if slot == field.Name {
				return answer.Words
			}
			return words
		})})
	}
	return inputs
}

// replies returns the answers to the open question.
func (s *search) replies(n *node) (replies []string) {
	written := s.agent.Catalog().For(n.state.Language).YesNo().Written
	switch {
	case len(n.Readings) > 1:
		return n.Readings
	case n.Field == nil && keysOnly(n.state):
		return []string{"1"}
	case n.Field == nil:
		return []string{cmp.Or(written["yes"], "yes")}
	}
	env := s.env(n.state.Language, n.now)
	for _, member := range n.Members[:min(len(n.Members), mostAtPlace)] {
		example, _ := n.Field.Finder.Example(member, env)
		replies = append(replies, cmp.Or(example.Words, member))
	}
	if n.Field.Among == "" {
		for _, answer := range s.answers(n.Field, n.Held, env) {
			replies = append(replies, answer.Words)
		}
	}
	if len(replies) == 0 {
		n.doubt = fmt.Sprintf("no answer for %s could be made up; put one among a scenario's facts", n.Field.Name)
	}
	if n.Field.Optional {
		replies = append(replies, cmp.Or(written["no"], "no"))
	}
	return distinct(replies)
}

// Answer returns the input that gives some words in a state. They are keyed, if that is all that a call accepts.
func Answer(state dialog.State, words string) dialog.Input {
	if keysOnly(state) {
		return dialog.Input{Kind: dialog.Keys, Text: words}
	}
	return dialog.Input{Kind: dialog.Text, Text: words}
}

func keysOnly(state dialog.State) bool {
	return state.Channel == dialog.Voice && !state.Expect.Listen.Voice
}

// mostVariants bounds the turns that are run for one input, each with other results of its actions.
const mostVariants = 400

// try runs the turn of an input once for each combination of the results that its actions may have.
func (s *search) try(ctx context.Context, from *node, input dialog.Input) {
	pending := [][]int{nil}
	for i := 0; i < len(pending) && ctx.Err() == nil; i++ {
		e := &edge{search: s, from: from, chosen: pending[i]}
		e.play(ctx, input)
		s.add(e)
		for at := len(pending[i]); at < len(e.offered); at++ {
			for option := 1; option < e.offered[at]; option++ {
				if len(pending) == mostVariants || len(s.edges) > mostTurns && i > 0 {
					from.doubt = tooMany
					break
				}
				pending = append(pending, slices.Concat(pending[i], make([]int, at-len(pending[i])), []int{option}))
			}
		}
	}
}

// add puts a turn into the graph, with the state that it leads to if that is new.
func (s *search) add(e *edge) {
	if e.strayed() {
		return
	}
	s.edges = append(s.edges, e)
	e.from.edges = append(e.from.edges, e)
	fresh := false
	for _, p := range e.passes {
		fresh = fresh || !s.taken[p.fork]
		s.taken[p.fork] = true
	}
	if e.fault() || e.Result.Exit != nil {
		return
	}
	next := &node{opening: opening{e.Result.State, e.from.now}, Situation: s.engine.Situation(e.Result.State, e.from.now), openingIndex: e.from.openingIndex, first: e}
	e.idle = len(next.Waiting) == 0
	if e.idle && e.request() == s.target.Name && !slices.Contains(s.predecessors, s.target) {
		return
	}
	key := s.key(next)
	e.to = s.known[key]
	switch place := fmt.Sprint(next.openingIndex, next.Place); {
	case e.to != nil:
	case !fresh && (s.atPlace[place] >= mostAtPlace || len(s.edges) > mostTurns):
		e.doubt = tooMany
		if e.idle {
			s.doubt = tooMany
		}
	default:
		e.to = next
		s.known[key] = next
		s.nodes = append(s.nodes, next)
		s.atPlace[place]++
	}
}

// key is the same for states from which the same things can happen. It leaves out the counts of tries, so that asking again makes a loop.
func (s *search) key(n *node) string {
	live := map[string][]any{}
	for _, r := range s.routines {
		from := s.earliestStep(n, r)
		for _, e := range s.readings[r] {
			for _, name := range e.Variables() {
				if e.at >= from {
					live[name] = n.Held[name]
				}
			}
		}
		for _, field := range r.Fields {
			live[field.Among] = n.Held[field.Among]
		}
	}
	maps.DeleteFunc(live, func(_ string, values []any) bool { return len(values) == 0 })
	return fmt.Sprint(n.openingIndex, n.Place, n.Readings, live)
}

// earliestStep returns the first step of a routine that may still be taken from a state.
func (s *search) earliestStep(n *node, r *scripted.Routine) int {
	if len(n.Waiting) == 0 || r != s.target || n.Waiting[0].Routine != r.Name || slices.Contains(s.predecessors, r) {
		return 0
	}
	from := n.Waiting[0].At
	for at := len(r.Program) - 1; at >= from; at-- {
		if again := r.Program[at]; again.Op == flow.Again {
			asks := func(i flow.Instruction) bool { return i.Op == flow.Ask && i.Name == again.Name }
			from = min(from, max(0, slices.IndexFunc(r.Program, asks)))
		}
	}
	return from
}
