package onnx

import (
	"fmt"
	"os"
	"runtime"
	"syscall"
	"unsafe"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"
)

// threads makes long C calls on threads that the Go scheduler does not know.
//
// A goroutine that calls C keeps its processor (its P) until the scheduler's
// monitor notices, up to 20 ms later, and the media clock may be waiting for
// that processor. Here the goroutine sleeps in the network poller instead. And
// since the thread runs no Go code, it can have a low priority without ever
// holding up the garbage collector or a lock that others need.
type threads struct {
	create, detach, nice, eventfdWrite uintptr // functions of the C library
}

// job is what threadMain reads. It calls nice(niceness), then
// result = function(args...), then eventfdWrite(done, 1).
type job struct {
	nice, niceness     uintptr
	function           uintptr
	args               [8]uintptr
	result             uintptr
	eventfdWrite, done uintptr
}

// threadMainAddress returns the C function, written in assembly, that runs a job.
func threadMainAddress() uintptr

func findThreads() (t threads, err error) {
	for name, function := range map[string]*uintptr{
		"pthread_create": &t.create, "pthread_detach": &t.detach, "nice": &t.nice, "eventfd_write": &t.eventfdWrite,
	} {
		*function, err = purego.Dlsym(purego.RTLD_DEFAULT, name)
		if err != nil {
			return t, err
		}
	}
	return t, nil
}

// call runs function on a new thread, niceness steps below the process's
// priority, and waits for its result.
func (t threads) call(niceness int, function uintptr, args []uintptr) (uintptr, error) {
	fd, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return 0, fmt.Errorf("start an inference thread: %w", err)
	}
	done := os.NewFile(uintptr(fd), "inference")
	defer done.Close()

	j := &job{nice: t.nice, niceness: uintptr(niceness), function: function, eventfdWrite: t.eventfdWrite, done: uintptr(fd)}
	copy(j.args[:], args)
	var pinner runtime.Pinner
	pinner.Pin(j)
	defer pinner.Unpin()

	var thread uintptr
	code, _, _ := purego.SyscallN(t.create, uintptr(unsafe.Pointer(&thread)), 0, threadMainAddress(), uintptr(unsafe.Pointer(j)))
	if errno := syscall.Errno(uint32(code)); errno != 0 {
		return 0, fmt.Errorf("start an inference thread: %w", errno)
	}
	purego.SyscallN(t.detach, thread)

	var count [8]byte
	if _, err := done.Read(count[:]); err != nil {
		// Returning would free memory that the thread still uses.
		panic(fmt.Errorf("wait for an inference thread: %w", err))
	}
	return j.result, nil
}
