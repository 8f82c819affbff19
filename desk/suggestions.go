package desk

import (
	"context"
	"slices"
	"strings"

	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/dialog/knowledge"
	"trunkline/internal/refusal"
)

// An operator is shown maxSuggestions passages, for the caller's last suggestionLines lines.
const maxSuggestions, suggestionLines = 3, 4

// Suggestions are passages of an agent's documents, for the operator who has its caller.
type Suggestions struct {
	// HasDocuments is false if the agent has nothing to search.
	HasDocuments bool                   `json:"has_documents"`
	Passages     []knowledge.Suggestion `json:"passages"`
}

// Suggest searches the agent's documents for a question, or if that is empty for what the caller said last.
// The conversation must be who's own, or on offer to them. The search runs here, so it never delays the conversation.
func (d *Desk) Suggest(ctx context.Context, who command.Person, id, question string) (Suggestions, error) {
	none := Suggestions{Passages: []knowledge.Suggestion{}}
	result, err := d.node.Send(ctx, command.Command{Verb: command.Inspect, ID: id, Who: who})
	if err != nil {
		return none, err
	}
	ticket, _ := d.queues.Board().Ticket(id)
	if ticket.Operator != who.ID {
		return none, refusal.NotYours
	}
	agent := d.node.Host().Agents[ticket.Agent]
	if agent == nil {
		return none, nil
	}
	library, ok := agent.Engine().(knowledge.Library)
	if !ok || len(library.Searches()) == 0 {
		return none, nil
	}
	questions := questionsIn(result.Detail.Lines)
	if strings.TrimSpace(question) != "" {
		questions = []string{agent.Redact(question)} // the embedder may be a service
	}
	passages, err := knowledge.Suggest(ctx, library, questions, maxSuggestions)
	return Suggestions{HasDocuments: true, Passages: append(none.Passages, passages...)}, err
}

// questionsIn returns the caller's last lines, the newest first. One that goes on from the line before is also given
// together with it, since a pause may have split a question.
func questionsIn(lines []live.Line) (questions []string) {
	byCaller := func(i int) bool { return i >= 0 && lines[i].From == live.Caller && lines[i].Text != dialog.Hidden }
	taken := 0
	for i, line := range slices.Backward(lines) {
		if !byCaller(i) || taken == suggestionLines {
			continue
		}
		taken++
		questions = append(questions, line.Text)
		if byCaller(i - 1) {
			questions = append(questions, lines[i-1].Text+" "+line.Text)
		}
	}
	return questions
}
