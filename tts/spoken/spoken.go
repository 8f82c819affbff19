// Package spoken rewrites text as a person would say it, for any voice. It starts no goroutines.
package spoken

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/language"
)

// reach bounds, in bytes, how far a rule looks each way, which keeps the work linear.
const reach = 64

// Locale is the language that a text is in.
type Locale struct {
	Language string // BCP 47; English if empty
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
}

// Text is Locale.Text in a built-in language.
func Text(text, tag string) string { return Locale{Language: tag}.Text(text) }

// Text rewrites one clause. Markdown, list marks and emoji are dropped in every language. In one that has rules for numbers,
// money, dates, times, telephone numbers, codes, measures, addresses and abbreviations become words. Plain text is returned
// as it is. The result is empty if there is nothing to say, as for a horizontal line or a lone emoji.
func (l Locale) Text(text string) string {
	lang := l.Catalog.For(l.Language)
	text = withoutMarkup(text, lang)
	if !strings.ContainsFunc(text, sayable) {
		return ""
	}
	if !lang.Spoken().Rules.Has(language.CardinalRules) {
		return text
	}
	return writerOf(lang).rewrite(text, l.Language)
}

var writerOf = language.Derive(newWriter)

func sayable(r rune) bool { return isWordRune(r) || r == '#' || r == '*' }

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// place is where a rule's pattern matched.
type place struct {
	*writer
	groups        []string
	before, after string
	tag           string
	monthFirst    bool // also where # is called "pound"
}

// rule rewrites what its pattern matches at the start of a word. say returns nothing to decline.
type rule struct {
	pattern *regexp.Regexp
	say     func(place) string
	ranges  bool // a dash after it, before another number, is said as a word
}

func newRule(pattern string, say func(place) string) rule {
	return rule{pattern: regexp.MustCompile(`^(?:` + pattern + `)`), say: say}
}

func (r rule) ranging() rule {
	r.ranges = true
	return r
}

var rangeDash = regexp.MustCompile(`^(?:-|–| - | – )([$£€]?\d|noon|midnight)`)

func (w *writer) rewrite(text, tag string) string {
	var out []byte
	done := 0
	for at := 0; at < len(text); {
		next := wordEnd(text, at)
		said, end := w.sayAt(text, at, next, tag)
		if end > at {
			out = appendApart(appendApart(out, text[done:at]), said)
			done, next = end, end
		} else if digit := strings.IndexAny(text[at:next], "0123456789"); digit > 0 {
			next = at + digit
		}
		at = next
	}
	if done == 0 {
		return text
	}
	return w.contracted(string(appendApart(out, text[done:])))
}

func isAmerican(tag string) bool {
	_, region, _ := strings.Cut(tag, "-")
	return region == "" || strings.EqualFold(region, "US") || strings.EqualFold(region, "PH")
}

// wordEnd returns the end of the word, or of the one other character, at a place.
func wordEnd(text string, at int) int {
	text = text[:min(len(text), at+reach)]
	length := strings.IndexFunc(text[at:], func(r rune) bool { return !isWordRune(r) && r != '\'' })
	switch {
	case length == 0 || text[at] == '\'':
		_, size := utf8.DecodeRuneInString(text[at:])
		return at + size
	case length < 0:
		return len(text)
	default:
		return at + length
	}
}

// sayAt applies the first rule that fits the text at the word from at to next.
func (w *writer) sayAt(text string, at, next int, tag string) (said string, end int) {
	for _, r := range w.rulesFor(text[at:next], text[next:]) {
		groups := r.pattern.FindStringSubmatch(text[at:min(len(text), at+4*reach)])
		if groups == nil {
			continue
		}
		end = at + len(groups[0])
		p := place{w, groups, text[max(0, at-reach):at], text[end:min(len(text), end+reach)], tag, isAmerican(tag)}
		said = r.say(p)
		if said == "" {
			continue
		}
		if dash := rangeDash.FindStringSubmatchIndex(p.after); r.ranges && dash != nil && w.words.RangeLink != "" {
			return said + " " + w.words.RangeLink + " ", end + dash[2]
		}
		if strings.HasSuffix(groups[0], ".") && !strings.HasSuffix(said, ".") && strings.TrimSpace(p.after) == "" {
			said += "." // an abbreviation's stop was also the sentence's
		}
		return said, end
	}
	return "", at
}

// rulesFor returns the rules that could begin at a word. An ordinary word has none, which keeps plain text fast.
func (w *writer) rulesFor(word, rest string) []rule {
	first, _ := utf8.DecodeRuneInString(word)
	switch {
	case unicode.IsDigit(first):
		return w.numberRules
	case !unicode.IsLetter(first):
		if strings.ContainsRune(" ,!?;:\"", first) || first == '.' && !startsWithDigit(rest) {
			return nil
		}
		return w.symbolRules
	case word == "A":
		return w.letterRules
	case w.keywords[word], strings.ContainsAny(word, "0123456789"), isInsideCode(rest):
		return w.wordRules
	default:
		return nil
	}
}

// isInsideCode reports whether the text after a word makes it a part of an address, a code or an amount.
func isInsideCode(rest string) bool {
	return len(rest) > 1 && strings.IndexByte(".@:_-+$", rest[0]) >= 0 && rest[1] != ' '
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

func startsWith(text string, test func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return test(first)
}

func endsWith(text string, test func(rune) bool) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return test(last)
}

// appendApart keeps two words from running together.
func appendApart(out []byte, text string) []byte {
	last, _ := utf8.DecodeLastRune(out)
	if isWordRune(last) && startsWith(text, isWordRune) {
		out = append(out, ' ')
	}
	return append(out, text...)
}
