package subprocess

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

const (
	// watchEvery is how often a running call is measured. A process can fill some tens of megabytes in that time.
	watchEvery = 10 * time.Millisecond
	// lowPriority is a nice value that gets a tenth of a processor which ordinary work also wants.
	lowPriority = 10
	// clockTick is the unit of processor time in /proc.
	clockTick = 10 * time.Millisecond
)

// inherited lists the environment variables that a child gets. The rest may hold the deployment's secrets.
var inherited = []string{"PATH", "LD_LIBRARY_PATH", "TMPDIR", "TZ", "ZONEINFO", "TESSDATA_PREFIX"}

// process is a child, which leads a process group that holds whatever it starts in turn.
type process struct {
	command *exec.Cmd
	stdin   io.Writer
	stdout  io.Reader
	initial usage       // when it was ready for its first call
	expiry  *time.Timer // while it is idle
}

// start returns a process that is ready for a call.
func start(name string, limits Limits) (*process, error) {
	// This path still leads to the running program after an upgrade has replaced its file.
	command := exec.Command("/proc/self/exe")
	command.Args = []string{"trunkline: " + name}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Env = []string{nameVariable + "=" + name, "GOMAXPROCS=2", fmt.Sprint("GOMEMLIMIT=", limits.Memory/4*3)}
	for _, variable := range inherited {
		if value, set := os.LookupEnv(variable); set {
			command.Env = append(command.Env, variable+"="+value)
		}
	}
	stdin, inErr := command.StdinPipe()
	stdout, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr, command.Start()); err != nil {
		return nil, err
	}
	p := &process{command: command, stdin: stdin, stdout: stdout}
	if err := p.prepare(limits); err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}

func (p *process) prepare(limits Limits) (err error) {
	if _, err := io.ReadFull(p.stdout, make([]byte, 1)); err != nil {
		return err
	}
	// If the machine runs out of memory first, the kernel should kill this process and not the gateway.
	_ = os.WriteFile(p.procFile("oom_score_adj"), []byte("1000"), 0)
	if limits.LowPriority {
		// This covers every thread of the group. It fails only if the priority is lower already.
		_ = syscall.Setpriority(syscall.PRIO_PGRP, p.command.Process.Pid, lowPriority)
	}
	p.initial, err = p.usage()
	return err
}

// watch runs a call's exchange with the process, and kills the process if it passes a limit or ctx ends.
func (p *process) watch(ctx context.Context, limits Limits, exchange func() error) error {
	before, err := p.usage()
	done := make(chan error, 1)
	go func() { done <- exchange() }()
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	for err == nil {
		select {
		case result := <-done:
			return result
		case <-ctx.Done():
			err = context.Cause(ctx)
		case <-ticker.C:
			err = p.checkUsage(limits, before)
		}
	}
	p.kill()
	return cmp.Or(err, <-done) // waits for the exchange, which fails with the process
}

func (p *process) checkUsage(limits Limits, before usage) error {
	now, err := p.usage()
	switch {
	case err != nil:
		return err
	case now.memory-p.initial.memory > limits.Memory:
		return &LimitError{fmt.Sprintf("%d MB of memory", limits.Memory>>20)}
	case now.cpu-before.cpu > limits.CPU:
		return &LimitError{fmt.Sprintf("%g s of processor time", limits.CPU.Seconds())}
	}
	return nil
}

func (p *process) kill() { _ = syscall.Kill(-p.command.Process.Pid, syscall.SIGKILL) }

func (p *process) stop() {
	p.kill()
	_ = p.command.Wait() // it reports the kill
}

// usage is a process's resident bytes, and its processor time so far.
type usage struct {
	memory int
	cpu    time.Duration
}

// usage fails if the process has ended. The fields are those of proc_pid_stat(5).
func (p *process) usage() (usage, error) {
	stat, err := os.ReadFile(p.procFile("stat"))
	if err != nil {
		return usage{}, err
	}
	const state, userTime, systemTime, residentPages = 3, 14, 15, 24
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]) // from the state on
	if string(fields[0]) == "Z" {
		return usage{}, ErrCrashed
	}
	number := func(field int) int {
		n, _ := strconv.Atoi(string(fields[field-state]))
		return n
	}
	return usage{
		memory: number(residentPages) * os.Getpagesize(),
		cpu:    time.Duration(number(userTime)+number(systemTime)) * clockTick,
	}, nil
}

func (p *process) procFile(name string) string {
	return fmt.Sprintf("/proc/%d/%s", p.command.Process.Pid, name)
}
