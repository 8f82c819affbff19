package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"trunkline/bench/rig"
)

type packetsCommand struct {
	Calls int `default:"1000"`
}

func (p packetsCommand) Run(c *cli) error {
	bare, err := p.bare(c)
	if err != nil {
		return err
	}
	ours, err := c.try(p.gateway)
	if err != nil {
		return err
	}
	results := table{{fmt.Sprint(p.Calls, " quiet calls"), "trunkline", "bare loop"}}
	results.add([]row{
		{"Calls failed", "%.0f", "failed"},
		{"Packets within 5 ms of their time, %", "%.2f", "on_time_pct"},
		{"CPU, % of a core", "%.1f", "cpu_pct"},
	}, []rig.Figures{ours, bare})
	results.print()
	return nil
}

func (p packetsCommand) gateway(t *trial) (rig.Figures, error) {
	agent, err := filepath.Abs("bench/agents/quiet.yaml")
	if err != nil {
		return nil, err
	}
	if err := t.serve(fmt.Sprintf("agents: [%q]", agent)); err != nil {
		return nil, err
	}
	t.settle()
	crowd, err := rig.NewCrowd(p.Calls)
	if err != nil {
		return nil, err
	}
	crowd.Dial(sipAddress("quiet"))
	return crowd.Measure(t.pid(), t.Time), nil
}

// bare measures this same program as an echo. The two exchange their ports as JSON.
func (p packetsCommand) bare(c *cli) (rig.Figures, error) {
	crowd, err := rig.NewCrowd(p.Calls)
	if err != nil {
		return nil, err
	}
	ports, _ := json.Marshal(crowd.Ports())
	echo := c.pinned(os.Args[0], "echo", string(ports))
	out, err := echo.StdoutPipe()
	if err == nil {
		err = echo.Start()
	}
	if err != nil {
		return nil, err
	}
	defer func() { _, _ = echo.Process.Kill(), echo.Wait() }()
	var theirs []int
	if err := json.NewDecoder(out).Decode(&theirs); err != nil {
		return nil, fmt.Errorf("start the bare loop: %w", err)
	}
	if err := crowd.Connect(theirs); err != nil {
		return nil, err
	}
	return crowd.Measure(echo.Process.Pid, c.Time), nil
}

type echoCommand struct {
	Ports string `arg:""`
}

func (e echoCommand) Run() error {
	var ports []int
	if err := json.Unmarshal([]byte(e.Ports), &ports); err != nil {
		return err
	}
	return rig.Echo(ports, func(own []int) { _ = json.NewEncoder(os.Stdout).Encode(own) })
}
