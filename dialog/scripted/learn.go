package scripted

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/dialog/embed"
	"trunkline/dialog/entity"
	"trunkline/dialog/intent"
	"trunkline/dialog/sentence"
	"trunkline/language"
)

// learnt is what the engine has learnt from one language's utterances.
type learnt struct {
	groups     []*group // those with most entry contexts first
	vocabulary map[string]bool
	// claims holds the intents that have an example of a built-in intent as an utterance.
	claims map[builtin.Name][]string
	// habits holds how each intent is put. Few turns need it, so it is worked out on first use.
	habits map[string]func() habits
	places places
}

// habits is what an intent's utterances show of how it is asked for.
type habits struct {
	action *sentence.Action
	// Each of these says that at least one utterance does so.
	asks, denies, reports bool
}

func habitsOf(l *language.Language, name string, utterances []string) habits {
	h := habits{action: sentence.ActionOf(l, strings.ReplaceAll(name, "_", " "), utterances)}
	for _, text := range utterances {
		said := sentence.Read(l, text)
		h.asks = h.asks || said.Asks()
		h.denies = h.denies || said.Denies()
		h.reports = h.reports || said.Reports()
	}
	return h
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
	stock, err := e.newStock(ctx, tag, services)
	if err != nil {
		return err
	}
	e.stock[tag] = stock
	learnt := &learnt{places: places{}, vocabulary: map[string]bool{}, claims: map[builtin.Name][]string{}, habits: map[string]func() habits{}}
	for _, s := range e.order {
		var texts []string
		for _, utterances := range s.Utterances {
			if own, _ := e.profile.Match(utterances.Language); own == tag {
				for _, text := range utterances.Text {
					texts = append(texts, s.plain(text))
				}
			}
		}
		for _, text := range texts {
			e.addExample(learnt, tag, s, text)
		}
		learnt.habits[s.name] = sync.OnceValue(func() habits { return habitsOf(e.profile.Catalog.For(tag), s.name, texts) })
	}
	if len(learnt.groups) == 0 && tag != e.profile.Language {
		return nil
	}
	slices.SortStableFunc(learnt.groups, func(a, b *group) int { return len(b.contexts) - len(a.contexts) })
	training := intent.Training{Language: tag, Catalog: e.profile.Catalog, Settings: e.def.Understanding.Settings, Embedder: services.Embedder, CacheDir: services.CacheDir}
	_, embedded := services.Embedder.(*embed.MiniLM)
	if embedded && dialog.Base(tag) != "en" {
		training.Embedder = nil
	}
	for _, g := range learnt.groups {
		training.Name, training.Examples = fmt.Sprint(e.profile.ID, g.contexts), g.examples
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

func (e *Engine) addExample(learnt *learnt, tag string, s *script, text string) {
	g := learnt.group(s.EntryContexts)
	g.examples = append(g.examples, intent.Example{Intent: s.name, Text: text})
	if e.def.Understanding.EntitySubstitution && len(s.slots) > 0 {
		// The day is fixed so that the examples, and so the cached model, are the same at every start.
		env := entity.Env{Language: tag, Catalog: e.profile.Catalog, Now: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)}
		mentions := e.mentionsIn(text, env)
		learnt.places.add(text, mentions)
		if general := substitute(text, mentions); general != text {
			g.examples = append(g.examples, intent.Example{Intent: s.name, Text: general})
		}
	}
	words := dialog.Words(text)
	for _, word := range words {
		learnt.vocabulary[word] = true
	}
	g.yes = g.yes || len(words) == 1 && slices.Contains(sentence.LanguageOf(e.profile.Catalog.For(tag)).Consent().Yes, words[0])
	if name := e.stock[tag].intents.Exact(text); name != "" {
		learnt.claims[name] = appendNew(learnt.claims[name], s.name)
	}
}

// appendNew relies on an intent's utterances being added together.
func appendNew(names []string, name string) []string {
	if len(names) > 0 && names[len(names)-1] == name {
		return names
	}
	return append(names, name)
}

func (l *learnt) group(contexts []string) *group {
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
