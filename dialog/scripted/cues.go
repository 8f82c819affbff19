package scripted

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// annotation marks a slot's value in an utterance: fly to [Rome](destination).
var annotation = regexp.MustCompile(`\[([^\[\]]+)\]\(([\pL_][\pL\pN_]*)\)`)

// cues are the words around a value that give it a slot's role.
type cues struct {
	before, behind map[string]bool
	// leads finds the words that free text follows, to the end of an utterance. It may be nil.
	leads *regexp.Regexp
}

// window is how many bytes around a value are looked at for its cues.
const window = 48

// roleWords are cues that a slot has by its name alone.
var roleWords = map[string]string{
	"from": "from", "origin": "from", "source": "from", "departure": "from",
	"to": "to", "destination": "to", "target": "to", "arrival": "to", "until": "until",
}

// learnCues takes each slot's cues from its name, its after list and the annotated utterances.
func (s *script) learnCues() {
	leads := map[*slot][]string{}
	for _, sl := range s.slots {
		sl.cues = cues{before: map[string]bool{}, behind: map[string]bool{}}
		for _, word := range dialog.Words(sl.name) {
			if role := roleWords[word]; role != "" {
				sl.cues.before[role] = true
			}
		}
		for _, phrase := range sl.After {
			sl.cues.before[wordBefore(phrase)] = true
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
		sl.cues.before[wordBefore(before)] = true
		// A word between two values, as in "Paris to Rome", says more about the second.
		if to == len(text) || len(dialog.Words(text[mark[1]:to])) > 1 {
			sl.cues.behind[behind] = true
		}
		if words := strings.Fields(strings.TrimRight(before, " :,")); behind == "" && len(words) > 0 {
			leads[sl] = append(leads[sl], strings.Join(words[max(len(words)-2, 0):], " "))
		}
	}
}

// wordBefore returns the last word of a text that is not an article.
func wordBefore(text string) string {
	for _, word := range slices.Backward(dialog.Words(text)) {
		if !slices.Contains(articles, word) {
			return word
		}
	}
	return ""
}

func wordBehind(text string) string { return append(dialog.Words(text), "")[0] }

// weigh says how strongly the words around a match point to the slot.
func (c cues) weigh(text string, m entity.Match) int {
	weight := 0
	if word := wordBefore(text[max(m.Start-window, 0):m.Start]); word != "" && c.before[word] {
		weight += 2
	}
	if word := wordBehind(text[m.End:min(m.End+window, len(text))]); word != "" && c.behind[word] {
		weight += 3 // "for 2 nights" outweighs "for 2"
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
