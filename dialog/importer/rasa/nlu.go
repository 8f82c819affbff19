package rasa

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// nlu is the training data.
type nlu struct {
	intents []*examples
	byName  map[string]*examples
	// values holds the values that examples mark, by entity.
	values map[string][]bot.Value
	// An entity's lookup tables and regular expressions stay unread unless a slot uses them.
	lookups, patterns map[string][]*export.Value
	synonyms          []synonym
}

// examples are those of one intent.
type examples struct {
	name    string
	source  *export.Value
	phrases [][]piece
}

// piece is some words of an example, and the mark that they may have.
type piece struct {
	text string
	mark
}

type mark struct {
	Entity string `json:"entity"`
	Role   string `json:"role"`
	Value  any    `json:"value"`
}

type synonym struct {
	bot.Value
	source *export.Value
}

func readNLU(p *project) *nlu {
	n := &nlu{byName: map[string]*examples{}, values: map[string][]bot.Value{}, lookups: map[string][]*export.Value{}, patterns: map[string][]*export.Value{}}
	for _, item := range p.items("nlu") {
		switch {
		case item.Get("intent") != nil:
			n.addExamples(item)
		case item.Get("synonym") != nil:
			n.synonyms = append(n.synonyms, synonym{bot.Value{Value: item.Get("synonym").Text(), Synonyms: linesOf(item)}, item})
		case item.Get("lookup") != nil:
			n.lookups[item.Get("lookup").Peek()] = append(n.lookups[item.Get("lookup").Peek()], item)
		case item.Get("regex") != nil:
			n.patterns[item.Get("regex").Peek()] = append(n.patterns[item.Get("regex").Peek()], item)
		}
	}
	for _, item := range p.items("intents") {
		item.Text()
		for _, entry := range item.Entries() {
			entry.Ignore("use_entities", "ignore_entities") // they only steer the training of stories
		}
	}
	for _, item := range p.items("actions") {
		item.Text()
	}
	return n
}

// linesOf reads an item's examples, which are lines of one text or a list.
func linesOf(item *export.Value) (lines []string) {
	for _, example := range item.Get("examples").Items() {
		if example.IsMap() {
			lines = append(lines, strings.TrimSpace(example.Get("text").Text()))
			continue
		}
		for line := range strings.Lines(example.Text()) {
			line = strings.TrimSpace(line)
			if line != "" && !strings.HasPrefix(line, "#") {
				lines = append(lines, strings.TrimSpace(strings.TrimPrefix(line, "-")))
			}
		}
	}
	return lines
}

func (n *nlu) addExamples(item *export.Value) {
	name := item.Get("intent").Text()
	if n.byName[name] == nil {
		n.byName[name] = &examples{name: name, source: item}
		n.intents = append(n.intents, n.byName[name])
	}
	for _, line := range linesOf(item) {
		phrase := parsePhrase(line)
		n.byName[name].phrases = append(n.byName[name].phrases, phrase)
		for _, p := range phrase {
			if p.Entity != "" {
				value, _ := p.Value.(string)
				n.values[p.Entity] = append(n.values[p.Entity], bot.Value{Value: cmp.Or(value, p.text), Synonyms: []string{p.text}})
			}
		}
	}
}

// annotation matches [text](entity), [text](entity:value), [text]{...} and [text][{...}, ...].
var annotation = regexp.MustCompile(`\[([^\[\]]+)\](?:\(([^():]+)(?::([^()]+))?\)|(\{[^{}]*\})|\[\s*(\{[^{}]*\})[^\[\]]*\])`)

func parsePhrase(line string) (pieces []piece) {
	marks := annotation.FindAllStringSubmatch(line, -1)
	for i, between := range annotation.Split(line, -1) {
		pieces = append(pieces, piece{text: between})
		if i < len(marks) {
			marked := piece{marks[i][1], mark{Entity: marks[i][2], Value: marks[i][3]}}
			_ = json.Unmarshal([]byte(marks[i][4]+marks[i][5]), &marked.mark) // without valid JSON, the words stay unmarked
			pieces = append(pieces, marked)
		}
	}
	return pieces
}

// plain returns an intent's examples without their marks.
func (e *examples) plain() (texts []string) {
	if e == nil {
		return nil
	}
	for _, phrase := range e.phrases {
		var text strings.Builder
		for _, p := range phrase {
			text.WriteString(p.text)
		}
		texts = append(texts, text.String())
	}
	return texts
}
