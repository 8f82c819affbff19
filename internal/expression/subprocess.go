package expression

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"github.com/expr-lang/expr"

	"trunkline/internal/subprocess"
)

var evaluator = subprocess.New("conditions", subprocess.Limits{
	Memory: 256 << 20, CPU: time.Second, Output: 1 << 20, Processes: 4, Idle: 10 * time.Minute,
}, serve)

func init() { evaluator.ServeIfChild() }

type request struct {
	Source    string
	Condition bool
	// Numbers are apart from the other values because JSON would lose their types.
	Numbers map[string]any
	Others  []byte // a JSON object
}

type response struct {
	Result []byte // JSON
	Failed bool
}

func (p *Program) runInSubprocess(values map[string]any) (result any, err error) {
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
		return nil, err
	}
	reply, err := evaluator.Call(context.Background(), request{p.source, p.condition, numbers, encoded})
	if reply.Failed {
		return nil, errors.New("the condition cannot be worked out")
	}
	if err == nil {
		err = json.Unmarshal(reply.Result, &result)
	}
	return result, err
}

func serve(r request) response {
	program, err := compile(r.Source, r.Condition)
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
	result, err := expr.Run(program.compiled, values)
	if err != nil {
		return response{Failed: true}
	}
	encoded, err := json.Marshal(result)
	return response{Result: encoded, Failed: err != nil}
}
