package dialog

import (
	"maps"
	"slices"
	"time"

	"trunkline/dialog/entity"
	"trunkline/language"
)

// Agent is a published agent: an engine, and all that the two kinds do alike.
// It never changes, and is safe for concurrent use.
type Agent struct {
	profile Profile
	engine  Engine
	aids    map[string]recognitionAids // by language
}

// NewAgent joins an engine to a profile that has passed Check.
func NewAgent(profile Profile, engine Engine) *Agent {
	aids := map[string]recognitionAids{}
	for _, language := range profile.AllLanguages() {
		aids[language] = newRecognitionAids(engine, language, profile.Catalog.For(language))
	}
	return &Agent{profile: profile, engine: engine, aids: aids}
}

// Vocabulary is an Engine that knows words which a call can prepare for.
type Vocabulary interface {
	// Hints returns words that callers are likely to say.
	Hints(language string) []string
	// Prompts returns the engine's fixed voice texts, the most important first.
	Prompts(language string) []string
}

// ID returns the agent's id.
func (a *Agent) ID() string { return a.profile.ID }

// Profile returns the agent's settings, which must not be changed.
func (a *Agent) Profile() *Profile { return &a.profile }

// Catalog returns the words of the deployment's languages.
func (a *Agent) Catalog() *language.Catalog { return a.profile.Catalog }

// Redact removes all card numbers from a text.
func (a *Agent) Redact(text string) string { return entity.RedactCards(text, a.Catalog()) }

// Engine returns the agent's engine, for an agent that uses this one as a tool.
func (a *Agent) Engine() Engine { return a.engine }

// Languages returns the agent's languages, the default first.
func (a *Agent) Languages() []string { return a.profile.AllLanguages() }

// MaxCallLength returns how long a call may stay with the agent before it gets TimeUp.
func (a *Agent) MaxCallLength() time.Duration { return a.profile.MaxCallLength }

// Voices returns a language's voice for each synthesis provider. It may be nil.
// Here and below, a language that is empty or not the agent's means the default.
func (a *Agent) Voices(language string) map[string]string { return a.profile.VoicesFor(language) }

// Comfort is what a call says, in rotation, while a reply is late.
type Comfort struct {
	After, Every time.Duration
	Statements   []string
}

// Comfort returns the comfort statements, or the zero value if they are off.
func (a *Agent) Comfort(language string) Comfort {
	settings := a.profile.Comfort
	if !settings.Enabled {
		return Comfort{}
	}
	return Comfort{After: settings.After, Every: settings.Every, Statements: a.spoken(language, "comfort")}
}

// Apology returns what a caller hears when speech providers fail.
func (a *Agent) Apology(language string) string {
	return append(a.spoken(language, ApologyResponse), englishDefaults()[ApologyResponse][0].Text)[0]
}

// Prompts returns the fixed voice texts that are worth caching, the most important first.
func (a *Agent) Prompts(language string) []string {
	language, _ = a.profile.Match(language)
	texts := a.spoken(language, WelcomeResponse, ApologyResponse, HandoverResponse)
	if vocabulary, ok := a.engine.(Vocabulary); ok {
		texts = append(texts, vocabulary.Prompts(language)...)
	}
	texts = slices.Concat(texts, a.Comfort(language).Statements,
		a.spoken(language, NoInputResponse, ErrorResponse, NoTargetResponse, HandoverFailedResponse, GoodbyeResponse))
	seen := map[string]bool{}
	return slices.DeleteFunc(texts, func(text string) bool {
		again := seen[text]
		seen[text] = true
		return again
	})
}

func (a *Agent) spoken(language string, names ...string) []string {
	language, _ = a.profile.Match(language)
	var texts []string
	for _, name := range names {
		texts = append(texts, a.profile.Standard(name, language, Voice).Spoken(language)...)
	}
	return texts
}

// EndContext returns what a conversation in a state passes on, if it ends other than by an exit of the agent's. It may be nil.
func (a *Agent) EndContext(state State) map[string]string {
	engine, ok := a.engine.(endContexter)
	if !ok {
		return nil
	}
	return redactValues(engine.EndContext(state), a.Redact)
}

// Judge says whether words make a whole answer to what was last asked. It takes microseconds.
func (a *Agent) Judge(state State, words string) Completeness {
	if len(words) > MaxInput {
		return Unsure
	}
	state.Language, _ = a.profile.Match(state.Language)
	if view := a.engine.Judge(state, words); view != Unsure {
		return view
	}
	if _, picked := pick(state, Input{Kind: Text, Text: words}, a.Catalog()); picked {
		return Complete
	}
	return Unsure
}

// WithoutPrivate returns the part of an end context that the caller may be shown.
func (a *Agent) WithoutPrivate(context map[string]string) map[string]string {
	shown := maps.Clone(context)
	if engine, ok := a.engine.(endContexter); ok {
		for _, name := range engine.Private() {
			delete(shown, name)
		}
	}
	return shown
}
