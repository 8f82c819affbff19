package yamlfile

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"
)

// Shorthand is a struct that may be written as the value of one of its keys
// alone: with Shorthand "text", `hello` stands for `{text: hello}`.
type Shorthand interface {
	Shorthand() string
}

// Decode fills v, a pointer, from the file by its yaml tags, keeping what v
// holds wherever the file is silent. Unknown keys and wrong types become
// problems. One value may stand for a list of one. A struct that has a method
// SetDefaults() gets it called when it is made as an item of a list or map.
func (f *File) Decode(v any) {
	if f.root != nil {
		f.decode(f.root, reflect.ValueOf(v).Elem(), "")
	}
}

func (f *File) decode(node *yaml.Node, v reflect.Value, path string) {
	node = resolve(node)
	if isNull(node) || f.unread[path] || f.full() {
		return
	}
	if node.Tag == UnfinishedTag {
		f.fail(node, path, unfinished(node.Value))
		return
	}
	if f.decodeCustom(node, v, path) {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(fresh(v.Type().Elem()).Addr())
		}
		f.decode(node, v.Elem(), path)
	case reflect.Struct:
		f.decodeStruct(node, v, path)
	case reflect.Map:
		f.decodeMap(node, v, path)
	case reflect.Slice:
		f.decodeList(node, v, path)
	case reflect.Interface:
		f.decodeAny(node, v, path)
	default:
		f.decodeScalar(node, v, path)
	}
}

func fresh(t reflect.Type) reflect.Value {
	v := reflect.New(t)
	if defaulted, ok := v.Interface().(interface{ SetDefaults() }); ok {
		defaulted.SetDefaults()
	}
	return v.Elem()
}

func (f *File) decodeStruct(node *yaml.Node, v reflect.Value, path string) {
	fields := map[string]reflect.Value{}
	for _, field := range fieldsOf(v) {
		fields[field.Key] = field.Value
	}
	if short, ok := v.Addr().Interface().(Shorthand); ok && node.Kind != yaml.MappingNode {
		f.decode(node, fields[short.Shorthand()], path)
		return
	}
	for _, pair := range f.pairs(node, path) {
		if field, known := fields[pair.key.Value]; known {
			f.decode(pair.value, field, pair.path)
		} else if !f.full() {
			f.unknownKey(node, pair, path, slices.Sorted(maps.Keys(fields)))
		}
	}
}

func (f *File) unknownKey(within *yaml.Node, p pair, path string, keys []string) {
	advice := Advise(p.key.Value, keys)
	if meant := Suggest(p.key.Value, keys); meant != "" {
		f.unread[Join(path, meant)] = true
	} else if within.Style&yaml.FlowStyle != 0 && isNull(p.value) {
		advice = "put quotes around text that holds a comma"
	}
	f.add(p.key.Line, path, fmt.Sprintf("unknown key %.60q; %s", p.key.Value, advice))
}

func (f *File) decodeMap(node *yaml.Node, v reflect.Value, path string) {
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for _, pair := range f.pairs(node, path) {
		key := reflect.New(v.Type().Key()).Elem()
		f.decodeScalar(pair.key, key, pair.path)
		item := fresh(v.Type().Elem())
		if old := v.MapIndex(key); old.IsValid() {
			item.Set(old)
		}
		f.decode(pair.value, item, pair.path)
		v.SetMapIndex(key, item)
	}
}

func (f *File) decodeList(node *yaml.Node, v reflect.Value, path string) {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		items = []*yaml.Node{node}
	}
	list := reflect.MakeSlice(v.Type(), len(items), len(items))
	for i, item := range items {
		at := Index(path, i)
		f.lines[at] = item.Line
		list.Index(i).Set(fresh(v.Type().Elem()))
		if list.Index(i).Kind() == reflect.String && item.Kind == yaml.ScalarNode {
			list.Index(i).SetString(item.Value) // the word null is a word like any other here
		} else {
			f.decode(item, list.Index(i), at)
		}
	}
	v.Set(list)
}

// decodeAny gives the values that encoding/json would, except that whole numbers are ints.
func (f *File) decodeAny(node *yaml.Node, v reflect.Value, path string) {
	var item reflect.Value
	switch node.Kind {
	case yaml.MappingNode:
		item = fresh(reflect.TypeFor[map[string]any]())
	case yaml.SequenceNode:
		item = fresh(reflect.TypeFor[[]any]())
	default:
		v.Set(reflect.ValueOf(plainValue(node)))
		return
	}
	f.decode(node, item, path)
	v.Set(item)
}

type pair struct {
	key, value *yaml.Node
	path       string
}

// pairs lists a mapping's keys, those merged in with << included, and notes their lines.
func (f *File) pairs(node *yaml.Node, path string) []pair {
	if node.Kind != yaml.MappingNode {
		f.mismatch(node, path, "keys with values, such as name: value")
		return nil
	}
	var own, merged []pair
	seen := map[string]int{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, value := resolve(node.Content[i]), resolve(node.Content[i+1])
		switch first, twice := seen[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			f.fail(key, path, "a key must be plain text; put quotes around text that starts with { or [")
		case key.Value == "<<" && key.Style == 0:
			merged = append(merged, f.mergedPairs(value, path)...)
		case twice:
			f.add(key.Line, path, fmt.Sprintf("%.60q is given twice, first on line %d; keep one", key.Value, first))
		default:
			seen[key.Value] = key.Line
			own = append(own, pair{key, value, Join(path, key.Value)})
		}
	}
	for _, p := range merged {
		if _, overridden := seen[p.key.Value]; !overridden {
			seen[p.key.Value] = p.key.Line
			own = append(own, p)
		}
	}
	for _, p := range own {
		f.lines[p.path] = p.key.Line
	}
	return own
}

func (f *File) mergedPairs(node *yaml.Node, path string) []pair {
	if node.Kind != yaml.SequenceNode {
		return f.pairs(node, path)
	}
	var all []pair
	for _, item := range node.Content {
		all = append(all, f.pairs(resolve(item), path)...)
	}
	return all
}
