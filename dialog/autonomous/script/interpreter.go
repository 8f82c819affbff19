package script

import (
	"errors"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	jsonlib "go.starlark.net/lib/json"
	"go.starlark.net/lib/math"
	"go.starlark.net/lib/time"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// This file runs in the child processes.

type request struct {
	Source    string
	Arguments string // a JSON array of two
}

type response struct {
	JSON    []byte
	Failure *Failure
}

// compiled holds the run functions of recent programs, by their source.
var compiled, _ = lru.New[string, *starlark.Function](256)

// check returns what is wrong with a program, or "".
func check(source string) string {
	if _, err := load(source); err != nil {
		return shorten(err.Error())
	}
	return ""
}

func run(r request) response {
	result, err := call(r)
	if err != nil {
		return response{Failure: failure(err)}
	}
	return response{JSON: []byte(result)}
}

// load runs a program's top level, and returns its run function.
func load(source string) (*starlark.Function, error) {
	if function, ok := compiled.Get(source); ok {
		return function, nil
	}
	modules := starlark.StringDict{"json": jsonlib.Module, "math": math.Module, "time": time.Module}
	// This freezes the globals, so one conversation cannot leave anything in them for the next.
	globals, err := starlark.ExecFileOptions(&syntax.FileOptions{Set: true, While: true}, newThread(), "code", source, modules)
	if err != nil {
		return nil, err
	}
	function, ok := globals["run"].(*starlark.Function)
	if !ok || function.NumParams() != 2 {
		return nil, errors.New("the code must define a function run with two parameters")
	}
	compiled.Add(source, function)
	return function, nil
}

func newThread() *starlark.Thread {
	thread := &starlark.Thread{Print: func(*starlark.Thread, string) {}}
	thread.SetMaxExecutionSteps(MaxSteps)
	return thread
}

func call(r request) (string, error) {
	function, err := load(r.Source)
	if err != nil {
		return "", err
	}
	thread := newThread()
	decoded, err := starlark.Call(thread, jsonlib.Module.Members["decode"], starlark.Tuple{starlark.String(r.Arguments)}, nil)
	if err != nil {
		return "", err
	}
	arguments := decoded.(*starlark.List)
	result, err := starlark.Call(thread, function, starlark.Tuple{arguments.Index(0), arguments.Index(1)}, nil)
	if err != nil {
		return "", err
	}
	encoded, err := starlark.Call(thread, jsonlib.Module.Members["encode"], starlark.Tuple{result}, nil)
	if err != nil {
		return "", err
	}
	return encoded.(starlark.String).GoString(), nil
}

func failure(err error) *Failure {
	f := &Failure{Message: shorten(strings.TrimPrefix(err.Error(), "fail: "))}
	if evaluation, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range evaluation.CallStack {
			if frame.Pos.Line > 0 {
				f.Line = int(frame.Pos.Line)
			}
		}
	}
	return f
}

// shorten bounds a message, which can quote a value of any size.
func shorten(message string) string {
	const longest = 12_000
	return strings.ToValidUTF8(message[:min(len(message), longest)], "")
}
