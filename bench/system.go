package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"trunkline/bench/rig"
)

const (
	webAddress       = "127.0.0.1:8080"
	providersAddress = "127.0.0.1:9100"
	web              = "http://" + webAddress
	// simulated is the deployment that has the rig as every provider.
	simulated = "bench/trunkline.yaml"
)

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

// trial is one measurement, with a new folder that is the data folder of what it starts.
type trial struct {
	*cli
	dir     string
	address string // of the system's web listener
	running *exec.Cmd
	stopped chan struct{}
}

// try runs a measurement, and cleans up after it.
func (c *cli) try(measure func(*trial) (rig.Figures, error)) (rig.Figures, error) {
	dir, err := os.MkdirTemp("", "trunkline-bench")
	if err != nil {
		return nil, err
	}
	t := &trial{cli: c, dir: dir, address: webAddress}
	figures, err := measure(t)
	t.stop()
	if err != nil {
		return nil, fmt.Errorf("%w (its files are in %s)", err, dir)
	}
	return figures, os.RemoveAll(dir)
}

func (t *trial) path(name ...string) string { return filepath.Join(t.dir, filepath.Join(name...)) }

func (t *trial) write(name, content string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(t.path(name)), 0o700), os.WriteFile(t.path(name), []byte(content), 0o600))
}

// deployment writes a deployment file that has every default but for some settings, and returns its path.
func (t *trial) deployment(settings string) (string, error) {
	return t.path("trunkline.yaml"), t.write("trunkline.yaml", "data: .\n"+settings)
}

func (t *trial) pid() int { return t.running.Process.Pid }

// serve starts Trunkline with some settings.
func (t *trial) serve(settings string) error {
	file, err := t.deployment(settings)
	if err != nil {
		return err
	}
	return t.start("trunkline", file)
}

// start runs a system by its name, and waits until it answers.
func (t *trial) start(name, deployment string) error {
	args := []string{t.Trunkline, "serve", "--config", deployment}
	if name != "trunkline" {
		parts := strings.Split(name, "-") // the peer, and then its variants
		args = append([]string{filepath.Join(t.Peers, parts[0], "bin", "python"), "bench/peers/" + parts[0] + "_bot.py"}, parts[1:]...)
	}
	if taken, err := net.Dial("tcp", t.address); err == nil {
		taken.Close()
		return fmt.Errorf("something already listens on %s", t.address)
	}
	log, err := os.Create(t.path("log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd, stopped := t.pinned(args...), make(chan struct{})
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "BENCH_DATA="+t.dir), log, log
	if err := cmd.Start(); err != nil {
		return err
	}
	t.running, t.stopped = cmd, stopped
	go func() {
		defer close(stopped)
		_ = cmd.Wait() // ProcessState says how it ended
	}()
	return t.await()
}

// await waits for any HTTP answer, because the peers have no readiness route.
func (t *trial) await() error {
	for {
		select {
		case <-t.stopped:
			return fmt.Errorf("%v stopped: %v", t.running.Args, t.running.ProcessState)
		case <-time.After(5 * time.Millisecond):
		}
		if response, err := rig.Client.Get("http://" + t.address + "/readyz"); err == nil {
			return response.Body.Close()
		}
	}
}

// settle waits until the system has done what it does after starting, such as filling its prompt cache.
func (t *trial) settle() {
	for before := -1.0; ; time.Sleep(500 * time.Millisecond) {
		cpu, _ := rig.Usage(t.pid())
		if cpu-before < 0.025 {
			return
		}
		before = cpu
	}
}

func (t *trial) stop() {
	if t.running != nil {
		_ = t.running.Process.Kill() // it may have stopped already
		<-t.stopped
		rig.Client.CloseIdleConnections()
	}
}
