package conversation

import (
	"context"
	"time"

	"trunkline/internal/wake"
)

// This file applies the limits on language models to the turns that are not known beforehand to need one:
// those of a scripted agent, and the first of an autonomous agent that has been passed a question.

// modelGate is what the limits say of one such turn. Once the turn runs, it belongs to the turn's goroutine.
type modelGate struct {
	notBefore time.Time // the end of the gap after the last answer
	closed    bool
	admitted  bool
}

func (c *Conversation) modelGate() modelGate {
	return modelGate{notBefore: c.AnswerAt, closed: c.Refused && !c.UsesModel() && c.SpareAnswers <= 0}
}

// admitModel counts the turn once, however often it is asked.
func (t *Turn) admitModel(ctx context.Context) bool {
	gate, meter := &t.model, &t.conversation.Meter
	if !gate.closed && !gate.admitted {
		call := t.Before.Channel == Voice
		gate.admitted = meter.Exempt() || gate.awaitGap(ctx, call) && meter.AdmitTurn(ctx, t.Before.Turn, call)
		gate.closed = !gate.admitted
	}
	return gate.admitted
}

// awaitGap reports false if the gap is too long to wait out, or on a call to overlook.
func (g *modelGate) awaitGap(ctx context.Context, call bool) bool {
	gap := time.Until(g.notBefore)
	if gap <= 0 || gap > MaxGapWait || call {
		return gap <= MaxGapWait
	}
	return wake.Sleep(ctx, gap)
}

// noteModelUse begins the gap after a kept turn that a model worked on, and uses up a spare answer.
func (c *Conversation) noteModelUse(t *Turn) {
	if t.model.admitted {
		c.SpareAnswers = max(0, c.SpareAnswers-1)
	}
	usedModel := t.model.admitted || c.UsesModel() && FromCaller(t.Input.Kind) && !t.declined
	if usedModel && !c.Meter.Exempt() {
		c.AnswerAt = time.Now().Add(c.Host.Limits.AnswerGap)
	}
}
