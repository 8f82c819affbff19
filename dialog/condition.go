package dialog

import (
	"encoding/json"
	"fmt"

	"trunkline/internal/expression"
)

// Condition is an expression in the expr language that is true or false, such as `balance < 0`.
type Condition struct {
	source  string
	program *expression.Program
}

// UnmarshalText compiles the condition.
func (c *Condition) UnmarshalText(text []byte) error {
	program, err := expression.Compile(string(text))
	if err != nil {
		return fmt.Errorf(`%w; write a condition such as balance < 0 or status == "late"`, err)
	}
	*c = Condition{source: string(text), program: program}
	return nil
}

// MarshalText returns the condition as it was written.
func (c *Condition) MarshalText() ([]byte, error) { return []byte(c.source), nil }

// Variables returns the names that the condition, which may be nil or may have failed to compile, reads.
func (c *Condition) Variables() []string {
	if c == nil || c.program == nil {
		return nil
	}
	return c.program.Variables
}

// Holds evaluates the condition. One that cannot be worked out, as when a
// number that was never given is compared, does not hold.
func (c *Condition) Holds(value func(name string) any) bool {
	if c.program == nil { // the studio shows samples of responses that have problems
		return false
	}
	env := make(map[string]any, len(c.program.Variables))
	for _, name := range c.program.Variables {
		env[name] = value(name)
		if number, ok := env[name].(json.Number); ok {
			env[name], _ = number.Float64()
		}
	}
	holds, err := c.program.Run(env)
	return err == nil && holds
}
