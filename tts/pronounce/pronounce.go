// Package pronounce turns a written clause into what a voice is asked to say: its
// spoken form, with an agent's respellings, cut at the agent's pauses. All of that
// is plain text, so it works with every voice. It starts no goroutines.
package pronounce

import (
	"strings"
	"time"

	"trunkline/tts/spoken"
)

// Rules are an agent's respellings and pauses for one language. They never change, and are safe for concurrent use.
type Rules struct {
	locale spoken.Locale
	// Names are respelt in the spoken form, so that "12 Houston St." is still known for an address.
	// Those that the spoken form would change, such as "3M", are respelt before it is made.
	inWritten, inSpoken phrases[string]
	pauses              phrases[time.Duration]
}

// New returns the rules for a language. Either map may be nil.
func New(locale spoken.Locale, respellings map[string]string, pausesAfter map[string]time.Duration) *Rules {
	r := &Rules{locale: locale, inWritten: phrases[string]{}, inSpoken: phrases[string]{}, pauses: phrases[time.Duration]{}}
	for name, sound := range respellings {
		if locale.Text(name) == name {
			r.inSpoken.add(name, sound)
		} else {
			r.inWritten.add(name, sound)
		}
	}
	for phrase, pause := range pausesAfter {
		r.pauses.add(strings.ToLower(strings.TrimFunc(r.say(phrase), isMark)), pause)
	}
	return r
}

// Clause is a written clause and the way that it is said.
type Clause struct {
	Written, Spoken string
	// Pieces are the parts of Spoken between pauses. There are none if there is nothing to say.
	Pieces []Piece

	rules *Rules
	words []wordEnd // made on first use
}

// Piece is one request to a voice.
type Piece struct {
	Text  string
	Start int           // bytes into the clause's Spoken
	Pause time.Duration // after it
}

// Read prepares one clause.
func (r *Rules) Read(written string) *Clause {
	c := &Clause{Written: written, Spoken: r.say(written), rules: r}
	start := 0
	for found := range r.pauses.in(c.Spoken) {
		end := max(start, found.end)
		if !strings.ContainsFunc(c.Spoken[end:], isWordRune) {
			c.cut(start, len(c.Spoken), found.value)
			return c
		}
		marks := c.Spoken[end:]
		end += len(marks) - len(strings.TrimLeft(marks, closingMarks))
		c.cut(start, end, found.value)
		start = end
	}
	c.cut(start, len(c.Spoken), 0)
	return c
}

// closingMarks stay with the words before a pause. French puts a space before some.
const closingMarks = " \u00a0\u202f.,;:!?…)»”、。，："

func (c *Clause) cut(start, end int, pause time.Duration) {
	text := strings.TrimSpace(c.Spoken[start:end])
	if text == "" {
		return
	}
	start += strings.Index(c.Spoken[start:end], text)
	if end < len(c.Spoken) && strings.TrimRight(text, closingMarks) == text {
		text += "," // so that the voice does not fall as at the end of a sentence
	}
	c.Pieces = append(c.Pieces, Piece{Text: text, Start: start, Pause: pause})
}

func (r *Rules) say(written string) string {
	text := r.locale.Text(respell(written, r.inWritten, standsAlone))
	return strings.TrimSpace(respell(text, r.inSpoken, func(string, string) bool { return true }))
}

// respell replaces the names that fit between the text before and after them.
func respell(text string, names phrases[string], fits func(before, after string) bool) string {
	var out strings.Builder
	done := 0
	for found := range names.in(text) {
		before, after := text[:found.start], text[found.end:]
		if !fits(before, after) || negation.MatchString(after) {
			continue
		}
		out.WriteString(text[done:found.start])
		out.WriteString(found.value)
		done = found.end
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}
