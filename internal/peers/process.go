// Package peers runs real programs for tests: SIPp, baresip, Kamailio, Pebble, Postfix and Dovecot.
// Each listens on free ports of loopback and is stopped when its test ends. A
// test that fails logs what they printed.
package peers

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// patience bounds each wait, with room for a heavily loaded machine.
const patience = 90 * time.Second

// process is a running program, with a folder of its own.
type process struct {
	t    testing.TB
	name string
	dir  string
	env  []string // added to the test's own
	stop context.CancelFunc
	done chan struct{}
	err  error // how it exited; set before done is closed
}

func newProcess(t testing.TB, name string) *process {
	return &process{t: t, name: name, dir: t.TempDir(), done: make(chan struct{})}
}

func (p *process) path(file string) string { return filepath.Join(p.dir, file) }

func (p *process) write(file, text string) {
	p.t.Helper()
	if err := os.WriteFile(p.path(file), []byte(text), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

// read returns what is in a file so far.
func (p *process) read(file string) string {
	text, _ := os.ReadFile(p.path(file)) // the program may not have made it yet
	return string(text)
}

func (p *process) start(debianPackage string, args ...string) {
	p.t.Helper()
	program, err := exec.LookPath(p.name)
	if err != nil {
		program = filepath.Join("/usr/sbin", p.name) // only root has it on the path
	}
	output, err := os.Create(p.path("output.log"))
	if err != nil {
		p.t.Fatal(err)
	}
	defer output.Close()
	ctx, stop := context.WithCancel(context.Background())
	p.stop = stop
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = p.dir, output, output
	cmd.Env = append(os.Environ(), p.env...)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = 10 * time.Second
	if err := cmd.Start(); err != nil {
		p.t.Fatalf("%v; install the package %s", err, debianPackage)
	}
	go func() {
		p.err = cmd.Wait()
		close(p.done)
	}()
	p.t.Cleanup(p.finish)
}

func (p *process) finish() {
	p.stop()
	<-p.done
	if !p.t.Failed() {
		return
	}
	logs, _ := filepath.Glob(p.path("*.log")) // the pattern is well formed
	for _, log := range logs {
		text := p.read(filepath.Base(log))
		p.t.Logf("%s, %s:\n%s", p.name, filepath.Base(log), text[max(0, len(text)-12000):])
	}
}

// await polls until something holds, and fails the test if the program ends first.
func (p *process) await(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.After(patience); !holds(); {
		select {
		case <-time.After(10 * time.Millisecond):
		case <-deadline:
			p.t.Fatalf("%s: waited in vain for %s", p.name, what)
		case <-p.done:
			if !holds() {
				p.t.Fatalf("%s ended (%v) before %s", p.name, p.err, what)
			}
		}
	}
}

// Ports for peers lie above Linux's ephemeral ones, so that nothing else takes
// one between our choice and the program's start.
const (
	firstPort = 61000
	blockSize = 10
	blocks    = 450
)

// FreePorts returns the first of blockSize-1 ports that are the test's own. It
// holds the block's last port as a lock, also against other processes.
func FreePorts(t testing.TB) int {
	t.Helper()
	for range 10 * blocks {
		first := firstPort + blockSize*rand.IntN(blocks)
		if orphan, err := net.Dial("tcp4", address(first)); err == nil { // a server that outlived its test, and so its lock
			orphan.Close()
			continue
		}
		if lock, err := net.ListenPacket("udp4", address(first+blockSize-1)); err == nil {
			t.Cleanup(func() { lock.Close() })
			return first
		}
	}
	t.Fatal("no ports are free")
	return 0
}

func address(port int) string { return fmt.Sprint("127.0.0.1:", port) }
