package scripted

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/dialog/embed"
	"trunkline/dialog/intent"
)

// stock is what the engine knows in one language without being taught. A judge is nil if no slot needs it.
type stock struct {
	intents              *builtin.Intents
	values, names, facts *builtin.Judge
}

// source never uses an embeddings endpoint, so that built-in intents work while one fails, and secure entries stay here.
func (e *Engine) source(tag string, services Services) builtin.Source {
	source := builtin.Source{Language: tag, Others: e.profile.AllLanguages(), Catalog: e.profile.Catalog, CacheDir: services.CacheDir}
	if e.def.Understanding.Engine != intent.Lexical && dialog.Base(tag) == "en" {
		source.Embedder, _ = services.Embedder.(*embed.MiniLM)
	}
	return source
}

func (e *Engine) newStock(ctx context.Context, tag string, services Services) (*stock, error) {
	source := e.source(tag, services)
	intents, err := builtin.NewIntents(ctx, source)
	if err != nil {
		return nil, err
	}
	s := &stock{intents: intents}
	for _, sl := range e.slots() {
		switch kind := sl.entity.Type(); {
		case kind == personName:
			s.names, err = builtin.NewNameJudge(ctx, source)
		case kind == freeText:
			s.facts, err = builtin.NewFactJudge(ctx, source)
		case commonplace(kind):
			s.values, err = builtin.NewValueJudge(ctx, source)
		}
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (e *Engine) slots() []*slot {
	var all []*slot
	for _, s := range e.order {
		all = append(all, s.slots...)
	}
	return all
}

// judgeTextSlots works out which text slots ask for a description, from their names and their prompts in the default language.
func (e *Engine) judgeTextSlots(ctx context.Context, services Services) error {
	for _, sl := range slices.DeleteFunc(e.slots(), func(sl *slot) bool { return sl.entity.Type() != freeText }) {
		if sl.TakesAnything != nil {
			sl.takesAnything = *sl.TakesAnything
			continue
		}
		judge, err := builtin.NewDescriptionJudge(ctx, e.source(e.profile.Language, services))
		if err != nil {
			return err
		}
		prompt := ""
		if len(sl.Prompt) > 0 {
			prompt = sl.Prompt[0].Text
		}
		sl.takesAnything, err = judge.Fits(ctx, prompt+" "+strings.ReplaceAll(sl.name, "_", " "), nil)
		if err != nil {
			return fmt.Errorf("read the prompt of %s: %w", sl.name, err)
		}
	}
	return nil
}

// known returns the stock of the conversation's language.
func (t *turn) known() *stock { return cmp.Or(t.stock[t.State.Language], t.stock[t.profile.Language]) }
