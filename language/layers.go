package language

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/yamlfile"
)

// replaceKey, at the top of a file, makes its lists take the place of those in the same folder's earlier file. Otherwise lists add up.
const replaceKey = "replace"

// checker is a file's type whose values can be wrong though they decode. Only a deployment's files are checked so.
type checker interface {
	check(report func(path, problem string))
}

// decode fills content from each file that has the name: the shared ones, the language's, and then its region's.
// It returns the files, and the problems of the folder's own.
func (l *Language) decode(name string, content any) ([]*yamlfile.File, error) {
	var files []*yamlfile.File
	if l.parent != nil {
		files, _ = l.parent.decode(name, content) // the parent reports its problems
	}
	inherited := len(files)
	for _, source := range l.files[name] {
		file := yamlfile.Parse(source.path, source.read())
		if takeReplace(file) {
			for _, earlier := range files[inherited:] {
				dropReplaced(earlier.Root(), file.Root())
			}
		} else if source.own && name != "responses.yaml" { // whose lists are the variants of one response
			extendLists(file.Root(), rootsOf(files))
		}
		files = append(files, file)
	}
	var problems []error
	for i, file := range files[inherited:] {
		file.Decode(content)
		if checked, ok := content.(checker); ok && l.files[name][i].own {
			checked.check(file.Report)
		}
		problems = append(problems, file.Err())
	}
	return files, errors.Join(problems...)
}

func rootsOf(files []*yamlfile.File) []*yaml.Node {
	roots := make([]*yaml.Node, len(files))
	for i, file := range files {
		roots[i] = file.Root()
	}
	return roots
}

// extendLists puts before each of a mapping's lists the items that the latest of some earlier mappings has for it,
// so that one more word for yes does not become the only one. A list whose order has a meaning is left alone.
func extendLists(mapping *yaml.Node, earlier []*yaml.Node) {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return
	}
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, values := pair[0].Value, valuesOf(earlier, pair[0].Value)
		if len(values) == 0 || key == "months" && pair[1].Kind != yaml.MappingNode || strings.HasSuffix(key, "_names") {
			continue
		}
		switch last := values[len(values)-1]; {
		case last.Kind == yaml.MappingNode:
			extendLists(pair[1], values)
		case last.Kind == yaml.SequenceNode || pair[1].Kind == yaml.SequenceNode:
			pair[1] = &yaml.Node{Kind: yaml.SequenceNode, Tag: "!!seq", Line: pair[1].Line, Content: slices.Concat(itemsOf(last), itemsOf(pair[1]))}
		}
	}
}

func valuesOf(mappings []*yaml.Node, key string) (values []*yaml.Node) {
	for _, mapping := range mappings {
		if at := indexOfKey(mapping, key); at >= 0 {
			values = append(values, cmp.Or(mapping.Content[at+1].Alias, mapping.Content[at+1]))
		}
	}
	return values
}

// itemsOf takes a single value for a list of one, as decoding does.
func itemsOf(node *yaml.Node) []*yaml.Node {
	node = cmp.Or(node.Alias, node)
	switch {
	case node.Kind == yaml.SequenceNode:
		return node.Content
	case node.Kind == yaml.ScalarNode && node.Value == "":
		return nil
	default:
		return []*yaml.Node{node}
	}
}

// takeReplace removes replaceKey from a file, and returns its value. With any value but true or false it stays, as an unknown key.
func takeReplace(file *yamlfile.File) bool {
	root := file.Root()
	at := indexOfKey(root, replaceKey)
	if at < 0 {
		return false
	}
	replace, valid := yamlfile.Bool(root.Content[at+1].Value)
	if valid {
		root.Content = slices.Delete(root.Content, at, at+2)
	}
	return replace
}

// dropReplaced removes from one mapping each list or single value that another gives too, at any depth.
func dropReplaced(earlier, later *yaml.Node) {
	for pair := range slices.Chunk(later.Content, 2) {
		switch at := indexOfKey(earlier, pair[0].Value); {
		case at < 0:
		case pair[1].Kind == yaml.MappingNode:
			dropReplaced(earlier.Content[at+1], pair[1])
		default:
			earlier.Content = slices.Delete(earlier.Content, at, at+2)
		}
	}
}

func indexOfKey(mapping *yaml.Node, key string) int {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return -1
	}
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// Has reports whether the language or its region has a file, such as "names.yaml". It does not read it.
func (l *Language) Has(file string) bool {
	return l.parent != nil && (l.files[file] != nil || l.parent.Has(file))
}

// Digest returns a text that changes whenever one of the language's files does, for the key of a cache on disk.
func (l *Language) Digest(file string) string {
	sum := sha256.New()
	for folder := l; folder != nil; folder = folder.parent {
		for _, source := range folder.files[file] {
			sum.Write(source.read())
		}
	}
	return hex.EncodeToString(sum.Sum(nil))
}
