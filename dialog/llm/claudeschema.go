package llm

import (
	"encoding/json"
	"fmt"
)

// Anthropic refuses some of JSON Schema. What is taken out here is still checked by whoever reads the model's answer.

// withPlainTop moves the alternatives at the top of a tool's schema into its description.
func withPlainTop(tool Tool) (description string, schema json.RawMessage) {
	description, schema = tool.Description, tool.Schema
	var top map[string]json.RawMessage
	_ = json.Unmarshal(schema, &top) // anything but an object is left for the server to refuse
	for _, keyword := range []string{"allOf", "anyOf", "oneOf"} {
		if rule, ok := top[keyword]; ok {
			description += fmt.Sprintf("\nThe input must also match {%q:%s}.", keyword, rule)
			delete(top, keyword)
			schema, _ = json.Marshal(top) // it came from JSON
		}
	}
	return description, schema
}

// withoutBounds returns the schema of a reply without its limits on numbers, lengths and counts.
func withoutBounds(schema json.RawMessage) map[string]any {
	var top map[string]any
	_ = json.Unmarshal(schema, &top) // likewise
	dropBounds(top)
	return top
}

func dropBounds(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			dropBounds(item)
		}
	case map[string]any:
		for _, keyword := range []string{"minItems", "maxItems", "minLength", "maxLength", "minimum", "maximum", "multipleOf"} {
			if _, isBound := value[keyword].(float64); isBound { // and not a property of that name
				delete(value, keyword)
			}
		}
		for _, item := range value {
			dropBounds(item)
		}
	}
}
