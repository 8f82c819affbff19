// Package draft edits an agent's YAML, and keeps its author's comments and order. It starts no goroutines.
package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/plaintext"
	"trunkline/internal/yamlfile"
)

// Draft is a parsed definition, which need not be a valid one.
type Draft struct{ document, root *yaml.Node }

// Parse fails only if the source is not YAML or JSON with keys at its top.
func Parse(source string) (*Draft, error) {
	file := yamlfile.Parse("draft", []byte(source))
	if problems := file.Problems(); len(problems) > 0 {
		return nil, fmt.Errorf("line %d: %s", problems[0].Line, problems[0].Message)
	}
	d := &Draft{document: &yaml.Node{}, root: file.Root()}
	if d.root.Kind != yaml.MappingNode {
		return nil, errors.New("an agent's definition is keys with values, such as id: bank")
	}
	if strings.HasPrefix(strings.TrimSpace(source), "{") {
		unstyle(d.root)
	} else if yaml.Unmarshal([]byte(source), d.document) == nil && len(d.document.Content) == 1 && d.document.Content[0].Kind == yaml.MappingNode {
		d.root = d.document.Content[0] // the document has the comments at the top of the file
	}
	markGaps(d.root, strings.Split(source, "\n"))
	d.document.Kind, d.document.Content = yaml.DocumentNode, []*yaml.Node{d.root}
	return d, nil
}

// unstyle lets JSON be written as ordinary YAML.
func unstyle(node *yaml.Node) {
	node.Style = 0
	for _, child := range node.Content {
		unstyle(child)
	}
}

// Source returns the draft as YAML.
func (d *Draft) Source() (string, error) {
	data, err := yamlfile.Write(d.document)
	return gapLine.ReplaceAllString(string(data), "\n"), err
}

// Text returns the text of a key at the top, or "".
func (d *Draft) Text(key string) string {
	if node := child(d.root, key); node != nil {
		return resolve(node).Value
	}
	return ""
}

// WithKeysOf returns a source in which some keys at the top say what they do in another. If they do already, it is the same text.
func WithKeysOf(source, other string, keys ...string) (string, error) {
	d, err := Parse(source)
	from, otherErr := Parse(other)
	if err := errors.Join(err, otherErr); err != nil {
		return "", err
	}
	changed := false
	for _, key := range keys {
		own, wanted := child(d.root, key), child(from.root, key)
		if own == wanted || own != nil && wanted != nil && jsonOf(own) == jsonOf(wanted) {
			continue
		}
		if wanted != nil {
			wanted = clone(wanted)
		}
		d.setNode(key, wanted)
		changed = true
	}
	if !changed {
		return source, nil
	}
	return d.Source()
}

// Intents returns the names of the intents, in order.
func (d *Draft) Intents() []string {
	var names []string
	if intents := child(d.root, "intents"); intents != nil && resolve(intents).Kind == yaml.MappingNode {
		for pair := range slices.Chunk(resolve(intents).Content, 2) {
			names = append(names, pair[0].Value)
		}
	}
	return names
}

// AddIntent adds an intent with a response, after the others.
func (d *Draft) AddIntent(name, response string) error {
	if slices.Contains(d.Intents(), name) {
		return fmt.Errorf("there is an intent %q already", name)
	}
	intent := open(open(d.root, "intents", yaml.MappingNode), name, yaml.MappingNode)
	open(intent, "utterances", yaml.SequenceNode)
	intent.Content = append(intent.Content, text("response"), text(response))
	return nil
}

// AddUtterances adds the examples that an intent lacks. An empty language is the agent's default.
func (d *Draft) AddUtterances(intent, language string, utterances []string) error {
	if !slices.Contains(d.Intents(), intent) {
		return fmt.Errorf("there is no intent %q", intent)
	}
	list := open(open(open(d.root, "intents", yaml.MappingNode), intent, yaml.MappingNode), "utterances", yaml.SequenceNode)
	if language != "" && !strings.EqualFold(language, d.language()) {
		list = inLanguage(list, language)
	}
	known := map[string]bool{"": true}
	for _, item := range list.Content {
		known[strings.ToLower(item.Value)] = true
	}
	for _, utterance := range utterances {
		utterance = plaintext.OneLine(utterance)
		if key := strings.ToLower(utterance); !known[key] {
			known[key] = true
			list.Content = append(list.Content, text(utterance))
		}
	}
	return nil
}

// language returns the default language.
func (d *Draft) language() string {
	if own := d.Text("language"); own != "" {
		return own
	}
	if all := child(d.root, "languages"); all != nil && all.Kind == yaml.SequenceNode && len(all.Content) > 0 {
		if tag := child(all.Content[0], "language"); tag != nil {
			return tag.Value
		}
		return all.Content[0].Value
	}
	return "en-US"
}

// inLanguage returns the list of the utterances in a language that is not the default.
func inLanguage(list *yaml.Node, language string) *yaml.Node {
	for _, item := range list.Content {
		if tag := child(item, "language"); tag != nil && strings.EqualFold(tag.Value, language) {
			return open(item, "text", yaml.SequenceNode)
		}
	}
	group := &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{text("language"), text(language)}}
	list.Content = append(list.Content, group)
	return open(group, "text", yaml.SequenceNode)
}
