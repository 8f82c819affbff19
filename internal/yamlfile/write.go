package yamlfile

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// Write returns a document in the layout of the files that people edit.
func Write(document *yaml.Node) ([]byte, error) {
	return yaml.Dump(document, yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1), yaml.WithUnicode(true),
		yaml.WithQuotePreference(yaml.QuoteDouble))
}

// String returns a node that is read back as exactly this text.
func String(value string) *yaml.Node {
	node := &yaml.Node{}
	node.SetString(value)
	if strings.ContainsAny(value, "\t\r\u0085\u2028\u2029") || strings.TrimSpace(value) != strings.TrimSuffix(value, "\n") {
		node.Style = yaml.DoubleQuotedStyle // other styles lose some white space
	}
	return node
}
