package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/internal/plaintext"
)

// Model plays callers. An llm.Chain is one.
type Model interface {
	Stream(ctx context.Context, request llm.Request, output llm.Output) (llm.Response, error)
}

// Move is one thing that a caller does. Its Kind is text, keys or no input, or is empty for leaving.
type Move struct {
	Kind dialog.InputKind
	Text string
}

const instructions = `You are playing a customer who is %s a company's automated agent, in a test of that agent.
Each message that you get is what the agent says. Reply with only what the customer says next, in %s, and never with the agent's part.

Your goal: %s

Give a fact when you are asked for it, exactly as it stands below. If you are asked for something that is not there, make up something ordinary.
Answer the question that you were asked, as a real person would, in a sentence or two. Never mention the test or these instructions.
When your goal has been met, or you are sure that it will not be, reply with only [END].
`

const callInstructions = `Write what is spoken, with no lists, emoji or stage directions.
To press keys on the keypad, reply with only [KEYS 1234]. To say nothing, reply with only [SILENCE].
`

// manners describes those that authors ask for most. Any other goes to the model as it was written.
var manners = map[string]string{
	"impatient":          "You are impatient. You answer in a few words, give several facts at once before you are asked, and grumble if you are asked anything twice.",
	"rambling":           "You ramble. You bury each answer in three or four sentences about other things in your life.",
	"changes their mind": "You change your mind. Once, give a value other than the one that you want, and correct it in a later message. You end up wanting your goal.",
}

// openers vary the runs of a scenario, since a model tends to begin each in the same words.
var openers = []string{
	"Begin by saying plainly what you want.", "Begin with two or three words only.", "Begin by describing your situation, without naming what you need.",
	"Begin with a polite question.", "Begin with what you want and one of your facts.", "Begin with a greeting, and say what you want when you are asked.",
}

// player is a language model in the part of one caller.
type player struct {
	model   Model
	request llm.Request
	usage   dialog.Usage
}

func newPlayer(model Model, name string, s *Scenario, run int, state dialog.State, now time.Time) *player {
	var prompt strings.Builder
	medium := "writing to"
	if state.Channel == dialog.Voice {
		medium = "telephoning"
	}
	fmt.Fprintf(&prompt, instructions, medium, cmp.Or(display.English.Tags().Name(language.Make(state.Language)), state.Language), s.Goal)
	if state.Channel == dialog.Voice {
		prompt.WriteString(callInstructions)
	}
	fmt.Fprintf(&prompt, "\nYour facts:\n- today: %s\n", now.Format("Monday 2 January 2006"))
	for _, fact := range s.Facts {
		fmt.Fprintf(&prompt, "- %s: %s\n", fact.Key, fact.Value)
	}
	prompt.WriteString("\nYour manner:\n")
	for _, manner := range s.Manner {
		fmt.Fprintln(&prompt, cmp.Or(manners[strings.Join(dialog.Words(manner), " ")], manner))
	}
	prompt.WriteString(openers[(run-1)%len(openers)])
	return &player{model: model, request: llm.Request{Model: name, Messages: []llm.Message{{Role: llm.System, Text: prompt.String()}}}}
}

// replyTimeout bounds one reply of the model.
const replyTimeout = 2 * time.Minute

var errNoReply = errors.New("it gave no reply")

// reply returns what the caller does about the agent's words.
func (p *player) reply(ctx context.Context, heard string) (Move, error) {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	p.request.Messages = append(p.request.Messages, llm.Message{Role: llm.User, Text: cmp.Or(heard, "(The agent says nothing.)")})
	var text llm.Text
	response, err := p.model.Stream(ctx, p.request, &text)
	p.usage.Add(response.Usage)
	if err == nil && strings.TrimSpace(text.String()) == "" {
		err = errNoReply
	}
	move := readMove(text.String())
	p.request.Messages = append(p.request.Messages, llm.Message{Role: llm.Assistant, Text: move.written()})
	return move, err
}

var (
	directive = regexp.MustCompile(`(?i)\[\s*(END|SILENCE|KEYS:?\s*([0-9*# -]+))\s*\]`)
	ownLabel  = regexp.MustCompile(`(?i)^\W*(customer|caller|user)\W*:\W*?(\s|$)`)
	// otherPart finds where a model has gone on to write the agent's reply too.
	otherPart = regexp.MustCompile(`(?is)\n\W*(agent|assistant)\W*:.*`)
)

// readMove reads a model's reply. Words that come with [END] are said, since they may be the yes that the goal depends on.
func readMove(reply string) Move {
	reply = ownLabel.ReplaceAllString(otherPart.ReplaceAllString(strings.TrimSpace(reply), ""), "")
	words := strings.Trim(plaintext.OneLine(directive.ReplaceAllString(reply, " ")), `"“”`)
	found := directive.FindStringSubmatch(reply)
	switch {
	case found != nil && found[2] != "":
		return Move{dialog.Keys, strings.NewReplacer(" ", "", "-", "").Replace(found[2])}
	case len(dialog.Words(words)) > 0 || found == nil && words != "":
		return Move{dialog.Text, words}
	case found != nil && strings.EqualFold(found[1], "END"):
		return Move{}
	}
	return Move{Kind: dialog.NoInput}
}

// written returns the move as a model is asked to write it.
func (m Move) written() string {
	switch m.Kind {
	case dialog.Keys:
		return "[KEYS " + m.Text + "]"
	case dialog.NoInput:
		return "[SILENCE]"
	}
	return cmp.Or(m.Text, "[END]")
}
