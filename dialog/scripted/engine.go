package scripted

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/embed"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/llm"
)

// Services are what an engine needs from its deployment.
type Services struct {
	Embedder embed.Embedder // it may be nil
	CacheDir string
	Secrets  map[string]string
	Log      *slog.Logger
	// These are set if the definition needs them. Agent finds a published agent by its id, or returns nil.
	Search knowledge.Search
	Model  *llm.Chain
	Agent  func(id string) *dialog.Agent
}

// Engine is a trained scripted agent. It never changes, and is safe for concurrent use.
type Engine struct {
	def         *Definition
	profile     *dialog.Profile
	services    Services
	refers      bool               // an exit leads to another agent
	scripts     map[string]*script // intents and flows, by name
	order       []*script          // the intents, and then the flows
	entities    map[string]*entity.Entity
	mentionable []string // the entities that the author defines or uses, sorted
	actions     map[string]*action.Action
	// shared holds the variables that the start flow and set steps give the whole conversation.
	shared []string
	// languages holds what was learnt for each language that has utterances.
	languages map[string]*learnt
	// stock holds what the engine knows in each of its languages without being taught.
	stock map[string]*stock
}

// New trains an engine from a definition and a profile that have passed their checks.
func New(ctx context.Context, def *Definition, profile *dialog.Profile, services Services) (*Engine, error) {
	e := &Engine{
		def: def, profile: profile, order: def.scripts(ignore), scripts: map[string]*script{}, entities: map[string]*entity.Entity{},
		actions: map[string]*action.Action{}, languages: map[string]*learnt{}, stock: map[string]*stock{},
	}
	if err := e.compileEntities(); err != nil {
		return nil, err
	}
	for name, defined := range def.Actions {
		ready, err := action.New(name, defined, services.Secrets)
		if err != nil {
			return nil, err
		}
		e.actions[name] = ready
	}
	e.services = services
	e.shared = def.StartVariables()
	for _, s := range e.order {
		e.addScript(s)
	}
	for _, s := range e.order {
		s.borrowSlots(e.scripts)
		e.noteChanges(s, s, false, map[*script]bool{})
	}
	for _, tag := range profile.AllLanguages() {
		if err := e.learn(ctx, tag, services); err != nil {
			return nil, fmt.Errorf("train %s: %w", tag, err)
		}
	}
	if err := e.judgeTextSlots(ctx, services); err != nil {
		return nil, err
	}
	return e, nil
}

func (e *Engine) compileEntities() error {
	e.mentionable = slices.Collect(maps.Keys(e.def.Entities))
	for _, s := range e.order {
		for _, sl := range s.slots {
			e.mentionable = append(e.mentionable, sl.Entity)
		}
	}
	slices.Sort(e.mentionable)
	e.mentionable = slices.Compact(e.mentionable)
	for _, name := range e.mentionable {
		compiled, err := e.def.compile(name)
		if err != nil {
			return fmt.Errorf("entity %s: %w", name, err)
		}
		e.entities[name] = compiled
	}
	// The engine's own have names that an author's cannot hide.
	for _, name := range []string{"yes_no", "date", "time", "time_range", "money", "digits"} {
		e.entities[builtinPrefix+name], _ = entity.Builtin(name)
	}
	return nil
}

func (e *Engine) addScript(s *script) {
	for _, sl := range s.slots {
		limits := e.def.Entities[sl.Entity]
		sl.entity, sl.longest = e.entities[sl.Entity], max(limits.Length, limits.MaxLength)
		sl.names = namesToHear(limits.Values)
	}
	s.learnCues(e.profile.Catalog)
	e.scripts[s.name] = s
	e.refers = e.refers || s.hasExit(func(exit flow.Exit) bool { return exit.Agent != "" })
	e.shared = append(e.shared, s.sets()...)
}

// noteChanges works out whether a script changes something, by following it into the flows that it runs.
// It reports whether a confirmation has been passed by the end of the one that it is in.
func (e *Engine) noteChanges(s, in *script, confirmed bool, seen map[*script]bool) bool {
	if seen[in] {
		return confirmed
	}
	seen[in] = true
	for _, instruction := range in.program {
		switch instruction.Op {
		case flow.Confirm:
			confirmed = true
		case flow.Run:
			confirmed = e.noteChanges(s, e.scripts[instruction.Name], confirmed, seen)
		case flow.Do:
			s.changes = s.changes || e.changes(instruction.Name)
			s.unconfirmed = s.unconfirmed || e.changes(instruction.Name) && !confirmed
		}
	}
	return confirmed
}

// changes reports whether an action changes something.
func (e *Engine) changes(name string) bool {
	request := e.def.Actions[name]
	return request.Changes()
}

// UtteranceCounts returns the number of each intent's utterances, in all languages.
func (e *Engine) UtteranceCounts() map[string]int {
	counts := map[string]int{}
	for _, s := range e.order {
		if !s.isFlow {
			counts[s.name] = len(s.utterances())
		}
	}
	return counts
}

// Hints returns the values and synonyms of the agent's lists.
func (e *Engine) Hints(string) []string {
	var hints []string
	for _, name := range e.mentionable {
		hints = append(hints, e.entities[name].Phrases()...)
	}
	return hints
}

// Prompts returns the fixed texts that a call may hear: questions first, then answers.
func (e *Engine) Prompts(language string) []string {
	var questions, answers []string
	for _, s := range e.order {
		questions = append(questions, s.Intro.Spoken(language)...)
		for _, sl := range s.slots {
			questions = append(questions, sl.Prompt.Spoken(language)...)
			answers = append(answers, sl.Retry.Spoken(language)...)
		}
		for _, instruction := range s.program {
			switch instruction.Op {
			case flow.Confirm:
				questions = append(questions, instruction.Response.Spoken(language)...)
			case flow.Say:
				answers = append(answers, instruction.Response.Spoken(language)...)
			}
		}
	}
	questions = append(questions, e.def.FollowUp.Spoken(language)...)
	for _, name := range []string{dialog.FallbackResponse, "retry"} {
		questions = append(questions, e.profile.Standard(name, language, dialog.Voice).Spoken(language)...)
	}
	return append(questions, answers...)
}

// EndContext returns the end context of a conversation that leaves by an exit which no step chose.
func (e *Engine) EndContext(state dialog.State) map[string]string {
	m, err := e.recall(state)
	if err != nil {
		return nil // the turn has reported it
	}
	return m.endContext()
}
