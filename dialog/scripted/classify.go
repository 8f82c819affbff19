package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// The rules by which an intent is chosen.
const (
	exactRule      = "utterance"
	classifierRule = "classifier"
	contextRule    = "context"
)

const (
	// contextBonus is how far an intent in an active context may trail the others and still win.
	contextBonus = 0.15
	// mostRivals is how many intents a caller is asked to choose among.
	mostRivals = 3
	// longestSubstituted is the most bytes in which values weigh enough to be worth replacing.
	longestSubstituted = 2000
)

// verdict is the intents that an input may have, the likeliest first.
type verdict struct {
	scores    []dialog.Score
	processed string
	rule      string
	text      string // that was scored: the input, or a part of it
	// neighbourly says that the text may be a request that is only close to the best intent.
	neighbourly bool
}

func (v *verdict) best() string {
	if len(v.scores) == 0 {
		return ""
	}
	return v.scores[0].Intent
}

func (v *verdict) confidence() float64 {
	if len(v.scores) == 0 {
		return 0
	}
	return v.scores[0].Confidence
}

// rivals returns nothing for a fallback, one intent for a match and more for a partial match.
func (v *verdict) rivals(settings Understanding) []string {
	if len(v.scores) == 0 || v.confidence() < settings.FallbackBelow {
		return nil
	}
	rivals := []string{v.best()}
	for _, score := range v.scores[1:min(len(v.scores), mostRivals)] {
		if v.confidence()-score.Confidence < settings.PartialGap {
			rivals = append(rivals, score.Intent)
		}
	}
	return rivals
}

// language returns what was learnt for the conversation's language.
func (t *turn) language() *learnt {
	if learnt := t.languages[t.State.Language]; learnt != nil {
		return learnt
	}
	return t.languages[t.profile.Language]
}

// classify scores the input against the intents that the active contexts allow.
// Secure entries are kept from the model, whose embeddings may come from another service.
func (u understander) classify() (*verdict, error) {
	if u.Input.Secure {
		return &verdict{}, nil
	}
	return u.classifyText(u.Input.Text)
}

// classifyText scores what a text asks for, leaving out what it negates, and puts the scores in the explanation.
func (u understander) classifyText(text string) (*verdict, error) {
	v, err := requestReader{u}.affirmed(text)
	if err != nil {
		return nil, err
	}
	u.result.Explain.Processed = v.processed
	u.result.Explain.Scores = v.scores[:min(len(v.scores), u.def.Understanding.KeepScores)]
	return v, nil
}

// scoreText scores a text within each group that the active contexts allow, and returns the best group's verdict.
func (u understander) scoreText(text string) (*verdict, error) {
	best := &verdict{}
	if u.Input.Kind == dialog.Keys || strings.TrimSpace(text) == "" {
		return best, nil
	}
	if strings.Contains(text, entity.CardMark) && u.sentence(strings.ReplaceAll(text, entity.CardMark, "")).Courteous() { // the stand-in is no request about cards
		return best, nil
	}
	var mentions []mention
	if len(text) <= longestSubstituted {
		mentions = u.mentionsIn(text, u.env(false))
	}
	u.noteEntities(mentions)
	for _, g := range u.language().groups {
		if !u.memory.active(g.contexts) {
			continue
		}
		v, err := u.score(g, text, mentions)
		if err != nil {
			return nil, err
		}
		favoured := best.rule == contextRule && best.confidence() >= u.def.Understanding.FallbackBelow
		if favoured && v.confidence() <= best.confidence()+contextBonus || v.confidence() < best.confidence() {
			continue
		}
		if best = v; len(g.contexts) > 0 && v.confidence() >= u.def.Understanding.FallbackBelow {
			v.rule = contextRule
		}
	}
	best.text = text
	return best, nil
}

// score classifies the input within one group.
func (u understander) score(g *group, text string, mentions []mention) (*verdict, error) {
	v, err := u.consult(g, text)
	if err != nil {
		return nil, err
	}
	if !u.def.Understanding.EntitySubstitution || len(mentions) == 0 || v.confidence() >= sure {
		return v, nil
	}
	general, err := u.consult(g, substitute(text, mentions))
	if err != nil {
		return nil, err
	}
	// Only an intent that has slots learnt from substituted utterances.
	if general.confidence() > v.confidence() && len(u.scripts[general.best()].slots) > 0 {
		return general, nil
	}
	return v, nil
}

func (u understander) consult(g *group, text string) (*verdict, error) {
	model := g.model
	if u.result.Explain.Degraded != "" { // one wait for the endpoint is enough
		model = g.spare
	}
	result, err := model.ClassifyWith(u.ctx, text, u.memo)
	if err != nil && g.spare != nil && u.ctx.Err() == nil {
		u.result.Explain.Degraded = "the embeddings endpoint failed, so only the wording was compared"
		result, err = g.spare.Classify(u.ctx, text)
	}
	if err != nil {
		return nil, err
	}
	v := &verdict{processed: result.Processed, rule: classifierRule, neighbourly: result.Doubtful && u.def.Understanding.FallbackBelow > 0}
	v.scores = make([]dialog.Score, min(len(result.Scores), max(u.def.Understanding.KeepScores, mostRivals)))
	for i := range v.scores {
		v.scores[i] = dialog.Score(result.Scores[i])
	}
	if v.confidence() == 1 {
		v.rule = exactRule
	}
	return v, nil
}

// awaitsYes reports whether a yes is an utterance of an intent that the active contexts allow.
// Intents with no entry context count only at the start, as answers to the welcome.
func (t *turn) awaitsYes() bool {
	return slices.ContainsFunc(t.language().groups, func(g *group) bool {
		return g.yes && t.memory.active(g.contexts) && (len(g.contexts) > 0 || t.Input.Kind == dialog.Start)
	})
}

// detectLanguage moves to another of the agent's languages if clearly more of the input's words are that language's.
func (t *turn) detectLanguage() {
	languages := t.profile.AllLanguages()
	if len(languages) == 1 || !t.def.Understanding.DetectLanguage || t.memory.Chosen || t.Input.Kind != dialog.Text || t.memory.open() != nil {
		return
	}
	words := dialog.Words(t.Input.Text)
	known := func(tag string) (count int) {
		for _, word := range words {
			if t.profile.Catalog.For(tag).Grammar().Common[word] || (t.languages[tag] != nil && t.languages[tag].vocabulary[word]) {
				count++
			}
		}
		return count
	}
	best, most := t.State.Language, known(t.State.Language)
	for _, tag := range languages {
		if count := known(tag); count > most && (count > 1 || len(words) <= 2) && dialog.Base(tag) != dialog.Base(best) {
			best, most = tag, count
		}
	}
	t.setLanguage(best)
}
