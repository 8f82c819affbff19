package draft

import (
	"reflect"
	"strings"

	"trunkline/internal/yamlfile"
)

const mostNamed = 8

// Summary names the parts in which two sources differ, as ": welcome, intents.balance". It is empty if it can name none.
func Summary(before, after, kind string) string {
	shape := ShapeOf(kind)
	old, now := parts(before, shape), parts(after, shape)
	var changed []string
	for _, name := range now.names {
		if !reflect.DeepEqual(old.values[name], now.values[name]) {
			changed = append(changed, name)
		}
	}
	for _, name := range old.names {
		if _, kept := now.values[name]; !kept {
			changed = append(changed, name+" (removed)")
		}
	}
	if len(changed) == 0 || len(old.names) == 0 || len(now.names) == 0 {
		return ""
	}
	if len(changed) > mostNamed {
		changed = append(changed[:mostNamed], "and more")
	}
	return ": " + strings.Join(changed, ", ")
}

type partList struct {
	names  []string
	values map[string]any
}

// parts returns the keys at the top, and for a map such as intents each of its entries.
func parts(source string, shape *Shape) partList {
	list := partList{values: map[string]any{}}
	add := func(name string, value any) { list.names, list.values[name] = append(list.names, name), value }
	d, err := Parse(source)
	if err != nil {
		return list
	}
	tree, _ := d.Tree(shape).(map[string]any)
	for _, field := range shape.Fields {
		switch value := tree[field.Key]; {
		case value == nil:
		case field.Kind != yamlfile.KindMap:
			add(field.Key, value)
		default:
			for _, entry := range value.([]any) {
				add(field.Key+"."+entry.([]any)[0].(string), entry.([]any)[1])
			}
		}
	}
	return list
}
