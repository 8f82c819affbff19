package among

import (
	"strings"

	"trunkline/dialog/entity"
	"trunkline/internal/phrase"
	"trunkline/language"
)

// hearing is an answer with all the ways in which its tokens could be read.
type hearing struct {
	tokens  *phrase.Stream
	spelled [][]entity.Spelled // by token
	lang    *language.Language
	sounds  *language.Sounds
	views   [3]lattice // each is made when it is first needed
}

// view is one way to compare an answer with a member.
type view int

const (
	asCode    view = iota // characters that are spelled out
	asLetters             // words, by their spelling
	asSounds              // words, by their sound
)

func newHearing(text string, env entity.Env) *hearing {
	lang := env.Lang()
	tokens, spelled := entity.Spell(text, env)
	return &hearing{tokens: tokens, spelled: spelled, lang: lang, sounds: &lang.Spelling().Sounds}
}

// nearest returns the stretch that is closest to a member's words.
func (h *hearing) nearest(words []string, isCode bool) stretch {
	if isCode {
		return h.align(asCode, words)
	}
	byLetters := h.align(asLetters, words)
	respelled := make([]string, len(words))
	for n, word := range words {
		respelled[n] = h.respell(word)
	}
	// Respelling shortens a member, so its cost is scaled to the member's own length. It is never an exact match.
	const respelling = 0.1
	bySound := h.align(asSounds, respelled)
	bySound.cost = respelling + bySound.cost*float32(len(strings.Join(words, "")))/float32(len(strings.Join(respelled, "")))
	if bySound.cost < byLetters.cost {
		return bySound
	}
	return byLetters
}

func (h *hearing) align(v view, words []string) stretch {
	if h.views[v] == nil {
		h.views[v] = h.lattice(v)
	}
	return h.views[v].align(newTarget(words, v, h.sounds))
}

// hasOtherDigit reports whether the answer is closer to a code that differs from a member in a digit, than the given cost.
func (h *hearing) hasOtherDigit(words []string, cost float32) bool {
	t := newTarget(words, asCode, h.sounds)
	t.anyDigit = true
	return h.views[asCode].align(t).cost < cost-zeroCost*2
}

// respell writes a word as it sounds, with no letter twice in a row.
func (h *hearing) respell(word string) string {
	if hasDigit(word) {
		return word
	}
	for _, rule := range h.sounds.Respellings {
		if rule.Pattern.Regexp.MatchString(word) {
			word = rule.Pattern.Regexp.ReplaceAllString(word, rule.With)
		}
	}
	var letters []rune
	for _, letter := range word {
		if len(letters) == 0 || letters[len(letters)-1] != letter {
			letters = append(letters, letter)
		}
	}
	return string(letters)
}

func (h *hearing) lattice(v view) lattice {
	all := make(lattice, h.tokens.Len())
	for i := range all {
		all[i].figures = h.tokens.IsFigures(i)
		all[i].glued = h.tokens.Glued(i) && !h.tokens.IsSymbol(i) && !h.tokens.IsSymbol(i-1)
		add := func(end int, text string, cost float32) {
			all[i].ways = append(all[i].ways, way{end: end, text: []rune(strings.ToLower(text)), cost: cost})
		}
		word := strings.ReplaceAll(h.tokens.Word(i), "'", "")
		isNumber := v == asCode && h.tokens.Has(i, h.lang.Numbers().Cardinals.Set) && !h.tokens.InCapitals(i)
		switch {
		case isNumber: // it is only its digits, so that it cannot pass for other digits
		case h.tokens.IsSymbol(i):
			add(i+1, "", 0)
		case h.tokens.Has(i, h.lang.Answers().Hesitations):
			add(i+1, "", 0)
			add(i+1, word, 0)
		case v == asSounds:
			add(i+1, h.respell(word), 0)
		default:
			add(i+1, word, 0)
		}
		for _, spelled := range h.spelled[i] {
			for _, text := range spelled.Ways {
				if spelled.Misheard {
					all[i].ways = append(all[i].ways, way{spelled.End, []rune(strings.ToLower(text)), misheardCost, true})
				} else {
					add(spelled.End, text, 0)
				}
			}
		}
		if end := h.tokens.Skip(i, h.lang.Spelling().Email.At); end > i {
			add(end, "", 0)
		}
		if end := h.tokens.Skip(i, h.lang.Spelling().Email.Marks.Set); end > i {
			add(end, "", 0)
		}
		if letters := []rune(word); v == asCode && h.tokens.IsLetters(i) && len(letters) > 2 && !isNumber {
			add(i+1, string(letters[0]), initialCost)
			add(i+1, "?", 0) // one character that was misheard
		}
	}
	return all
}
