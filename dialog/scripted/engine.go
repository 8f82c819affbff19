package scripted

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/embed"
	"trunkline/dialog/entity"
)

// Services are what an engine needs from its deployment.
type Services struct {
	Embedder embed.Embedder // it may be nil
	CacheDir string
	Secrets  map[string]string
}

// Engine is a trained scripted agent. It never changes, and is safe for concurrent use.
type Engine struct {
	def         *Definition
	profile     *dialog.Profile
	scripts     map[string]*script // by intent
	order       []*script
	entities    map[string]*entity.Entity
	mentionable []string // the entities that the author defines or uses, sorted
	actions     map[string]*action.Action
	// languages holds what was learnt for each language that has utterances.
	languages map[string]*language
}

// UtteranceCounts returns the number of each intent's utterances, in all languages.
func (e *Engine) UtteranceCounts() map[string]int {
	counts := map[string]int{}
	for _, s := range e.order {
		counts[s.name] = len(s.utterances())
	}
	return counts
}

// script is an intent, ready to run.
type script struct {
	*Intent
	name  string
	slots []*slot
}

type slot struct {
	*Slot
	name    string
	entity  *entity.Entity
	cues    cues
	longest int // the most characters that its digits or code may have; 0 for any number
}

func (s *script) slot(name string) *slot {
	if i := slices.IndexFunc(s.slots, func(sl *slot) bool { return sl.name == name }); i >= 0 {
		return s.slots[i]
	}
	return nil
}

// New trains an engine from a definition and a profile that have passed their checks.
func New(ctx context.Context, def *Definition, profile *dialog.Profile, services Services) (*Engine, error) {
	e := &Engine{
		def: def, profile: profile, scripts: map[string]*script{}, entities: map[string]*entity.Entity{},
		actions: map[string]*action.Action{}, languages: map[string]*language{},
	}
	if err := e.compileEntities(); err != nil {
		return nil, err
	}
	for name, defined := range def.Actions {
		var err error
		if e.actions[name], err = action.New(name, defined, services.Secrets); err != nil {
			return nil, err
		}
	}
	for i := range def.Intents {
		e.addScript(def.Intents[i].Key, &def.Intents[i].Value)
	}
	for _, tag := range profile.AllLanguages() {
		if err := e.learn(ctx, tag, services); err != nil {
			return nil, fmt.Errorf("train %s: %w", tag, err)
		}
	}
	return e, nil
}

func (e *Engine) compileEntities() error {
	e.mentionable = slices.Collect(maps.Keys(e.def.Entities))
	for _, in := range e.def.Intents {
		for _, slot := range in.Value.Slots {
			e.mentionable = append(e.mentionable, slot.Value.Entity)
		}
	}
	slices.Sort(e.mentionable)
	e.mentionable = slices.Compact(e.mentionable)
	for _, name := range e.mentionable {
		var err error
		if e.entities[name], err = e.def.compile(name); err != nil {
			return fmt.Errorf("entity %s: %w", name, err)
		}
	}
	// The engine's own have names that an author's cannot hide.
	for _, name := range []string{"yes_no", "date", "time"} {
		e.entities[builtinPrefix+name], _ = entity.Builtin(name)
	}
	return nil
}

func (e *Engine) addScript(name string, in *Intent) {
	s := &script{Intent: in, name: name}
	for i := range in.Slots {
		defined := &in.Slots[i].Value
		limits := e.def.Entities[defined.Entity]
		s.slots = append(s.slots, &slot{
			Slot: defined, name: in.Slots[i].Key, entity: e.entities[defined.Entity], longest: max(limits.Length, limits.MaxLength),
		})
	}
	s.learnCues()
	e.scripts[name] = s
	e.order = append(e.order, s)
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
		questions = append(questions, s.Confirm.Spoken(language)...)
		answers = append(answers, s.Response.Spoken(language)...)
	}
	questions = append(questions, e.def.FollowUp.Spoken(language)...)
	for _, name := range []string{dialog.FallbackResponse, "retry"} {
		questions = append(questions, e.profile.Standard(name, language, dialog.Voice).Spoken(language)...)
	}
	return append(questions, answers...)
}
