package tool

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"trunkline/internal/subprocess"
)

// The schema library has no limits of its own, and references can make its work
// grow exponentially. So work that may be large is first tried in another process.

const (
	maxSchema = 256 << 10 // bytes of JSON
	// smallSchema is the most bytes of a schema that is compiled without a trial.
	smallSchema = 2 << 10
	// smallValidation is the greatest product of a schema's bytes and a value's that is validated without a trial.
	smallValidation = 1 << 20
)

var schemaTrials = subprocess.New("schemas", subprocess.Limits{
	Memory: 64 << 20, CPU: time.Second, Output: 1 << 20, Processes: 4, Idle: 10 * time.Minute,
}, trySchema)

func init() { schemaTrials.ServeIfChild() }

// schemaTrial is a schema, and a value to validate if there is one.
type schemaTrial struct{ Schema, Value []byte }

// trySchema reports whether the schema and the value are valid. Its callers care only that it ends within the limits.
func trySchema(trial schemaTrial) bool {
	document, _ := decodeObject(string(trial.Schema))
	value, _ := decodeObject(string(trial.Value))
	compiled, err := compile(document)
	return err == nil && (trial.Value == nil || compiled.Validate(value) == nil)
}

func checkSchemaCost(schema []byte) error {
	if len(schema) > maxSchema {
		return fmt.Errorf("the schema is larger than the limit of %d kB", maxSchema>>10)
	}
	if len(schema) <= smallSchema {
		return nil
	}
	if _, err := schemaTrials.Call(context.Background(), schemaTrial{Schema: schema}); err != nil {
		return fmt.Errorf("the schema %w", err)
	}
	return nil
}

func checkValidationCost(schema []byte, value map[string]any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	refers := bytes.Contains(schema, []byte(`"$ref"`)) || bytes.Contains(schema, []byte(`Ref"`)) // as in $dynamicRef
	if !refers && len(schema)*len(encoded) <= smallValidation {
		return nil
	}
	if _, err := schemaTrials.Call(context.Background(), schemaTrial{schema, encoded}); err != nil {
		return fmt.Errorf("checking the inputs against the tool's schema %w", err)
	}
	return nil
}
