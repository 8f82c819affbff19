package expression

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"trunkline/internal/subprocess"
)

var evaluator = subprocess.New("conditions", subprocess.Limits{
	Memory: 256 << 20, CPU: time.Second, Output: 1 << 20, Processes: 4, Idle: 10 * time.Minute,
}, serve)

func init() { evaluator.ServeIfChild() }

type request struct {
	Source string
	// Numbers are apart from the other values because JSON would lose their types.
	Numbers map[string]any
	Others  []byte // a JSON object
}

type response struct{ Holds, Failed bool }

func runInSubprocess(source string, values map[string]any) (bool, error) {
	numbers, others := map[string]any{}, map[string]any{}
	for name, value := range values {
		switch value.(type) {
		case int, int64, float64:
			numbers[name] = value
		default:
			others[name] = value
		}
	}
	encoded, err := json.Marshal(others)
	if err != nil {
		return false, err
	}
	reply, err := evaluator.Call(context.Background(), request{source, numbers, encoded})
	if reply.Failed {
		return false, errors.New("the condition cannot be worked out")
	}
	return reply.Holds, err
}

func serve(r request) response {
	program, err := Compile(r.Source)
	if err != nil {
		return response{Failed: true}
	}
	var values map[string]any
	decoder := json.NewDecoder(bytes.NewReader(r.Others))
	decoder.UseNumber()
	if decoder.Decode(&values) != nil {
		return response{Failed: true}
	}
	maps.Copy(values, r.Numbers)
	holds, err := program.evaluate(values)
	return response{Holds: holds, Failed: err != nil}
}
