// Package onnx binds the C API of ONNX Runtime without cgo.
//
// It starts no goroutines and gives the runtime no threads of its own. Loading
// or running a model takes one short-lived system thread: see thread.go.
package onnx

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"
)

// entry is a function's position in the OrtApi table of onnxruntime_c_api.h.
type entry int

const (
	getErrorMessage                entry = 2
	createEnv                      entry = 3
	disableTelemetryEvents         entry = 6
	createSession                  entry = 7
	createSessionFromArray         entry = 8
	run                            entry = 9
	createSessionOptions           entry = 10
	disableMemPattern              entry = 17
	setIntraOpNumThreads           entry = 24
	setInterOpNumThreads           entry = 25
	createRunOptions               entry = 39
	runOptionsSetTerminate         entry = 46
	createTensorWithDataAsOrtValue entry = 49
	getTensorMutableData           entry = 51
	getTensorElementType           entry = 60
	getDimensionsCount             entry = 61
	getDimensions                  entry = 62
	getTensorTypeAndShape          entry = 65
	createCPUMemoryInfo            entry = 69
	releaseStatus                  entry = 93
	releaseSession                 entry = 95
	releaseValue                   entry = 96
	releaseRunOptions              entry = 97
	releaseTensorTypeAndShapeInfo  entry = 99
	releaseSessionOptions          entry = 100
	addSessionConfigEntry          entry = 130
	entries                              = 131
)

const (
	apiVersion = 17
	logFatal   = 4 // errors reach the caller, so the runtime need not print them
)

// Runtime is the loaded library. It stays loaded until the process ends.
type Runtime struct {
	api     *[entries]uintptr
	threads threads
	env     uintptr
	memory  uintptr // describes tensors in ordinary memory
}

// Load opens the shared library at path.
func Load(path string) (*Runtime, error) {
	library, err := purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
	if err != nil {
		return nil, err
	}
	getBase, err := purego.Dlsym(library, "OrtGetApiBase")
	if err != nil {
		return nil, err
	}
	base, _, _ := purego.SyscallN(getBase)
	getAPI := *foreign[uintptr](base)
	api, _, _ := purego.SyscallN(getAPI, apiVersion)
	if api == 0 {
		return nil, fmt.Errorf("%s lacks version %d of the API", path, apiVersion)
	}
	r := &Runtime{api: foreign[[entries]uintptr](api)}
	r.threads, err = findThreads()
	if err != nil {
		return nil, err
	}
	if err := r.call(createEnv, logFatal, uintptr(unsafe.Pointer(cString("trunkline"))), uintptr(unsafe.Pointer(&r.env))); err != nil {
		return nil, err
	}
	return r, errors.Join(
		r.call(disableTelemetryEvents, r.env),
		r.call(createCPUMemoryInfo, 0, 0, uintptr(unsafe.Pointer(&r.memory))),
	)
}

// call makes a quick call to a function that returns a status.
//
//go:uintptrescapes
func (r *Runtime) call(function entry, args ...uintptr) error {
	status, _, _ := purego.SyscallN(r.api[function], args...)
	return r.check(status)
}

// callApart is call for a function that takes long.
//
//go:uintptrescapes
func (r *Runtime) callApart(niceness int, function entry, args ...uintptr) error {
	status, err := r.threads.call(niceness, r.api[function], args)
	if err != nil {
		return err
	}
	return r.check(status)
}

func (r *Runtime) check(status uintptr) error {
	if status == 0 {
		return nil
	}
	defer r.release(releaseStatus, status)
	message, _, _ := purego.SyscallN(r.api[getErrorMessage], status)
	return errors.New(unix.BytePtrToString(foreign[byte](message)))
}

func (r *Runtime) release(function entry, handles ...uintptr) {
	for _, handle := range handles {
		if handle != 0 {
			purego.SyscallN(r.api[function], handle)
		}
	}
}

// foreign returns a pointer to memory that the C side owns.
func foreign[T any](address uintptr) *T {
	return *(**T)(unsafe.Pointer(&address))
}

func cString(s string) *byte {
	return &append([]byte(s), 0)[0]
}
