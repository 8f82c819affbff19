package sip

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	"trunkline/conversation/phone"
	"trunkline/media"
)

// BenchmarkCalls sets up 1,000 calls from a bare caller, and then ends them. The
// clock stands still, so it measures signalling and the opening of streams. The
// figures include the caller's own work.
func BenchmarkCalls(b *testing.B) {
	const calls = 1000
	config := testConfig()
	config.RTPPorts = DefaultConfig().RTPPorts
	var cpu time.Duration
	var memory uint64
	for b.Loop() {
		server, err := Listen(config, media.NewClock(), slog.New(slog.DiscardHandler))
		if err != nil {
			b.Fatal(err)
		}
		ctx, stop := context.WithCancel(b.Context())
		var running sync.WaitGroup
		running.Go(func() {
			_ = server.Run(ctx, func(phone.Offer) (phone.Serve, error) {
				return func(ctx context.Context, _ phone.Call) { <-ctx.Done() }, nil
			})
		})
		caller, byes := dialBare(b, "udp", server.Addr()), make([]string, calls)
		before := memoryInUse()
		cpu += cpuTime(func() {
			for i := range byes {
				caller.id, caller.to = fmt.Sprint("call-", i), ""
				caller.call("")
				byes[i] = caller.request("BYE", 2, "", "")
			}
		})
		memory = memoryInUse() - before
		cpu += cpuTime(func() {
			for _, bye := range byes {
				caller.send(bye)
				read(b, caller)
			}
		})
		stop()
		running.Wait()
	}
	b.ReportMetric(float64(cpu.Microseconds())/float64(b.N*calls), "cpu-µs/call")
	b.ReportMetric(float64(memory)/calls/1000, "kB/call")
}

func memoryInUse() uint64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc + stats.StackInuse
}

func cpuTime(work func()) time.Duration {
	var before, after syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &before)
	work()
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &after)
	return time.Duration(after.Utime.Nano() + after.Stime.Nano() - before.Utime.Nano() - before.Stime.Nano())
}
