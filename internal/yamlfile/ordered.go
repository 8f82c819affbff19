package yamlfile

import (
	"reflect"

	"go.yaml.in/yaml/v4"
)

// Map is a mapping that keeps the order in which its keys were written.
type Map[T any] []Entry[T]

// Entry is one key of a Map and its value.
type Entry[T any] struct {
	Key   string
	Value T
}

// Keys returns the keys in order.
func (m Map[T]) Keys() []string {
	keys := make([]string, len(m))
	for i, entry := range m {
		keys[i] = entry.Key
	}
	return keys
}

// MarshalYAML writes the Map as a mapping.
func (m Map[T]) MarshalYAML() (any, error) {
	mapping := &yaml.Node{Kind: yaml.MappingNode}
	for _, entry := range m {
		var key, value yaml.Node
		key.SetString(entry.Key)
		if err := value.Encode(entry.Value); err != nil {
			return nil, err
		}
		mapping.Content = append(mapping.Content, &key, &value)
	}
	return mapping, nil
}

// ordered is a Map of any type.
type ordered interface {
	add(key string) reflect.Value
}

func (m *Map[T]) add(key string) reflect.Value {
	*m = append(*m, Entry[T]{Key: key})
	value := reflect.ValueOf(&(*m)[len(*m)-1].Value).Elem()
	value.Set(fresh(value.Type()))
	return value
}
