package bot

import "slices"

// Step is one thing that an intent does. One of its kinds is set. Steps may be shared between lists.
type Step struct {
	Place        string
	Say, Confirm Response
	Ask, Again   string // a slot
	Set          string // a variable
	To           string // an expression, in which variables are written as in templates
	If           string // an expression
	Then, Else   []*Step
	Run          *Intent
	Exit         string // End or Handover
	// Code names a webhook, function or action that ran here, and that no export holds. Else has the steps for its failure.
	Code string
	// Fallback says the bot's fallback response.
	Fallback bool
}

// The exits.
const (
	End      = "end"
	Handover = "handover"
)

// Blank is the expression for no value.
const Blank = `""`

// Say returns the step that says a response, or none if that is empty.
func Say(response Response) []*Step {
	if len(response) == 0 {
		return nil
	}
	return []*Step{{Say: response, Place: response[0].Place}}
}

// Branch returns steps that choose between two ways. The steps that both end with come once, after the choice.
func Branch(place, condition string, then, otherwise []*Step) []*Step {
	switch condition {
	case "", "true":
		return then
	case "false":
		return otherwise
	}
	a, b := len(then), len(otherwise)
	for a > 0 && b > 0 && then[a-1] == otherwise[b-1] {
		a, b = a-1, b-1
	}
	if a+b == 0 {
		return then
	}
	return append([]*Step{{Place: place, If: condition, Then: slices.Clip(then[:a]), Else: slices.Clip(otherwise[:b])}}, then[a:]...)
}

// Walk visits each step once, and those of its branches.
func Walk(steps []*Step, visit func(*Step)) {
	seen := map[*Step]bool{}
	var walk func([]*Step)
	walk = func(steps []*Step) {
		for _, step := range steps {
			if !seen[step] {
				seen[step] = true
				visit(step)
				walk(step.Then)
				walk(step.Else)
			}
		}
	}
	walk(steps)
}

// Has reports whether any step passes a test.
func Has(steps []*Step, test func(*Step) bool) (found bool) {
	Walk(steps, func(step *Step) { found = found || test(step) })
	return found
}

// Graph turns places that jump to one another into nested steps.
type Graph[Node comparable] struct {
	// Build returns the steps from a node to the end. It calls From for the nodes that come next.
	Build func(Node) []*Step
	// Back returns the steps for a jump to a node that is on the way to it.
	Back func(Node) []*Step

	built map[Node][]*Step
	open  []Node
}

// From returns the steps from a node to the end.
func (g *Graph[Node]) From(node Node) []*Step {
	if slices.Contains(g.open, node) {
		return g.Back(node)
	}
	if g.built == nil {
		g.built = map[Node][]*Step{}
	}
	if _, done := g.built[node]; !done {
		g.open = append(g.open, node)
		g.built[node] = slices.Clip(g.Build(node))
		g.open = g.open[:len(g.open)-1]
	}
	return g.built[node]
}
