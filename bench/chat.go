package main

import (
	"fmt"
	"time"

	"trunkline/bench/rig"
)

type chatCommand struct {
	Chats int           `default:"10000"`
	Rate  int           `default:"2000" help:"Turns a second."`
	Time  time.Duration `default:"30s"`
}

func (b chatCommand) Run(c *cli) error {
	if err := c.leaveFirstCore(); err != nil {
		return err
	}
	gateway, err := c.start("trunkline", "bench/chat.yaml")
	if err != nil {
		return err
	}
	defer gateway.stop()
	time.Sleep(promptTime)
	figures, err := rig.Chats("ws://"+webAddress+"/v1/agents/chat/chat", gateway.cmd.Process.Pid, b.Chats, b.Rate, b.Time)
	if err != nil {
		return err
	}
	printTable(fmt.Sprintf("%d chats, %d turns a second for %v", b.Chats, b.Rate, b.Time), []string{"trunkline"}, []rig.Figures{figures}, []row{
		{"Memory for each chat, once open / after the turns, kB", "%.1f", []string{"open_kb", "busy_kb"}},
		{"Turns a second", "%.0f", []string{"turns_per_s"}},
		{"Turn, median / 99th percentile, ms", "%.1f", []string{"turn_ms_p50", "turn_ms_p99"}},
		{"CPU for each turn, µs", "%.0f", []string{"cpu_us"}},
	})
	return nil
}
