package onnx

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/unix"
)

func callLibc(t *testing.T, niceness int, name string, args ...uintptr) int {
	threads, err := findThreads()
	if err != nil {
		t.Error(err)
	}
	function, err := purego.Dlsym(purego.RTLD_DEFAULT, name)
	if err != nil {
		t.Error(err)
	}
	result, err := threads.call(niceness, function, args)
	if err != nil {
		t.Error(err)
	}
	return int(int32(result))
}

func TestOnlyTheCallsThreadLosesPriority(t *testing.T) {
	priority := func(niceness int) int { return callLibc(t, niceness, "getpriority", unix.PRIO_PROCESS, 0) }
	before := priority(0)
	if lowered, after := priority(2), priority(0); lowered != min(before+2, 19) || after != before {
		t.Errorf("niceness went from %d to %d and then %d", before, lowered, after)
	}
}

func TestALongCallHoldsNoGoThread(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var pipe [2]int
	if err := unix.Pipe(pipe[:]); err != nil {
		t.Fatal(err)
	}
	defer unix.Close(pipe[0])
	defer unix.Close(pipe[1])
	var pinner runtime.Pinner
	defer pinner.Unpin()
	buffer := new(byte)
	pinner.Pin(buffer)

	read := make(chan int)
	go func() { read <- callLibc(t, 1, "read", uintptr(pipe[0]), uintptr(unsafe.Pointer(buffer)), 1) }()
	// The call cannot end before the write below, so the goroutine must leave C by parking.
	inC := []metrics.Sample{{Name: "/sched/goroutines/not-in-go:goroutines"}}
	for quiet := 0; quiet < 100; {
		runtime.Gosched()
		if metrics.Read(inC); inC[0].Value.Uint64() == 0 {
			quiet++
		}
	}
	if _, err := unix.Write(pipe[1], []byte{42}); err != nil {
		t.Fatal(err)
	}
	if n := <-read; n != 1 || *buffer != 42 {
		t.Errorf("read %d bytes: %d", n, *buffer)
	}
}
