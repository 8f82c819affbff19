package builtin

import (
	"context"
	"iter"
	"slices"
	"strings"

	"trunkline/dialog/sentence"
	"trunkline/internal/phrase"
	"trunkline/language"
)

// Person looks for a request for a person in each part of a message and in every language, by wording alone.
func (in *Intents) Person(ctx context.Context, text string) Match {
	for _, l := range in.namingPerson(text) {
		for _, part := range sentence.Read(l, text).Phrases() {
			if in.asksForPerson(ctx, l, part.Text) {
				return Match{Person, leastInPart}
			}
		}
	}
	return Match{}
}

func (in *Intents) asksForPerson(ctx context.Context, l *language.Language, text string) bool {
	words := sentence.Read(l, text).Words()
	switch {
	case reaches(l, words):
		return true
	case len(words) < 2: // a lone "manager" or "someone" asks for a person only if it is all that is said
		return false
	case !slices.Contains(in.spoken, l): // a word or two may be in that language by chance, so likeness is not enough
		return examplesIn(l).find(text) == Person
	}
	match, _ := best(ctx, in.byWording[l], text, nil) // a lexical model cannot fail
	return match.Name == Person && match.Confidence >= leastInPart && !refusesPerson(l, text)
}

// refusesPerson reports whether a text names a person and denies something, as "don't put me through to an agent" does.
// By its wording alone it is much like a request for one. "I don't want a machine" names none.
func refusesPerson(l *language.Language, text string) bool {
	said := sentence.Read(l, text)
	if !said.Denies() || examplesIn(l).find(text) == Person {
		return false
	}
	words := said.Words()
	for start, end := range people(l, words) {
		if !sentence.Read(l, strings.Join(words[start:end], " ")).HasNegation() {
			return true
		}
	}
	return false
}

// namingPerson returns the languages in which a text has a word for a person. It is a quick test that most messages fail.
func (in *Intents) namingPerson(text string) []*language.Language {
	words := phrase.NewStream(apostrophes.Replace(text))
	if !words.Contains(peopleAnywhere(in.language.Catalog())) {
		return nil
	}
	var naming []*language.Language
	for _, l := range slices.Concat(in.spoken, in.language.Catalog().All()) {
		sameLanguage := func(other *language.Language) bool { return other.Code == l.Code }
		if words.Contains(l.Builtins().People) && !slices.ContainsFunc(naming, sameLanguage) {
			naming = append(naming, l)
		}
	}
	return naming
}

// peopleAnywhere holds the first word of every language's phrases for a person. Most messages have none of them.
var peopleAnywhere = language.DeriveAll(func(catalog *language.Catalog) (first phrase.Set) {
	for _, l := range catalog.Folders() {
		first.Add(slices.Collect(l.Builtins().People.FirstWords())...)
	}
	return first
})

var apostrophes = strings.NewReplacer("'", " ", "’", " ")

// frame is the words around the person in a request for one. Each side has a space at its inner end, and at its outer.
type frame struct{ before, after string }

var framesIn = language.Derive(func(l *language.Language) (frames []frame) {
	for _, text := range phrase.Expand(l.Builtins().Reaching...) {
		before, after, _ := strings.Cut(text, Placeholder)
		frames = append(frames, frame{padded(sentence.Read(l, before).Words()), padded(sentence.Read(l, after).Words())})
	}
	return frames
})

func padded(words []string) string {
	return strings.Join(slices.Concat([]string{""}, words, []string{""}), " ")
}

// longestPerson is the most words, or characters of a script without spaces, in which a person is named.
const longestPerson = 16

// people returns where each run of the words starts and ends that is an example of asking for a person.
func people(l *language.Language, words []string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		names := examplesIn(l).names
		for start := range words {
			for end := start + 1; end <= min(start+longestPerson, len(words)); end++ {
				if names[strings.Join(words[start:end], " ")] == Person && !yield(start, end) {
					return
				}
			}
		}
	}
}

// reaches reports whether some words have a person in a frame such as "speak to X", and no negation that bears on it.
func reaches(l *language.Language, words []string) bool {
	for start, end := range people(l, words) {
		if framed(l, padded(words[:start]), padded(words[end:])) {
			return true
		}
	}
	return false
}

// framed is given the words on each side of a person. Where the verb comes last, so may its negation.
func framed(l *language.Language, before, after string) bool {
	return slices.ContainsFunc(framesIn(l), func(f frame) bool {
		lead, leads := strings.CutSuffix(before, f.before)
		rest, follows := strings.CutPrefix(after, f.after)
		if !leads || !follows || sentence.Read(l, lead).HasNegation() {
			return false
		}
		return f.after == " " || !sentence.Read(l, rest).HasNegation()
	})
}
