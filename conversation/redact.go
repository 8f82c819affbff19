package conversation

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/store"
)

// This file is the one place where card numbers are removed from what enters a conversation.

// CardTurns is the most turns that can lie between the first and the last part of one card number.
const CardTurns = 16

// cardMemory is what it takes to remove all parts of a card number that comes in several messages.
type cardMemory struct {
	// recent are the turns that have been recorded while the Redactor remembered a number.
	recent []store.Turn
	// completed is the input that last gave a card's last part. Turns that were still waiting or running may
	// hold the other parts, so it is applied to the next few that are recorded, which pending counts down.
	completed dialog.Input
	pending   int
	// operator remembers the numbers that operators have said in a call, apart from the caller's, which they often repeat.
	operator dialog.Redactor
}

// Receive returns a caller's input without card numbers, so that it is safe to store, show and send to a model.
// If the input completes a number that earlier messages began, Receive removes those parts from the records and from the desk.
func (c *Conversation) Receive(input dialog.Input) dialog.Input {
	input, redactor := c.redact(input)
	c.accept(input, redactor)
	return input
}

func (c *Conversation) redact(input dialog.Input) (dialog.Input, dialog.Redactor) {
	if !FromCaller(input.Kind) {
		return input, c.Redactor
	}
	input, next := c.Redactor.Redact(input, c.Host.Catalog)
	if c.State.Expect.Listen.Secure { // a secure entry must not be remembered as a possible part
		next = dialog.Redactor{}
	}
	return input, next
}

func (c *Conversation) accept(input dialog.Input, next dialog.Redactor) {
	c.Redactor = next
	c.removeEarlierParts(input)
}

// ReceiveFromOperator is Receive for what an operator says in a call, who may read a card number back.
func (c *Conversation) ReceiveFromOperator(words string) string {
	input, next := c.cards.operator.Redact(dialog.Input{Kind: dialog.Text, Text: words}, c.Host.Catalog)
	c.cards.operator = next
	c.removeEarlierParts(input)
	return input.Text
}

// removeEarlierParts takes the rest of a card number out of the records and the desk, if input completes one.
func (c *Conversation) removeEarlierParts(input dialog.Input) {
	if !input.CompletesCard() {
		return
	}
	var redacted []store.Turn
	for _, turn := range c.cards.recent {
		clean := withoutCard(turn, input)
		if clean.Heard != turn.Heard || clean.Said != turn.Said || !slices.Equal(clean.Explanation, turn.Explanation) {
			redacted = append(redacted, clean)
		}
	}
	c.cards = cardMemory{completed: input, pending: CardTurns}
	c.Records.Save(store.Update{Redacted: redacted})
	c.Live.Rewrite(input.Redact)
}

// MayBeInCard reports whether the caller's latest messages hold numbers that a later one could turn into a card number.
func (c *Conversation) MayBeInCard() bool { return len(c.Redactor.Parts) > 0 }

// Recall gives a conversation that is read back from the database its stored turns. It needs them only if MayBeInCard.
func (c *Conversation) Recall(turns []store.Turn) {
	c.cards.recent = slices.Clone(turns[max(0, len(turns)-CardTurns):])
}

// screenTurn returns a turn's record as it may be saved, and remembers it if it may have to be redacted later.
func (c *Conversation) screenTurn(turn store.Turn) store.Turn {
	cards := &c.cards
	if cards.pending > 0 {
		turn = withoutCard(turn, cards.completed)
		cards.pending--
	}
	if cards.pending == 0 {
		cards.completed = dialog.Input{}
	}
	if c.MayBeInCard() || len(cards.operator.Parts) > 0 {
		cards.recent = append(cards.recent[max(0, len(cards.recent)-CardTurns+1):], turn)
	} else {
		cards.recent = nil
	}
	return turn
}

func withoutCard(turn store.Turn, input dialog.Input) store.Turn {
	turn.Heard, turn.Said = input.Redact(turn.Heard), input.Redact(turn.Said)
	if len(turn.Explanation) > 0 {
		turn.Explanation = input.RedactJSON(turn.Explanation)
	}
	return turn
}

// ShowContext adds start or end context to what the desk shows. Actions get a start context as it was given, so only the desk's copy is redacted.
func (c *Conversation) ShowContext(values map[string]string) {
	shown := make(map[string]string, len(values))
	for name, value := range values {
		if name != handoverKey && name != escalationKey {
			shown[name] = entity.RedactCards(value, c.Host.Catalog)
		}
	}
	c.Live.AddContext(shown)
}

// Shown returns received words that no agent has read as they may be stored: hidden, if they answer a secure prompt.
func Shown(state dialog.State, text string) string {
	if state.Expect.Listen.Secure {
		return dialog.Hidden
	}
	return text
}
