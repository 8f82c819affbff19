package dialog

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"trunkline/internal/expression"
)

// ErrKinds is why an expression cannot be worked out.
var ErrKinds = errors.New("its variables do not hold the kinds of value that it needs")

// Expression is a calculation in the expr language, such as `balance - paid`.
type Expression struct {
	source  string
	program *expression.Program
}

// UnmarshalText compiles the expression.
func (e *Expression) UnmarshalText(text []byte) error {
	program, err := expression.CompileValue(string(text))
	if err != nil {
		return fmt.Errorf(`%w; write an expression such as balance - paid, or text in two kinds of quotes: '"gold"'`, err)
	}
	*e = Expression{source: string(text), program: program}
	return nil
}

// MarshalText returns the expression as it was written.
func (e *Expression) MarshalText() ([]byte, error) { return []byte(e.source), nil }

// Variables returns the names that the expression, which may be nil or may have failed to compile, reads.
func (e *Expression) Variables() []string {
	if e == nil || e.program == nil {
		return nil
	}
	return e.program.Variables
}

// String returns the expression as it was written.
func (e *Expression) String() string { return e.source }

// Outline says what the expression, which must have compiled, compares its variables with.
func (e *Expression) Outline() expression.Outline { return e.program.Outline() }

// Value works out the expression. A variable that is empty counts as "", false or 0, whichever the expression can use.
func (e *Expression) Value(value func(name string) any) (result any, err error) {
	env := e.environment(value)
	var empty []string
	for name, value := range env {
		if value == nil || value == "" {
			empty = append(empty, name)
		}
	}
	for _, blank := range []any{"", false, 0} {
		for _, name := range empty {
			env[name] = blank
		}
		result, err = e.program.Run(env)
		if err == nil || len(empty) == 0 {
			break
		}
	}
	if err != nil { // its own message may quote a caller's value
		return nil, ErrKinds
	}
	return result, nil
}

func (e *Expression) environment(value func(name string) any) map[string]any {
	env := make(map[string]any, len(e.program.Variables))
	for _, name := range e.program.Variables {
		env[name] = value(name)
		if number, ok := env[name].(json.Number); ok {
			env[name], _ = number.Float64()
		}
	}
	return env
}

// Condition is an Expression that is true or false, such as `balance < 0`.
type Condition struct{ Expression }

// UnmarshalText compiles the condition.
func (c *Condition) UnmarshalText(text []byte) error {
	program, err := expression.Compile(string(text))
	if err != nil {
		return fmt.Errorf(`%w; write a condition such as balance < 0 or status == "late"`, err)
	}
	c.Expression = Expression{source: string(text), program: program}
	return nil
}

// Variables returns the names that the condition, which may be nil or may have failed to compile, reads.
func (c *Condition) Variables() []string {
	if c == nil {
		return nil
	}
	return c.Expression.Variables()
}

// Holds evaluates the condition. One that cannot be worked out, as when a
// number that was never given is compared, does not hold.
func (c *Condition) Holds(value func(name string) any) bool {
	if c.program == nil { // the studio shows samples of responses that have problems
		return false
	}
	result, err := c.program.Run(c.environment(value))
	return err == nil && result == true
}

// Constant reports whether the condition reads no variable, and if so whether it holds.
func (c *Condition) Constant() (holds, constant bool) {
	if c.program == nil || len(c.program.Variables) > 0 {
		return false, false
	}
	return c.Holds(nil), true
}

var emptinessTest = regexp.MustCompile(`([\pL_][\pL\pN_]*)\s*[!=]=\s*(?:""|'')`)

// Guarded returns the variables that the condition, which may be nil, compares with "". Such a variable need not have been set.
func (c *Condition) Guarded() []string {
	if c == nil {
		return nil
	}
	var names []string
	for _, test := range emptinessTest.FindAllStringSubmatch(c.source, -1) {
		names = append(names, test[1])
	}
	return names
}
