// Package script runs an author's Starlark, with a step limit and no way to
// reach files, the network or other conversations. It starts no goroutines.
package script

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	jsonlib "go.starlark.net/lib/json"
	"go.starlark.net/lib/math"
	"go.starlark.net/lib/time"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"
)

// MaxSteps bounds one run, to some tens of milliseconds.
const MaxSteps = 1_000_000

// Script is a program that defines run, a function of two values. It is safe for concurrent use.
type Script struct {
	source string
	run    *starlark.Function
}

// UnmarshalText compiles the program.
func (s *Script) UnmarshalText(source []byte) error {
	globals, err := load(source)
	if err != nil {
		return err
	}
	run, ok := globals["run"].(*starlark.Function)
	if !ok || run.NumParams() != 2 {
		return errors.New("the code must define a function run with two parameters")
	}
	*s = Script{source: string(source), run: run}
	return nil
}

// load runs a program's top level, and returns what it defines.
func load(source []byte) (starlark.StringDict, error) {
	file, err := (&syntax.FileOptions{Set: true, While: true}).Parse("code", source, 0)
	if err != nil {
		return nil, err
	}
	addMeters(file)
	given := meters()
	given["json"], given["math"], given["time"] = jsonModule(), math.Module, time.Module
	program, err := starlark.FileProgram(file, given.Has)
	if err != nil {
		return nil, err
	}
	globals, err := program.Init(newThread(), given)
	globals.Freeze() // conversations share them
	return globals, err
}

// jsonModule leaves out indenting, whose result can be the square of its input.
func jsonModule() starlark.Value {
	all := jsonlib.Module.Members
	return &starlarkstruct.Module{Name: "json", Members: starlark.StringDict{"encode": all["encode"], "decode": all["decode"]}}
}

// MarshalText returns the program as it was written.
func (s *Script) MarshalText() ([]byte, error) { return []byte(s.source), nil }

func newThread() *starlark.Thread {
	thread := &starlark.Thread{Print: func(*starlark.Thread, string) {}} // it could put a caller's words in the log
	thread.SetMaxExecutionSteps(MaxSteps)
	thread.SetLocal(spentKey, new(float64))
	return thread
}

// Failure is a run that failed. Its Error says only where, because Message may quote the values.
type Failure struct {
	Line    int
	Message string
}

func (f *Failure) Error() string { return fmt.Sprintf("the code failed at line %d", f.Line) }

// Run calls the function with two JSON values. A result that is not a dict comes back under "result".
func (s *Script) Run(ctx context.Context, first, second any) (map[string]any, error) {
	thread := newThread()
	defer context.AfterFunc(ctx, func() { thread.Cancel("the turn ended") })()
	arguments, err := json.Marshal([]any{first, second})
	if err != nil {
		return nil, err
	}
	value, err := s.call(thread, string(arguments))
	if err != nil {
		return nil, failure(err)
	}
	decoder := json.NewDecoder(strings.NewReader(value))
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

func (s *Script) call(thread *starlark.Thread, arguments string) (string, error) {
	decoded, err := starlark.Call(thread, jsonlib.Module.Members["decode"], starlark.Tuple{starlark.String(arguments)}, nil)
	if err != nil {
		return "", err
	}
	list := decoded.(*starlark.List)
	result, err := starlark.Call(thread, s.run, starlark.Tuple{list.Index(0), list.Index(1)}, nil)
	if err != nil {
		return "", err
	}
	encoded, err := starlark.Call(thread, meterCalls(jsonlib.Module.Members["encode"]), starlark.Tuple{result}, nil)
	if err != nil {
		return "", err
	}
	return encoded.(starlark.String).GoString(), nil
}

func failure(err error) error {
	f := &Failure{Message: strings.TrimPrefix(err.Error(), "fail: ")}
	if evaluation, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range evaluation.CallStack {
			if frame.Pos.Line > 0 {
				f.Line = int(frame.Pos.Line)
			}
		}
	}
	return f
}
