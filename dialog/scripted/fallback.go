package scripted

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/sentence"
)

// This file answers a message that no intent has, from documents or through an autonomous agent.

// The intents that an explanation shows for such an answer.
const (
	KnowledgeAnswer = Fallback + ".knowledge"
	AgentAnswer     = Fallback + ".agent"
)

// FallbackSources say who answers a message that no intent has. They are tried in this order.
type FallbackSources struct {
	Knowledge *knowledge.Collection `yaml:"knowledge,omitempty"`
	Agent     string                `yaml:"agent,omitempty"` // an autonomous one
}

// checkHelp reports the problems of the fallback's sources and of understanding.assist.
func (d *Definition) checkHelp(c dialog.Checker) {
	if d.Fallback.Knowledge != nil {
		d.Fallback.Knowledge.Check(c.Under("fallback.knowledge"))
	}
	if d.Understanding.Assist != "" {
		dialog.OneOf("understanding.assist", d.Understanding.Assist, []string{assistLLM}, c.Report)
	}
	if d.Understanding.AssistWithin <= 0 {
		c.Report("understanding.assist_within", "must be more than 0s")
	}
}

// answerOr answers a question from the fallback's sources, and goes back to the open question. If they have no answer, another command runs.
type answerOr struct {
	question  string
	otherwise command
	// cautious says that the words may be an answer or a request, so that only a passage which scores clearScore answers them.
	cautious bool
}

const (
	clearScore = 0.5
	// fewestWords is the least that makes a question of words which do not open as one.
	fewestWords = 3
)

// withSources gives the fallback's sources the first try at a message that was not understood.
func (u understander) withSources(commands []command) []command {
	if len(commands) != 1 || u.Input.Kind != dialog.Text || u.def.Fallback == (FallbackSources{}) {
		return commands
	}
	c := answerOr{question: u.Input.Text, otherwise: commands[0]}
	switch embedded := commands[0].(type) {
	case fallBack:
		if u.State.Delegated() { // the agent that uses this one answers
			return commands
		}
		if u.bareAnswer() == no { // to "did you mean"
			c.question = cmp.Or(u.last.Unsure, c.question)
		}
	case clarify:
		c.cautious = true
	case start:
		c.cautious = true
		explain := u.result.Explain
		if explain.Confidence >= fairlySure || embedded.script.Urgent || u.Input.Secure || !u.asksAside() {
			return commands
		}
	case miss, askWhatToChange:
		c.cautious = !u.asksAside()
		if u.onlyAnswers() || c.cautious && len(u.sentence(c.question).Essence()) < fewestWords {
			return commands
		}
	case fillSlots:
		// "Are you open on Sunday?" has a date in it, but so has "can you come on Sunday?". No question is a name or a street.
		asked := u.memory.open().asked()
		c.cautious = asked == nil || !asked.greedy() || !u.sentence(c.question).Asks() || u.result.Explain.Rule == assistRule
		if u.onlyAnswers() || !u.asksAside() || asked != nil && asked.takesAnything {
			return commands
		}
	default:
		return commands
	}
	return []command{c}
}

// onlyAnswers reports whether the input is nothing but values for the open form, right or wrong, or may hold a secure one.
func (u understander) onlyAnswers() bool {
	f := u.memory.open()
	r := slotReader(u).read(f, u.words())
	dictated := f.asked() != nil && f.asked().greedy()
	secure := slices.ContainsFunc(r.fills, func(found fill) bool { return found.slot.secure() })
	return secure || u.Input.Secure && r.mayHoldSecret(f) || !dictated && len(r.mentions) > 0 && r.onlyValues()
}

// asksAside reports whether any clause of the input is a question.
func (u understander) asksAside() bool {
	text := u.sentence(u.Input.Text)
	asks := func(clause sentence.Clause) bool { return u.sentence(clause.Text).Asks() }
	marked := strings.HasSuffix(strings.TrimSpace(u.Input.Text), "?") && len(text.Essence()) >= fewestWords
	return marked || text.Asks() || slices.ContainsFunc(text.Clauses(), asks)
}

func (c answerOr) run(in *interpreter) error {
	question := in.withoutSecrets(c.question)
	answer := in.quoteKnowledge(question, c.cautious)
	if answer == "" && !c.cautious {
		answer = in.askHelper(question)
	}
	switch {
	case in.ctx.Err() != nil:
		return in.ctx.Err()
	case in.result.Exit != nil:
	case answer == "":
		return c.otherwise.run(in)
	case in.memory.open() != nil:
		in.Speaker.Standard("resume", nil)
		in.prompter.prompt(in.memory.open())
	case in.awaited && !in.last.FollowUp && len(in.last.Among) == 0 && in.State.Question() != "":
		// An intent waits for a yes, which must not be one to something that was said in between.
		in.Speaker.Standard("resume", nil)
		in.Speaker.RepeatQuestion()
		in.State.Expect.YesNo = true
	case !strings.HasSuffix(answer, "?"):
		in.followUp()
	}
	return nil
}

// quoteKnowledge says the passage that answers a question, if there is one, and returns what it said.
func (t *turn) quoteKnowledge(question string, cautious bool) string {
	if t.services.Search == nil {
		return ""
	}
	results, err := t.services.Search(t.ctx, question, knowledge.Query{Categories: t.def.Fallback.Knowledge.Categories, Limit: 1})
	if err != nil {
		t.degrade("the documents could not be searched", err)
	}
	if len(results) == 0 || !results[0].Answers || cautious && results[0].Score < clearScore {
		return ""
	}
	answer := results[0].Quote()
	if t.spoken() {
		answer = results[0].QuoteAloud(question, t.profile.Language, t.profile.Catalog)
	}
	if answer != "" {
		t.Emit(dialog.Reply{Type: dialog.TextReply, Text: answer})
		t.explain(KnowledgeAnswer, min(results[0].Score, 1), Fallback)
		t.result.Explain.Sources = []string{results[0].Source}
	}
	return answer
}

// askHelper lets the fallback's agent answer, and returns what it said.
func (t *turn) askHelper(question string) string {
	helper := t.helper()
	if helper == nil || t.Input.Secure || !t.admitModel() {
		return ""
	}
	var said []dialog.Reply
	emit := func(reply dialog.Reply) {
		// Fixed words are the helper's refusals, apologies and announcements. This agent has its own.
		if !reply.Fixed || reply.Type == dialog.ComfortReply {
			said = append(said, reply)
			t.Emit(reply)
		}
	}
	state := dialog.State{Conversation: t.State.Conversation, Channel: t.State.Channel, Language: t.State.Language, Turn: t.State.Turn, Context: t.State.Context}
	start := dialog.Input{Kind: dialog.Start, Now: t.Input.Now, Referral: &dialog.Referral{Question: question, Once: true, Earlier: t.earlier()}}
	result, err := helper.Turn(t.ctx, dialog.Turn{State: state, Input: start, Emit: emit, Commit: t.Commit})
	t.spend(result.Explain.Usage)
	t.result.Explain.Tools, t.result.Explain.Sources = result.Explain.Tools, result.Explain.Sources
	if err != nil {
		t.degrade("the fallback's agent failed", err)
	}
	answer := dialog.Transcript(said)
	if answer != "" {
		t.explain(AgentAnswer, 0, Fallback)
	}
	if exit := result.Exit; exit != nil && exit.Kind == dialog.Handover && !exit.Failed {
		newInterpreter(t).handOver(exit.Reason)
	}
	return answer
}

func (e *Engine) helper() *dialog.Agent {
	if e.def.Fallback.Agent == "" || e.services.Agent == nil {
		return nil
	}
	return e.services.Agent(e.def.Fallback.Agent)
}

// degrade notes that the turn is answered without something that failed.
func (t *turn) degrade(what string, err error) {
	if t.ctx.Err() == nil {
		t.result.Explain.Degraded = what
		if reasoned, ok := errors.AsType[dialog.Reasoned](err); ok {
			t.result.Explain.Degraded += ": " + reasoned.Reason()
		}
		t.services.Log.Warn(what, "conversation", t.State.Conversation, "error", err)
	}
}

// Searches implements [knowledge.Library].
func (e *Engine) Searches() []knowledge.Search {
	if e.def.Fallback.Knowledge == nil {
		return nil
	}
	return []knowledge.Search{e.def.Fallback.Knowledge.Within(e.services.Search)}
}
