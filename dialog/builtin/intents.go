package builtin

import (
	"context"
	"slices"
	"strings"

	"trunkline/dialog/intent"
	"trunkline/dialog/sentence"
	"trunkline/internal/phrase"
	"trunkline/language"
)

// Name names a built-in intent.
type Name string

// The built-in intents.
const (
	Repeat    Name = "repeat"
	Slower    Name = "slower"
	Cancel    Name = "cancel"
	StartOver Name = "start_over"
	GoBack    Name = "go_back"
	Person    Name = "person"
	Wait      Name = "wait"
	Ready     Name = "ready"
	Greeting  Name = "greeting"
	Language  Name = "language"
	Why       Name = "why"
	DontKnow  Name = "dont_know"
	AskFirst  Name = "ask_first"
	Robot     Name = "robot"
	Thanks    Name = "thanks"
	Goodbye   Name = "goodbye"
)

// other is the label of the counter-examples.
const other = "other"

// Names returns the names of all the built-in intents.
func Names() []Name {
	return []Name{Repeat, Slower, Cancel, StartOver, GoBack, Person, Wait, Ready, Greeting, Language, Why, DontKnow, AskFirst, Robot, Thanks, Goodbye}
}

const (
	// least is the confidence from which a message has a built-in intent.
	least = 0.6
	// leastToDrop is that for the intents which abandon what the caller was doing.
	leastToDrop = 0.7
	// leastInPart is that from which a part of a message, or a message in another language, asks for a person.
	leastInPart = 0.75
	// leastToEnd is that from which a goodbye ends the conversation.
	leastToEnd = 0.9
	// longestMessage is the most bytes that are searched for a built-in intent.
	longestMessage = 400
)

// Match is the built-in intent of a message. Its name is empty if there is none.
type Match struct {
	Name       Name
	Confidence float64 // 1 if the message is one of the examples
}

// PlainlyPerson reports whether the message, or a part of it, leaves no doubt that it asks for a person.
func (m Match) PlainlyPerson() bool { return m.Name == Person && m.Confidence >= leastInPart }

// PlainlyGoodbye reports whether the message leaves no doubt that the caller has finished.
func (m Match) PlainlyGoodbye() bool { return m.Name == Goodbye && m.Confidence >= leastToEnd }

// Parting reports whether the message is one with which callers finish.
func (m Match) Parting() bool { return m.Name == Thanks || m.Name == Goodbye }

// Intents finds the built-in intents in one language's messages. It is safe for concurrent use.
type Intents struct {
	language *language.Language
	model    *intent.Model
	// spoken holds the languages in which every built-in intent is known: this one, the agent's others and the default.
	// In any other, a caller may still ask for a person or for a language.
	spoken    []*language.Language
	byWording map[*language.Language]*intent.Model // the lexical model of each of those
}

// NewIntents returns a language's built-in intents. They are trained once a process.
func NewIntents(ctx context.Context, source Source) (*Intents, error) {
	in := &Intents{language: sentence.LanguageOf(source.Lang()), byWording: map[*language.Language]*intent.Model{}}
	var err error
	for _, tag := range slices.Concat([]string{source.Language}, source.Others, []string{language.Default}) {
		l := sentence.LanguageOf(source.Catalog.For(tag))
		if in.byWording[l] != nil {
			continue
		}
		in.spoken = append(in.spoken, l)
		in.byWording[l], err = Source{CacheDir: source.CacheDir}.intents(ctx, l)
		if err != nil {
			return nil, err
		}
	}
	languageNames(source.Catalog) // reads every language's file, so that the first caller does not wait for that
	in.model, err = source.intents(ctx, in.language)
	return in, err
}

func (s Source) intents(ctx context.Context, l *language.Language) (*intent.Model, error) {
	return s.model(ctx, l, "intents", func() []intent.Example {
		examples := examplesOf(other, l.Builtins().Other)
		for _, name := range Names() {
			examples = append(examples, examplesOf(string(name), l.Builtins().Intents[string(name)])...)
		}
		return examples
	})
}

// Find returns the built-in intent that a message has. The memo may be nil.
func (in *Intents) Find(ctx context.Context, text string, memo intent.Memo) (Match, error) {
	if len(text) > longestMessage {
		return Match{}, nil
	}
	if name := in.Exact(text); name != "" {
		return Match{name, 1}, nil
	}
	match, err := best(ctx, in.model, text, memo)
	if err != nil {
		return Match{}, err
	}
	if match.Name == Person && in.model == in.byWording[in.language] && refusesPerson(in.language, text) {
		match = Match{}
	}
	// "Are you an actual human?" has the words of a request for one.
	aboutPeople := match.Name == Person || match.Name == Robot && len(sentence.Read(in.language, text).Clauses()) == 1
	if aboutPeople && match.Confidence >= least && (match.Name == Robot || match.PlainlyPerson()) {
		return match, nil
	}
	if person := in.Person(ctx, text); person.Name != "" {
		return person, nil
	}
	drops := match.Name == Cancel || match.Name == StartOver
	if match.Confidence < least || drops && match.Confidence < leastToDrop || match.Name == Language && NamedLanguage(text, in.language.Catalog()) == "" {
		return Match{}, nil
	}
	return match, nil
}

// best returns no match if a text is most like the counter-examples.
func best(ctx context.Context, model *intent.Model, text string, memo intent.Memo) (Match, error) {
	result, err := model.ClassifyWith(ctx, text, memo)
	if err != nil || len(result.Scores) == 0 || result.Scores[0].Intent == other {
		return Match{}, err
	}
	return Match{Name(result.Scores[0].Intent), result.Scores[0].Confidence}, nil
}

// Exact returns the built-in intent that has a text among its examples, or else nothing. Fillers and leads such as "could you" do not count.
func (in *Intents) Exact(text string) Name {
	const longestExample = 12 // words, with its fillers and its lead
	if strings.Count(text, " ") >= longestExample || len(text) > longestMessage {
		return ""
	}
	for _, l := range in.spoken {
		if name := examplesIn(l).find(text); name != "" {
			return name
		}
	}
	return in.exactAbroad(text)
}

// exactAbroad finds a request for a person or a language in one that the agent does not speak.
func (in *Intents) exactAbroad(text string) Name {
	const shortest = 6 // bytes; Dutch "mens" and Hungarian "ember" are English words too
	if len(strings.Trim(text, " .!?")) < shortest {
		return ""
	}
	languages := in.namingPerson(text)
	if namesLanguage(in.language.Catalog(), sentence.Read(in.language, text).Words()) {
		languages = sentence.Languages(in.language.Catalog())
	}
	for _, l := range languages {
		if name := examplesIn(l).find(text); name == Person || name == Language {
			return name
		}
	}
	return ""
}

// NamedLanguage returns the code of the last language that a text names, or nothing.
func NamedLanguage(text string, catalog *language.Catalog) string {
	tokens := phrase.NewStream(text)
	for i := tokens.Len() - 1; i >= 0; i-- {
		for _, l := range sentence.Languages(catalog) {
			if code, end := l.Builtins().Languages.At(tokens, i); end > i {
				return code
			}
		}
	}
	return ""
}
