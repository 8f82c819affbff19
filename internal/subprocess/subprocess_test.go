package subprocess

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var (
	limits  = Limits{Memory: 64 << 20, CPU: time.Second, Output: 1 << 20, Processes: 2, Idle: time.Minute, LowPriority: true}
	worker  = New("worker", limits, work)
	expires = New("expires", Limits{Memory: 64 << 20, CPU: time.Second, Output: 1 << 20, Processes: 1, Idle: time.Millisecond}, work)
)

func init() {
	worker.ServeIfChild()
	expires.ServeIfChild()
}

// held is memory that a child keeps between calls.
var held string

func work(job string) string {
	switch job {
	case "pid":
		time.Sleep(5 * time.Millisecond)
		return strconv.Itoa(os.Getpid())
	case "priority":
		priority, _ := syscall.Getpriority(syscall.PRIO_PROCESS, 0)
		return strconv.Itoa(20 - priority)
	case "secret":
		return os.Getenv("SECRET")
	case "allocate":
		for kept := []string{}; len(kept) < 1000; {
			kept = append(kept, strings.Repeat("x", 1<<20))
		}
	case "keep":
		held = strings.Repeat("x", 40<<20)
		return held[:1]
	case "spin":
		for start := time.Now(); time.Since(start) < time.Minute; {
		}
	case "sleep":
		time.Sleep(time.Minute)
	case "flood":
		return strings.Repeat("x", 2<<20)
	case "panic":
		panic(job)
	}
	return job
}

func call(t *testing.T, f *Func[string, string], job string) string {
	out, err := f.Call(t.Context(), job)
	if err != nil {
		return err.Error()
	}
	return out
}

func TestACallPastALimitFailsAlone(t *testing.T) {
	t.Setenv("SECRET", "key")
	for job, want := range map[string]string{
		"allocate": "needs more than the limit of 64 MB of memory",
		"spin":     "needs more than the limit of 1 s of processor time",
		"flood":    "needs more than the limit of 1 MB for its result",
		"panic":    ErrCrashed.Error(),
		"secret":   "",
	} {
		if got := call(t, worker, job); got != want {
			t.Errorf("%s: got %.60q", job, got)
		}
		if got := call(t, worker, "hello"); got != "hello" {
			t.Errorf("after %s: got %q", job, got)
		}
	}
	if nice, _ := strconv.Atoi(call(t, worker, "priority")); nice < lowPriority {
		t.Errorf("the nice value is %d", nice)
	}
}

func TestWhatOneCallLeavesDoesNotCountAgainstTheNext(t *testing.T) {
	before := call(t, worker, "pid")
	call(t, worker, "keep")
	if after := call(t, worker, "pid"); after == before {
		t.Error("a process that holds over half of its memory was used again")
	}
}

func TestACallEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := worker.Call(ctx, "sleep"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestProcessesAreFewAndReused(t *testing.T) {
	var seen sync.Map
	var callers sync.WaitGroup
	for range 20 {
		callers.Go(func() { seen.Store(call(t, worker, "pid"), true) })
	}
	callers.Wait()
	count := 0
	for range seen.Range {
		count++
	}
	if count != limits.Processes {
		t.Errorf("%d processes served the calls", count)
	}
}

func TestAnIdleProcessEndsOrIsReplaced(t *testing.T) {
	awaitEnd := func(pid string) {
		for range 1000 {
			if stat, err := os.ReadFile(fmt.Sprintf("/proc/%s/stat", pid)); err != nil || strings.Contains(string(stat), ") Z ") {
				return
			}
			time.Sleep(10 * time.Millisecond)
		}
		t.Fatal("the process is still there")
	}
	awaitEnd(call(t, expires, "pid"))

	killed := call(t, worker, "pid")
	pid, err := strconv.Atoi(killed)
	if err != nil || syscall.Kill(pid, syscall.SIGKILL) != nil {
		t.Fatal(killed)
	}
	awaitEnd(killed)
	if got := call(t, worker, "hello"); got != "hello" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkCall(b *testing.B) {
	for b.Loop() {
		if _, err := worker.Call(b.Context(), "hello"); err != nil {
			b.Fatal(err)
		}
	}
}
