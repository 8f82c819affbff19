// Package script runs an author's Starlark, with no way to reach files, the
// network or other conversations. The interpreter counts steps, but one step
// can take any amount of memory or time, so code is compiled and run only in
// other processes.
package script

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"trunkline/internal/subprocess"
)

// Limits on a program.
const (
	// MaxSteps bounds one run, to some tens of milliseconds.
	MaxSteps  = 1_000_000
	maxSource = 256 << 10 // bytes
)

var limits = subprocess.Limits{Memory: 256 << 20, CPU: 2 * time.Second, Output: 4 << 20, Processes: 4, Idle: 10 * time.Minute}

// Checks have processes of their own, so that authors cannot keep conversations waiting.
var (
	checker = subprocess.New("code check", limits, check)
	runner  = subprocess.New("code", limits, run)
)

func init() {
	checker.ServeIfChild()
	runner.ServeIfChild()
}

// Script is a program that defines run, a function of two values. It is safe for concurrent use.
type Script struct{ source string }

// UnmarshalText checks the program, which runs its top level.
func (s *Script) UnmarshalText(source []byte) error {
	if len(source) > maxSource {
		return fmt.Errorf("the code is longer than the limit of %d kB", maxSource>>10)
	}
	problem, err := checker.Call(context.Background(), string(source))
	if err != nil {
		return fmt.Errorf("the code %w", err)
	}
	if problem != "" {
		return errors.New(problem)
	}
	s.source = string(source)
	return nil
}

// MarshalText returns the program as it was written.
func (s *Script) MarshalText() ([]byte, error) { return []byte(s.source), nil }

// Failure is a run that failed. Its Error says only where, because Message may quote the values.
type Failure struct {
	Line    int
	Message string
}

func (f *Failure) Error() string { return fmt.Sprintf("the code failed at line %d", f.Line) }

// Run calls the function with two JSON values. A result that is not a dict comes back under "result".
func (s *Script) Run(ctx context.Context, first, second any) (map[string]any, error) {
	arguments, err := json.Marshal([]any{first, second})
	if err != nil {
		return nil, err
	}
	reply, err := runner.Call(ctx, request{Source: s.source, Arguments: string(arguments)})
	if err != nil {
		return nil, fmt.Errorf("the code %w", err)
	}
	if reply.Failure != nil {
		return nil, reply.Failure
	}
	decoder := json.NewDecoder(bytes.NewReader(reply.JSON))
	decoder.UseNumber()
	var result any
	if err := decoder.Decode(&result); err != nil {
		return nil, err
	}
	if fields, ok := result.(map[string]any); ok || result == nil {
		return fields, nil
	}
	return map[string]any{"result": result}, nil
}
