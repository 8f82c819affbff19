package scripted

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/sentence"
	"trunkline/language"
)

// annotation marks a slot's value in an utterance: fly to [Rome](destination).
var annotation = regexp.MustCompile(`\[([^\[\]]+)\]\(([\pL_][\pL\pN_]*)\)`)

// cues are the words around a value that give it a slot's role.
type cues struct {
	before, behind map[string]bool
	near           map[string]bool // a little further before, as "leave" is in "we leave on Friday"
	marked         bool            // the author has shown how its values are introduced
	// leads finds the words that free text follows, to the end of an utterance. It may be nil.
	leads   *regexp.Regexp
	catalog *language.Catalog // has the articles
}

// window is how many bytes around a value are looked at for its cues.
const window = 48

// learnCues takes each slot's cues from its name, its after list and the annotated utterances.
func (s *script) learnCues(catalog *language.Catalog) {
	leads := map[*slot][]string{}
	for _, sl := range s.slots {
		sl.cues = cues{before: map[string]bool{}, behind: map[string]bool{}, near: map[string]bool{}, marked: len(sl.After) > 0, catalog: catalog}
		for _, word := range dialog.Words(strings.Join(append([]string{sl.name}, sl.Called...), " ")) {
			sl.cues.behind[singular(word)] = sl.counts()        // "2 rooms"
			sl.cues.before[word] = sl.entity.Type() == "digits" // "account 12345678"
		}
		for _, word := range dialog.Words(sl.name) {
			if role := sentence.RoleOf(word, catalog); role != "" {
				sl.cues.before[role] = true
			}
		}
		for _, phrase := range sl.After {
			sl.cues.before[sl.cues.wordBefore(phrase)] = true
			leads[sl] = append(leads[sl], phrase)
		}
	}
	for _, group := range s.Utterances {
		for _, text := range group.Text {
			s.learnFrom(text, leads)
		}
	}
	for sl, phrases := range leads {
		for i, phrase := range phrases {
			phrases[i] = regexp.QuoteMeta(phrase)
		}
		sl.cues.leads = regexp.MustCompile(`(?i)(?:^|\s)(?:` + strings.Join(phrases, "|") + `)[\s:,]+`)
	}
}

func (s *script) learnFrom(text string, leads map[*slot][]string) {
	marks := annotation.FindAllStringSubmatchIndex(text, -1)
	for i, mark := range marks {
		sl := s.slot(text[mark[4]:mark[5]])
		if sl == nil {
			continue
		}
		from, to := 0, len(text)
		if i > 0 {
			from = marks[i-1][1]
		}
		if i+1 < len(marks) {
			to = marks[i+1][0]
		}
		before, behind := text[from:mark[0]], wordBehind(text[mark[1]:to])
		sl.cues.before[sl.cues.wordBefore(before)], sl.cues.marked = true, true
		for _, word := range sl.cues.wordsNear(before) {
			sl.cues.near[word] = true
		}
		// A word between two values, as in "Paris to Rome", says more about the second.
		if to == len(text) || len(dialog.Words(text[mark[1]:to])) > 1 {
			sl.cues.behind[behind] = true
		}
		if words := strings.Fields(strings.TrimRight(before, " :,")); len(dialog.Words(text[mark[1]:])) == 0 && len(words) > 0 {
			leads[sl] = append(leads[sl], strings.Join(words[max(len(words)-2, 0):], " "))
		}
	}
}

// wordBefore returns the last word of a text that is not an article.
func (c *cues) wordBefore(text string) string {
	for _, word := range slices.Backward(dialog.Words(text)) {
		if !sentence.IsArticle(word, c.catalog) {
			return word
		}
	}
	return ""
}

// wordsNear returns the few words that come before wordBefore.
func (c *cues) wordsNear(text string) []string {
	words := slices.DeleteFunc(dialog.Words(text), func(word string) bool { return sentence.IsArticle(word, c.catalog) })
	end := max(len(words)-1, 0)
	return words[max(end-2, 0):end]
}

// wordBehind returns the first word of a text, unless a clause ends before it.
func wordBehind(text string) string {
	if end := strings.IndexAny(text, ",.;?!"); end >= 0 {
		text = text[:end]
	}
	return singular(append(dialog.Words(text), "")[0])
}

func singular(word string) string {
	if len(word) > 3 {
		return strings.TrimSuffix(word, "s")
	}
	return word
}

// weigh says how strongly the words around a match point to the slot.
// Other words than the one before it, or the noun after a number, only break ties.
func (s *slot) weigh(text string, m entity.Match) int {
	weight, before := 0, text[max(m.Start-window, 0):m.Start]
	if word := s.cues.wordBefore(before); word != "" && s.cues.before[word] {
		weight = 4 + len(slices.DeleteFunc(s.cues.wordsNear(before), func(word string) bool { return !s.cues.near[word] }))
	}
	if word := wordBehind(text[m.End:min(m.End+window, len(text))]); word != "" && s.cues.behind[word] {
		if s.counts() {
			weight += 7 // "for 2 nights" outweighs "a table for 2"
		} else if weight > 0 {
			weight++
		}
	}
	return weight
}

// after returns where the text that follows a lead begins, or -1.
func (c cues) after(text string) int {
	if c.leads == nil {
		return -1
	}
	if found := c.leads.FindStringIndex(text); found != nil {
		return found[1]
	}
	return -1
}

// plain returns an utterance without its annotations.
func (s *script) plain(text string) string {
	if len(s.slots) == 0 {
		return text
	}
	return annotation.ReplaceAllString(text, "$1")
}
