package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	webAddress = "127.0.0.1:8080"
	// promptTime lets the embedded voice fill the prompt cache.
	promptTime = 12 * time.Second
)

// system is a process under test.
type system struct {
	cmd  *exec.Cmd
	dir  string
	done chan struct{}
}

// pinned returns a command that runs on the first core alone.
func (c *cli) pinned(args ...string) *exec.Cmd {
	if c.Pin {
		args = append([]string{"taskset", "--cpu-list", "0"}, args...)
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// leaveFirstCore moves this process to the other cores.
func (c *cli) leaveFirstCore() error {
	if !c.Pin {
		return nil
	}
	if runtime.NumCPU() < 2 {
		return errors.New("the benchmarks need two cores")
	}
	runtime.GOMAXPROCS(runtime.NumCPU() - 1)
	return exec.Command("taskset", "--all-tasks", "--cpu-list", "--pid", fmt.Sprintf("1-%d", runtime.NumCPU()-1), strconv.Itoa(os.Getpid())).Run()
}

// start runs a system by its name, and waits until it answers.
func (c *cli) start(name, deployment string) (*system, error) {
	args := []string{c.Trunkline, "serve", "--config", deployment}
	if !strings.HasPrefix(name, "trunkline") {
		if out, err := exec.Command("bench/peers/install.sh", c.Peers).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("install the peers: %w\n%s", err, out)
		}
		peer, variant, _ := strings.Cut(name, "-")
		args = []string{filepath.Join(c.Peers, peer, "bin", "python"), "bench/peers/" + peer + "_bot.py", variant}
	}
	if taken, err := net.Dial("tcp", webAddress); err == nil {
		taken.Close()
		return nil, fmt.Errorf("something already listens on %s", webAddress)
	}
	dir, err := os.MkdirTemp("", "trunkline-bench")
	if err != nil {
		return nil, err
	}
	log, err := os.Create(filepath.Join(dir, "log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s := &system{cmd: c.pinned(args...), dir: dir, done: make(chan struct{})}
	s.cmd.Env = append(os.Environ(), "BENCH_DATA="+dir)
	s.cmd.Stdout, s.cmd.Stderr = log, log
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(s.done)
		_ = s.cmd.Wait() // ProcessState says how it ended
	}()
	return s, s.await()
}

func (s *system) await() error {
	for {
		select {
		case <-s.done:
			return fmt.Errorf("%v stopped, and its log is in %s: %v", s.cmd.Args, s.dir, s.cmd.ProcessState)
		case <-time.After(200 * time.Millisecond):
		}
		if response, err := http.Get("http://" + webAddress + "/readyz"); err == nil {
			return response.Body.Close()
		}
	}
}

func (s *system) stop() {
	_ = s.cmd.Process.Kill() // it may have stopped already
	<-s.done
	os.RemoveAll(s.dir)
}
