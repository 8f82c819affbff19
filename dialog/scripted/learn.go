package scripted

import (
	"context"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/embed"
	"trunkline/dialog/entity"
	"trunkline/dialog/intent"
)

// language is what the engine has learnt from one language's utterances.
type language struct {
	groups     []*group // those with most entry contexts first
	vocabulary map[string]bool
	// claims holds the intents that have a built-in intent's phrase as an
	// utterance, and mentions those that have it anywhere in one.
	claims, mentions map[*builtin][]string
}

// group is the intents that have the same entry contexts. Each group has its own
// model, so that intents which are out of context cannot draw confidence away.
type group struct {
	contexts []string
	examples []intent.Example
	model    *intent.Model
	// spare goes by wording alone, for the turns in which an embeddings endpoint fails.
	spare *intent.Model
	yes   bool // a plain yes is one of its utterances
}

// learn trains one language. One that has no utterances of its own is left to the default's.
func (e *Engine) learn(ctx context.Context, tag string, services Services) error {
	learnt := &language{vocabulary: map[string]bool{}, claims: map[*builtin][]string{}, mentions: map[*builtin][]string{}}
	for _, s := range e.order {
		for _, utterances := range s.Utterances {
			if own, _ := e.profile.Match(utterances.Language); own == tag {
				for _, text := range utterances.Text {
					e.addExample(learnt, tag, s, s.plain(text))
				}
			}
		}
	}
	if len(learnt.groups) == 0 && tag != e.profile.Language {
		return nil
	}
	slices.SortStableFunc(learnt.groups, func(a, b *group) int { return len(b.contexts) - len(a.contexts) })
	training := intent.Training{Language: tag, Settings: e.def.Understanding.Settings, Embedder: services.Embedder, CacheDir: services.CacheDir}
	_, embedded := services.Embedder.(*embed.MiniLM)
	if embedded && dialog.Base(tag) != "en" {
		training.Embedder = nil
	}
	for _, g := range learnt.groups {
		var err error
		training.Examples = g.examples
		if g.model, err = intent.Train(ctx, training); err != nil {
			return err
		}
		if training.Embedder != nil && !embedded && training.Settings.Engine != intent.Lexical {
			lexical := training
			lexical.Settings.Engine = intent.Lexical
			if g.spare, err = intent.Train(ctx, lexical); err != nil {
				return err
			}
		}
		g.examples = nil
	}
	e.languages[tag] = learnt
	return nil
}

func (e *Engine) addExample(learnt *language, tag string, s *script, text string) {
	g := learnt.group(s.EntryContexts)
	g.examples = append(g.examples, intent.Example{Intent: s.name, Text: text})
	if e.def.Understanding.EntitySubstitution && len(s.slots) > 0 {
		// The day is fixed so that the examples, and so the cached model, are the same at every start.
		env := entity.Env{Language: tag, Now: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)}
		if general := substitute(text, e.mentionsIn(text, env)); general != text {
			g.examples = append(g.examples, intent.Example{Intent: s.name, Text: general})
		}
	}
	words := dialog.Words(text)
	for _, word := range words {
		learnt.vocabulary[word] = true
	}
	g.yes = g.yes || len(words) == 1 && slices.Contains([]string{"yes", "sí", "oui", "ja"}, words[0])
	if b, entire := matchBuiltin(text); b != nil {
		learnt.mentions[b] = appendNew(learnt.mentions[b], s.name)
		if entire {
			learnt.claims[b] = appendNew(learnt.claims[b], s.name)
		}
	}
}

// appendNew relies on an intent's utterances being added together.
func appendNew(names []string, name string) []string {
	if len(names) > 0 && names[len(names)-1] == name {
		return names
	}
	return append(names, name)
}

func (l *language) group(contexts []string) *group {
	contexts = slices.Sorted(slices.Values(contexts))
	for _, g := range l.groups {
		if slices.Equal(g.contexts, contexts) {
			return g
		}
	}
	l.groups = append(l.groups, &group{contexts: contexts})
	return l.groups[len(l.groups)-1]
}

// mentionsIn finds the author's entities in a text, in order.
func (e *Engine) mentionsIn(text string, env entity.Env) []mention {
	var found []mention
	for _, name := range e.mentionable {
		if e.entities[name].Type() == freeText {
			continue
		}
		for _, match := range e.entities[name].Find(text, env) {
			if !match.Partial {
				found = append(found, mention{match, name})
			}
		}
	}
	return outermost(found)
}

// substitute replaces each mention with the name of its entity.
func substitute(text string, mentions []mention) string {
	var general strings.Builder
	end := 0
	for _, m := range mentions {
		if m.Start >= end {
			general.WriteString(text[end:m.Start] + strings.ReplaceAll(m.entity, "_", " "))
			end = m.End
		}
	}
	return general.String() + text[end:]
}
