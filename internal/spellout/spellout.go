// Package spellout writes whole numbers in words, by rules that are data. It starts no goroutines.
//
// The design is that of CLDR's rule-based number formats (https://unicode.org/reports/tr35/tr35-numbers.html#Rule-Based_Number_Formatting).
// A set of rules gives one form of the numbers, such as the feminine ordinals. Each rule serves the numbers from its base up to the next
// rule's, and divides them by the greatest power of ten that is not above its base, or of another radix if the base is written as 1100/100.
//
//	<<  the quotient            <name<  the quotient, by another set
//	>>  the remainder           >name>  the remainder, by another set
//	==  the number, by the set that named this one
//	=name=  the number, by another set
//	[…] left out if there is no remainder
//	~   the set's ending, or else that of the set that named it
//	#   there are no words for these numbers
//
// A rule whose base has a remainder, as in "201: << cent >>", leaves the numbers without one to the rule before it.
package spellout

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The keys of a set that are not bases.
const (
	likeKey   = "like" // names a set whose rules this one has, unless it gives its own
	endingKey = "ending"
)

// mostSteps bounds the rules that one number takes, so that rules which go round in a circle end.
const mostSteps = 200

// Source is sets of rules as a file has them: by the set's name, and then by the rule's base.
type Source map[string]map[string]string

// Rules is compiled sets, by name. It is safe for concurrent use.
type Rules map[string]*set

type set struct {
	rules  []rule // by their bases
	ending string
}

type rule struct {
	base, divisor uint64
	pieces        []piece
}

type piece struct {
	mark     byte   // one of <>=~#, or 0 for text
	text     string // or the name of a set
	optional bool
}

// Compile returns the sets, and reports each fault by the path of its rule.
func Compile(source Source, report func(path, problem string)) Rules {
	rules := Rules{}
	for name := range source {
		s := &set{}
		for key, text := range inherited(source, name, report) {
			if key == endingKey {
				s.ending = text
			} else if r, err := parse(key, text, source); err != nil {
				report(name+"."+key, err.Error())
			} else {
				s.rules = append(s.rules, r)
			}
		}
		slices.SortFunc(s.rules, func(a, b rule) int { return cmp.Or(cmp.Compare(a.base, b.base), cmp.Compare(a.divisor, b.divisor)) })
		rules[name] = s
	}
	return rules
}

// inherited returns a set's rules together with those of the sets that it is like.
func inherited(source Source, name string, report func(path, problem string)) map[string]string {
	chain := []string{name}
	for like := source[name][likeKey]; like != ""; like = source[like][likeKey] {
		if source[like] == nil || slices.Contains(chain, like) {
			report(name+"."+likeKey, fmt.Sprintf("%q must be another set, which does not lead back to this one", like))
			break
		}
		chain = append(chain, like)
	}
	all := map[string]string{}
	for _, name := range slices.Backward(chain) {
		maps.Copy(all, source[name])
	}
	delete(all, likeKey)
	return all
}

var token = regexp.MustCompile(`<\w*<|>\w*>|=\w*=|[^<>=~#\[\]]+|.`)

func parse(key, text string, source Source) (rule, error) {
	baseText, radixText, _ := strings.Cut(key, "/")
	base, baseErr := strconv.ParseUint(baseText, 10, 64)
	radix, radixErr := strconv.ParseUint(cmp.Or(radixText, "10"), 10, 64)
	if baseErr != nil || radixErr != nil || radix < 2 {
		return rule{}, fmt.Errorf("the key must be a whole number, %s or %s", likeKey, endingKey)
	}
	r, optional := rule{base: base, divisor: 1}, false
	for base/r.divisor >= radix {
		r.divisor *= radix
	}
	for _, t := range token.FindAllString(text, -1) {
		switch mark := t[0]; mark {
		case '[', ']':
			optional = mark == '['
		case '~', '#':
			r.pieces = append(r.pieces, piece{mark: mark, optional: optional})
		case '<', '>', '=':
			name := strings.Trim(t, t[:1])
			if len(t) == 1 || name != "" && source[name] == nil {
				return rule{}, fmt.Errorf("%s must be doubled, or have the name of a set between its two marks", t)
			}
			r.pieces = append(r.pieces, piece{mark, name, optional})
		default:
			r.pieces = append(r.pieces, piece{text: t, optional: optional})
		}
	}
	return r, nil
}

// Has reports whether there is a set of that name.
func (rules Rules) Has(name string) bool { return rules[name] != nil }

// Spell returns a number's words by a set, or nothing if that has none for it.
func (rules Rules) Spell(name string, n uint64) string {
	s := speller{rules: rules}
	if !s.spell(rules[name], nil, n) {
		return ""
	}
	return string(s.words)
}

type speller struct {
	rules Rules
	words []byte
	steps int
}

func (s *speller) spell(own, caller *set, n uint64) bool {
	s.steps++
	if own == nil || s.steps > mostSteps {
		return false
	}
	r, found := own.ruleFor(n)
	for _, p := range r.pieces {
		if (!p.optional || n%r.divisor != 0) && !s.write(p, own, caller, n, r.divisor) {
			return false
		}
	}
	return found
}

func (s *speller) write(p piece, own, caller *set, n, divisor uint64) bool {
	switch p.mark {
	case 0:
		s.words = append(s.words, p.text...)
		return true
	case '~':
		s.words = append(s.words, cmp.Or(own.ending, cmp.Or(caller, own).ending)...)
		return true
	case '#':
		return false
	case '<':
		n /= divisor
	case '>':
		n %= divisor
	}
	switch {
	case p.text != "":
		return s.spell(s.rules[p.text], own, n)
	case p.mark == '=':
		return s.spell(caller, nil, n)
	default:
		return s.spell(own, caller, n)
	}
}

func (s *set) ruleFor(n uint64) (rule, bool) {
	at, exact := slices.BinarySearchFunc(s.rules, n, func(r rule, n uint64) int { return cmp.Compare(r.base, n) })
	if !exact {
		at--
	}
	if at > 0 && s.rules[at].skips(n) {
		at--
	}
	if at < 0 {
		return rule{}, false
	}
	return s.rules[at], true
}

func (r rule) skips(n uint64) bool {
	return r.base%r.divisor != 0 && n%r.divisor == 0 && slices.ContainsFunc(r.pieces, func(p piece) bool { return p.mark == '>' })
}
