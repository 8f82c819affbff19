package yamlfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a file.
const (
	MaxSize   = 8 << 20   // bytes
	maxValues = 1_000_000 // once aliases are followed
	maxDepth  = 64
	// valueBytes is how much of a value's text, or of its path, counts as one more value.
	valueBytes = 64
	maxPath    = 4096 // bytes of the keys that lead to a value
)

// Parse reads a file's content. The name is for messages. A file that cannot
// be parsed decodes to nothing, and Err says why.
func Parse(name string, data []byte) *File {
	f := newFile(name)
	root, trouble := parse(data)
	if trouble != nil {
		f.add(trouble.line, "", trouble.text)
		return f
	}
	f.root = root
	return f
}

func parse(data []byte) (*yaml.Node, *problem) {
	if len(data) > MaxSize {
		return nil, &problem{1, fmt.Sprintf("the file is larger than the limit of %d MB", MaxSize>>20)}
	}
	text, trouble := Text(data)
	if trouble != 0 {
		return nil, &problem{trouble, NotUTF8}
	}
	var root *yaml.Node
	if json.Valid(text) {
		root = parseJSON(text)
	} else {
		var failed *problem
		root, failed = parseYAML(text)
		if failed != nil {
			return nil, failed
		}
	}
	budget := maxValues
	return root, measure(root, 0, 0, &budget)
}

// NotUTF8 is the problem with a file that Text cannot read.
const NotUTF8 = "the file is not UTF-8 text; save it as UTF-8"

// Text returns a file's content as UTF-8 without a byte-order mark, or else
// the number of the first line that is not text.
func Text(data []byte) (text []byte, badLine int) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, 1
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, number
		}
	}
	return text, 0
}

func parseYAML(text []byte) (*yaml.Node, *problem) {
	root := &yaml.Node{Kind: yaml.MappingNode, Line: 1}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for found := false; ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, syntaxProblem(err, text)
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case found:
			return nil, &problem{document.Line, "a second document starts here; keep one to a file"}
		default:
			root, found = document.Content[0], true
		}
	}
}

// syntaxProblem adds the likely remedy to the parser's message.
func syntaxProblem(err error, text []byte) *problem {
	var load *yaml.LoadError
	if !errors.As(err, &load) {
		return &problem{1, err.Error()}
	}
	lines := strings.Split(string(text), "\n")
	line := min(max(load.Mark.Line, 1), len(lines))
	source := lines[line-1]
	indent := source[:len(source)-len(strings.TrimLeft(source, " \t"))]
	remedy := "check the indentation, and put quotes around text that holds any of : # , { } [ ]"
	switch {
	case strings.Contains(indent, "\t"):
		return &problem{line, "this line is indented with a tab; use spaces"}
	case strings.Contains(source, "\u00a0") || line > 1 && strings.Contains(lines[line-2], "\u00a0"):
		remedy = "this line or the one before has a no-break space; type an ordinary space in its place"
	case strings.HasPrefix(source, "```"):
		remedy = "remove the lines of backticks"
	case slices.ContainsFunc(lines[:line], func(l string) bool { return strings.HasPrefix(strings.TrimSpace(l), "//") }):
		remedy = "remove the comment that starts with //, or start it with #"
	case strings.Contains(load.Message, "control characters"):
		remedy = "remove the invisible character"
	case strings.Contains(load.Message, "escape"):
		remedy = "use single quotes around text that holds a backslash"
	case strings.Contains(load.ContextMsg, "quoted scalar"):
		line, remedy = load.ContextMark.Line, "close the quotation that opens here"
	case strings.Contains(load.ContextMsg, "flow"):
		remedy = fmt.Sprintf("close the bracket that opens on line %d, or put quotes around text that holds any of : , { } [ ]", load.ContextMark.Line)
	}
	return &problem{line, load.Message + "; " + remedy}
}

// measure refuses a file whose aliases multiply it, or refer to themselves.
// It counts the length of each value's path too, since decoding keeps that.
func measure(node *yaml.Node, depth, path int, budget *int) *problem {
	target := resolve(node)
	if path > maxPath {
		return &problem{node.Line, fmt.Sprintf("the keys that lead to this value are longer than the limit of %d bytes", maxPath)}
	}
	*budget -= 1 + len(target.Value)/valueBytes + path/(2*valueBytes)
	if *budget < 0 {
		return &problem{node.Line, fmt.Sprintf("with its aliases followed, the file has more than %d values; use fewer", maxValues)}
	}
	if depth > maxDepth {
		return &problem{node.Line, fmt.Sprintf("values are nested more than %d deep, or an alias refers to itself", maxDepth)}
	}
	for i, child := range target.Content {
		childPath := path
		if target.Kind == yaml.MappingNode && i%2 == 1 {
			childPath += len(resolve(target.Content[i-1]).Value)
		}
		if trouble := measure(child, depth+1, childPath, budget); trouble != nil {
			return trouble
		}
	}
	return nil
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null"
}

// parseJSON reads valid JSON by JSON's own rules, which allow what YAML does
// not: surrogate pairs, long keys and raw control characters above ASCII.
func parseJSON(text []byte) *yaml.Node {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	open := []*yaml.Node{{}}
	line, offset := 1, int64(0)
	for {
		token, err := decoder.Token()
		if err != nil {
			return open[0].Content[0]
		}
		line += bytes.Count(text[offset:decoder.InputOffset()], []byte("\n"))
		offset = decoder.InputOffset()
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		node := jsonNode(token)
		node.Line = line
		within := open[len(open)-1]
		within.Content = append(within.Content, node)
		if node.Kind != yaml.ScalarNode {
			open = append(open, node)
		}
	}
}

func jsonNode(token json.Token) *yaml.Node {
	switch token {
	case json.Delim('{'):
		return &yaml.Node{Kind: yaml.MappingNode}
	case json.Delim('['):
		return &yaml.Node{Kind: yaml.SequenceNode}
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	if text, ok := token.(string); ok {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text, Style: yaml.DoubleQuotedStyle}
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(token)}
}
