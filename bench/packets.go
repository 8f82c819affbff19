package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"trunkline/bench/rig"
)

func (p packetsCommand) Run(c *cli) error {
	if err := c.leaveFirstCore(); err != nil {
		return err
	}
	bare, err := p.bare(c)
	if err != nil {
		return err
	}
	gateway, err := c.start("trunkline", "bench/quiet.yaml")
	if err != nil {
		return err
	}
	defer gateway.stop()
	time.Sleep(promptTime)
	crowd, err := rig.NewCrowd(p.Calls)
	if err != nil {
		return err
	}
	crowd.Dial("sip:quiet@127.0.0.1:5060")
	ours := crowd.Measure(gateway.cmd.Process.Pid, p.Time)

	printTable(fmt.Sprintf("%d calls for %v", p.Calls, p.Time), []string{"trunkline", "bare loop"}, []rig.Figures{ours, bare}, []row{
		{"Calls failed", "%.0f", []string{"failed"}},
		{"Packets within 5 ms of their time, %", "%.2f", []string{"on_time_pct"}},
		{"Lateness, 99th percentile, ms", "%.1f", []string{"late_ms_p99"}},
		{"CPU, % of a core", "%.1f", []string{"cpu_pct"}},
		{"Memory, MB", "%.0f", []string{"mb"}},
	})
	fmt.Printf("Trunkline takes %.2f times the bare loop's CPU.\n", ours["cpu_pct"]/bare["cpu_pct"])
	return nil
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
	return crowd.Measure(echo.Process.Pid, p.Time), nil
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
