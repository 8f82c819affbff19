package tool

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"trunkline/internal/pattern"
)

// Schema is a tool's inputs: a JSON Schema of an object, some of whose properties come from the context.
type Schema struct {
	source      []byte // as JSON
	compiled    *jsonschema.Schema
	properties  map[string]any
	fromContext map[string]string
	// ForModel leaves out the properties that come from the context.
	ForModel json.RawMessage
}

// NewSchema compiles a schema, which may be nil. It refuses properties that it does not list, unless it says otherwise.
func NewSchema(source map[string]any, fromContext map[string]string) (*Schema, error) {
	document := map[string]any{"type": "object", "properties": map[string]any{}}
	maps.Copy(document, source)
	_, open := document["additionalProperties"]
	if !open && !slices.ContainsFunc([]string{"$ref", "allOf", "anyOf", "oneOf"}, func(key string) bool { return document[key] != nil }) {
		document["additionalProperties"] = false
	}
	if document["type"] != "object" {
		return nil, errors.New("the type must be object")
	}
	text, err := json.Marshal(document)
	if err != nil {
		return nil, err
	}
	if err := checkSchemaCost(text); err != nil {
		return nil, err
	}
	s := &Schema{source: text, fromContext: fromContext}
	document, err = decodeObject(string(text))
	if err != nil {
		return nil, err
	}
	s.compiled, err = compile(document)
	if err != nil {
		return nil, err
	}
	s.properties, _ = document["properties"].(map[string]any)
	s.ForModel, err = json.Marshal(s.withoutContext(document))
	return s, err
}

func compile(document map[string]any) (*jsonschema.Schema, error) {
	const name = "urn:inputs"
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	compiler.UseRegexpEngine(func(text string) (jsonschema.Regexp, error) { return pattern.Compile(text) })
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // a $ref must not read this machine's files
	if err := compiler.AddResource(name, document); err != nil {
		return nil, err
	}
	compiled, err := compiler.Compile(name)
	if invalid, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		if cause, ok := errors.AsType[*jsonschema.ValidationError](invalid.Err); ok {
			return nil, fmt.Errorf("not a valid JSON Schema: %s", leaves(cause)[0].Error())
		}
	}
	return compiled, err
}

func (s *Schema) withoutContext(document map[string]any) map[string]any {
	document, properties := maps.Clone(document), maps.Clone(s.properties)
	maps.DeleteFunc(properties, func(name string, _ any) bool { return s.fromContext[name] != "" })
	document["properties"] = properties
	if required, ok := document["required"].([]any); ok {
		document["required"] = slices.DeleteFunc(slices.Clone(required), func(name any) bool { return s.fromContext[name.(string)] != "" })
	}
	return document
}

func decodeObject(text string) (map[string]any, error) {
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(cmp.Or(strings.TrimSpace(text), "{}")))
	object, ok := value.(map[string]any)
	if err != nil || !ok {
		return nil, errors.New("the arguments are not a JSON object; call the tool again with valid JSON")
	}
	return object, nil
}

// Has reports whether the schema lists a property.
func (s *Schema) Has(name string) bool { return s.properties[name] != nil }

// Title returns what to call a property before a caller.
func (s *Schema) Title(name string) string {
	title, _ := s.keyword(name, "title").(string)
	return cmp.Or(title, strings.ReplaceAll(name, "_", " "))
}

func (s *Schema) keyword(name, keyword string) any {
	property, _ := s.properties[name].(map[string]any)
	return property[keyword]
}

// Inputs are a call's checked values.
type Inputs struct {
	All map[string]any
	// Given are those that the model gave, so they hold nothing masked.
	Given map[string]any
}

// Key is the same for two calls that give the same values.
func (i Inputs) Key() string {
	var text bytes.Buffer
	_ = json.NewEncoder(&text).Encode(i.Given) // they were decoded from JSON
	return strings.TrimSpace(text.String())
}

// Read checks a model's arguments, with defaults and the context's values put
// in. The error is for the model, and quotes nothing from the context.
func (s *Schema) Read(arguments string, context func(name string) string) (Inputs, error) {
	given, err := decodeObject(arguments)
	if err != nil {
		return Inputs{}, err
	}
	maps.DeleteFunc(given, func(name string, _ any) bool { return s.fromContext[name] != "" })
	all := maps.Clone(given)
	for name := range s.properties {
		if source := s.fromContext[name]; source != "" && context(source) != "" {
			all[name] = Typed(context(source), s.keyword(name, "type"))
		}
		if _, set := all[name]; !set && s.keyword(name, "default") != nil {
			all[name] = s.keyword(name, "default")
		}
	}
	if err := checkValidationCost(s.source, all); err != nil {
		return Inputs{Given: given}, err
	}
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](s.compiled.Validate(all)); ok {
		return Inputs{Given: given}, s.explain(invalid)
	}
	return Inputs{All: all, Given: given}, nil
}

// Typed returns a context value as the JSON type that is named, or as text if it is not of that type.
func Typed(text string, jsonType any) any {
	switch jsonType {
	case "boolean":
		if truth, err := strconv.ParseBool(text); err == nil {
			return truth
		}
	case "integer":
		if number, err := strconv.ParseInt(text, 10, 64); err == nil {
			return json.Number(strconv.FormatInt(number, 10))
		}
	case "number", "object", "array":
		if value, err := jsonschema.UnmarshalJSON(strings.NewReader(text)); err == nil {
			return value
		}
	}
	return text
}

func (s *Schema) explain(invalid *jsonschema.ValidationError) error {
	var problems []string
	for _, leaf := range leaves(invalid) {
		required, missing := leaf.ErrorKind.(*kind.Required)
		switch {
		case missing && len(leaf.InstanceLocation) == 0:
			for _, name := range required.Missing {
				problems = append(problems, s.lacks(name))
			}
		case len(leaf.InstanceLocation) > 0 && s.fromContext[leaf.InstanceLocation[0]] != "":
			problems = append(problems, s.lacks(leaf.InstanceLocation[0]))
		default:
			problems = append(problems, leaf.Error())
		}
	}
	const mostListed = 50
	slices.Sort(problems)
	return errors.New(strings.Join(problems[:min(len(problems), mostListed)], "; "))
}

func (s *Schema) lacks(name string) string {
	if s.fromContext[name] != "" {
		return "this conversation has no valid " + name + ", which you cannot supply"
	}
	return name + " is missing: ask the caller for it"
}

func leaves(e *jsonschema.ValidationError) []*jsonschema.ValidationError {
	if len(e.Causes) == 0 {
		return []*jsonschema.ValidationError{e}
	}
	var all []*jsonschema.ValidationError
	for _, cause := range e.Causes {
		all = append(all, leaves(cause)...)
	}
	return all
}
