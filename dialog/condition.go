package dialog

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"
)

// Condition is an expression in the expr language that is true or false, such as `balance < 0`.
type Condition struct {
	source  string
	program *vm.Program
	names   []string
}

// UnmarshalText compiles the condition.
func (c *Condition) UnmarshalText(text []byte) error {
	// These functions would hide variables that have their names.
	options := []expr.Option{expr.AsBool()}
	for _, name := range []string{"date", "duration", "now", "timezone", "type", "count", "first", "last", "sum", "values"} {
		options = append(options, expr.DisableBuiltin(name))
	}
	program, err := expr.Compile(string(text), options...)
	if syntax, ok := errors.AsType[*file.Error](err); ok {
		err = errors.New(syntax.Message)
	}
	if err != nil {
		return fmt.Errorf(`%w; write a condition such as balance < 0 or status == "late"`, err)
	}
	var names identifiers
	root := program.Node()
	ast.Walk(&root, &names)
	*c = Condition{source: string(text), program: program, names: names}
	return nil
}

// MarshalText returns the condition as it was written.
func (c *Condition) MarshalText() ([]byte, error) { return []byte(c.source), nil }

// Variables returns the names that the condition, which may be nil, reads.
func (c *Condition) Variables() []string {
	if c == nil {
		return nil
	}
	return c.names
}

// Holds evaluates the condition. One that cannot be worked out, as when a
// number that was never given is compared, does not hold.
func (c *Condition) Holds(value func(name string) any) bool {
	env := make(map[string]any, len(c.names))
	for _, name := range c.names {
		env[name] = value(name)
		if number, ok := env[name].(json.Number); ok {
			env[name], _ = number.Float64()
		}
	}
	result, err := expr.Run(c.program, env)
	return err == nil && result == true
}

type identifiers []string

func (names *identifiers) Visit(node *ast.Node) {
	if identifier, ok := (*node).(*ast.IdentifierNode); ok {
		*names = append(*names, identifier.Value)
	}
}
