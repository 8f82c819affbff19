package store

import (
	"math"
	"slices"
	"strconv"
)

// This file says what one conversation adds to the analytics.

// leastSatisfied is the lowest rating of a satisfied caller.
const leastSatisfied = 4

// counter adds a conversation to a rollup, and notes the figures that it counts in.
type counter struct {
	endedConversation
	sums    *rollup
	figures map[figure]bool
}

func countIf(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// count credits the conversation to the agent that answered it, and its intents, responses and steps to the agent that had the turn.
func (c counter) count(turns []turnSummary) {
	total := Totals{
		Conversations: 1, Handled: countIf(c.outcome == handled), Escalated: countIf(c.outcome == escalated),
		Abandoned: countIf(c.outcome == abandoned), Errored: countIf(c.outcome == errored),
		Handovers: countIf(c.handover), Contained: countIf(c.outcome == handled && !c.handover),
		NewCallers: countIf(c.identified && !c.returning), ReturningCallers: countIf(c.returning),
		Queued: countIf(c.queued), QueueWaitMs: c.wait,
		Surveyed: countIf(c.surveyed), Ratings: countIf(c.rating > 0), Satisfied: countIf(c.rating >= leastSatisfied),
	}
	for _, t := range turns {
		c.countTurn(&total, t)
	}
	c.sums.add(c.origin, total)
	for name, value := range total.named() {
		if *value == 0 {
			continue
		}
		c.figures[figure{name, c.agent}] = true
		if c.version != "" {
			c.sums.measure(c.origin, ByVersion, c.version, name, *value)
		}
	}
	if c.version != "" {
		c.figures[figure{Figure(ByVersion, c.version, ""), c.agent}] = true
	}
	if !c.identified {
		c.figures[figure{"anonymous_callers", c.agent}] = true
	}
	for m := range funnelOf(turns) {
		item := FunnelItem(m.Flow, m.Step)
		c.sums.measure(origin{c.at, m.agent, c.channel}, ByStep, item, m.Event, 1)
		c.figures[figure{Figure(ByStep, item, m.Event), m.agent}] = true
	}
	if c.rating > 0 {
		c.countRating(turns)
	}
}

func (c counter) countTurn(total *Totals, t turnSummary) {
	fromCaller := slices.Contains([]string{"text", "keys", "payload", "form", "caller"}, t.Kind)
	fromAgent := t.replied && t.Kind != "operator" && t.Kind != "system"
	total.CallerMessages += countIf(fromCaller)
	total.AgentMessages += countIf(fromAgent)
	total.OperatorMessages += countIf(t.Kind == "operator")
	total.Matched += countIf(t.matched())
	total.Partial += countIf(t.Understood == Partial)
	total.Fallbacks += countIf(t.Understood == Fallback)
	total.CostBillionths += int64(math.Round(t.Cost * 1e9))
	if delay := t.Timings.Delay().Milliseconds(); fromCaller && fromAgent {
		total.TimedReplies++
		total.ReplyMs += delay
		c.rank(c.agent, delaySubject, delayLabel(delay))
	}
	if t.matched() {
		c.rank(t.Agent, intentSubject, t.Intent)
	}
	for _, name := range t.Responses {
		c.rank(t.Agent, responseSubject, name)
	}
}

func (t turnSummary) matched() bool { return t.Understood == Matched || t.Understood == Unsure }

func (c counter) rank(agent, subject, label string) {
	c.sums.rank(origin{c.at, agent, c.channel}, subject, label, 1)
	c.figures[figure{subject + ":" + label, agent}] = true
}

// countRating credits a rating once to the agent that answered, to each intent that matched, and to the last operator.
func (c counter) countRating(turns []turnSummary) {
	credit := func(subject, item string) {
		f := figure{Figure(subject, item, ""), c.agent}
		if item != "" && !c.figures[f] {
			c.figures[f] = true
			c.sums.measure(c.origin, subject, item, strconv.Itoa(c.rating), 1)
		}
	}
	credit(RatingsByAgent, c.agent)
	credit(RatingsByOperator, c.operator)
	for _, t := range turns {
		if t.matched() {
			credit(RatingsByIntent, t.Intent)
		}
	}
}
