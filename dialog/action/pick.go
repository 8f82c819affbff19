package action

import (
	"fmt"
	"strconv"
	"strings"
)

// pick takes the named fields out of an answer.
func pick(answer any, paths map[string]string) (map[string]any, error) {
	if len(paths) == 0 {
		if object, ok := answer.(map[string]any); ok {
			return object, nil
		}
		return map[string]any{"result": answer}, nil
	}
	fields := make(map[string]any, len(paths))
	for name, path := range paths {
		path, optional := strings.CutSuffix(path, "?")
		value, found := follow(answer, path)
		if !found && !optional {
			return nil, fmt.Errorf("the answer has no %s", path)
		}
		fields[name] = value
	}
	return fields, nil
}

// follow walks a path such as items[0].status. The path "." is the whole value.
func follow(value any, path string) (any, bool) {
	steps := strings.FieldsFunc(strings.TrimPrefix(path, "$"), func(r rune) bool { return strings.ContainsRune(".[]", r) })
	for _, step := range steps {
		found := false
		switch within := value.(type) {
		case map[string]any:
			value, found = within[step]
		case []any:
			i, err := strconv.Atoi(step)
			found = err == nil && i >= 0 && i < len(within)
			if found {
				value = within[i]
			}
		}
		if !found {
			return nil, false
		}
	}
	return value, true
}
