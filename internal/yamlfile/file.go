// Package yamlfile reads the files that users write, in YAML or JSON, and
// gathers every problem in one with its line. It starts no goroutines.
//
// A file is parsed, decoded, checked by whoever knows its meaning, and then asked for its errors:
//
//	file := yamlfile.Parse(name, data)
//	file.Decode(&settings)
//	settings.Check(file.Report)
//	return file.Err()
package yamlfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// maxProblems bounds the work spent on a file that is wrong throughout.
const maxProblems = 200

// File is a parsed file and the problems found in it so far.
type File struct {
	name     string
	root     *yaml.Node // nil if the file could not be parsed
	lines    map[string]int
	unread   map[string]bool     // paths whose value could not be decoded
	expanded map[*yaml.Node]bool // scalars that may hold a secret from the environment
	problems []problem
	paths    map[problem]string
}

func newFile(name string) *File {
	return &File{name: name, lines: map[string]int{}, unread: map[string]bool{}, expanded: map[*yaml.Node]bool{}, paths: map[problem]string{}}
}

type problem struct {
	line int
	text string
}

// Report notes a problem with the value at a path such as "stt[0].url". A path
// that the file lacks takes the line of its nearest parent. Nothing more is
// noted about a value that could not be read in the first place.
func (f *File) Report(path, problem string) {
	if f.root == nil {
		return
	}
	line := 0
	for at := path; ; at = parent(at) {
		if f.unread[at] {
			return
		}
		line = cmp.Or(line, f.lines[at])
		if at == "" {
			break
		}
	}
	f.add(cmp.Or(line, f.root.Line), path, problem)
}

// Err returns every problem in line order, one a line, each as
// "file:line: path: problem". It is nil if there are none.
func (f *File) Err() error {
	slices.SortStableFunc(f.problems, func(a, b problem) int { return a.line - b.line })
	var all []error
	for _, p := range f.problems {
		all = append(all, fmt.Errorf("%s:%d: %s", f.name, p.line, p.text))
	}
	if f.full() {
		all = append(all, fmt.Errorf("%s: stopped after %d problems", f.name, maxProblems))
	}
	return errors.Join(all...)
}

// Peek returns the text of a top-level key, for a file whose shape depends on it.
func (f *File) Peek(key string) string {
	if f.root == nil {
		return ""
	}
	for i := 0; i+1 < len(f.root.Content); i += 2 {
		if f.root.Content[i].Value == key {
			return resolve(f.root.Content[i+1]).Value
		}
	}
	return ""
}

var reference = regexp.MustCompile(`\$?\$\{[A-Za-z_][A-Za-z0-9_]*\}`)

// ExpandEnv replaces each ${NAME} in the file's values, and must come before
// Decode. What it puts in is never parsed as YAML nor quoted in a problem.
// An unset name is a problem. $${NAME} stands for the text ${NAME}.
func (f *File) ExpandEnv(lookup func(string) (string, bool)) {
	if f.root != nil {
		f.expand(f.root, "", lookup)
	}
}

func (f *File) expand(node *yaml.Node, path string, lookup func(string) (string, bool)) {
	for i, child := range node.Content {
		if node.Kind == yaml.SequenceNode {
			f.expand(child, Index(path, i), lookup)
		} else if i%2 == 1 {
			f.expand(child, Join(path, node.Content[i-1].Value), lookup)
		}
	}
	if node.Kind != yaml.ScalarNode {
		return
	}
	node.Value = reference.ReplaceAllStringFunc(node.Value, func(text string) string {
		if strings.HasPrefix(text, "$$") {
			return text[1:]
		}
		name := text[2 : len(text)-1]
		value, ok := lookup(name)
		if !ok {
			f.fail(node, path, "the environment variable "+name+" is not set; set it, or write the value here")
		}
		f.expanded[node] = true
		return value
	})
}

// fail notes that a value could not be read.
func (f *File) fail(node *yaml.Node, path, text string) {
	f.unread[path] = true
	f.add(node.Line, path, text)
}

func (f *File) add(line int, path, text string) {
	if path != "" {
		text = path + ": " + text
	}
	p := problem{max(line, 1), text}
	if !f.full() && !slices.Contains(f.problems, p) {
		f.problems, f.paths[p] = append(f.problems, p), path
	}
}

func (f *File) full() bool { return len(f.problems) >= maxProblems }

// Join returns the path of a key under path.
func Join(path, key string) string {
	if path == "" || key == "" || key[0] == '[' {
		return path + key
	}
	return path + "." + key
}

// Index returns the path of an item of the list at path.
func Index(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }

// Under returns a report function for the part of a file at path.
func Under(path string, report func(path, problem string)) func(path, problem string) {
	return func(inner, problem string) { report(Join(path, inner), problem) }
}

func parent(path string) string {
	return path[:max(strings.LastIndexAny(path, ".["), 0)]
}
