package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"trunkline/bench/rig"
)

type turnsCommand struct {
	Systems   []string `default:"trunkline,pipecat,livekit,livekit-silence" enum:"trunkline,pipecat,livekit,livekit-silence"`
	Scenarios []string `default:"turns,hesitations,digits,interruptions,backchannels,noises,load" enum:"turns,hesitations,digits,interruptions,backchannels,noises,load"`
	Calls     int      `default:"6" help:"Calls at once, outside the load scenario."`
	Load      int      `default:"300" help:"Trunkline's calls in the load scenario."`
	Verbose   bool     `short:"v" help:"Log each turn."`
}

var turnRows = []row{
	{"Reply delay, median / 90th percentile, ms", "%.0f", "turns.reply_ms_p50 turns.reply_ms_p90"},
	{"Callers cut off, whole turns, %", "%.1f", "turns.cut_off_pct"},
	{"Callers cut off, hesitations, %", "%.1f", "hesitations.cut_off_pct"},
	{"Turns unanswered, %", "%.1f", "turns.unanswered_pct"},
	{"Turns with a word split, lost or doubled, %", "%.1f", "turns.misheard_pct"},
	{"Audio sent to the recogniser, s a turn", "%.1f", "turns.stt_s_per_turn"},
	{"Model requests a turn", "%.1f", "turns.llm_calls_per_turn"},
	{"Reply to an expected number: median ms / cut off, %", "%.0f", "digits.reply_ms_p50 digits.cut_off_pct"},
	{"Silent after an interruption: median ms / missed, %", "%.0f", "interruptions.stop_ms_p50 interruptions.not_stopped_pct"},
	{"Reply lost to a backchannel / a noise, %", "%.0f", "backchannels.derailed_pct noises.derailed_pct"},
	{"Pause after a backchannel / a noise, 90th percentile, ms", "%.0f", "backchannels.pause_ms_p90 noises.pause_ms_p90"},
	{"Under load: calls", "%.0f", "load.calls"},
	{"Under load: reply delay, median / 90th percentile, ms", "%.0f", "load.reply_ms_p50 load.reply_ms_p90"},
	{"Under load: cut off / unanswered / choppy replies, %", "%.1f", "load.cut_off_pct load.unanswered_pct load.choppy_pct"},
	{"Calls a core", "%.0f", "load.calls_per_core"},
	{"Memory a call, MB", "%.2f", "load.mb_per_call"},
	{"Start-up, s", "%.2f", "load.start_s"},
}

func (cmd turnsCommand) Run(c *cli) error {
	if err := c.installPeers(cmd.Systems); err != nil {
		return err
	}
	var columns []rig.Figures
	for _, name := range cmd.Systems {
		column := rig.Figures{}
		for _, scenario := range cmd.Scenarios {
			if scenario == "digits" && name != "trunkline" {
				continue // the peers have no scripted agents
			}
			figures, err := c.try(func(t *trial) (rig.Figures, error) { return t.call(name, simulated, cmd.options(c, name, scenario)) })
			if err != nil {
				return fmt.Errorf("%s, %s: %w", name, scenario, err)
			}
			fmt.Fprintf(os.Stderr, "%s, %s: %v\n", name, scenario, figures)
			for key, value := range figures {
				column[scenario+"."+key] = value
			}
		}
		columns = append(columns, column)
	}
	results := table{append([]string{""}, cmd.Systems...)}
	results.add(turnRows, columns)
	results.print()
	return nil
}

func (cmd turnsCommand) options(c *cli, name, scenario string) rig.Options {
	o := rig.Options{To: addressOf(name), Calls: cmd.Calls, Ramp: 8 * time.Second, Time: 2 * c.Time, Verbose: cmd.Verbose}
	switch scenario {
	case "turns", "hesitations":
		o.Mode, o.Clips = rig.Turns, c.clips(scenario)
	case "interruptions":
		o.Mode, o.Over = rig.Interrupt, c.clips(scenario)
	case "backchannels", "noises":
		o.Mode, o.Over = rig.Ignore, c.clips(scenario)
	case "digits":
		o.Mode, o.Over, o.To = rig.Answer, c.clips(scenario), sipAddress("number")
	case "load": // each at a load that it carries without falling behind
		o.Mode, o.Calls = rig.Load, map[string]int{"trunkline": cmd.Load, "pipecat": 10, "livekit": 16, "livekit-silence": 24}[name]
	}
	return o
}

func (c *cli) clips(set string) string { return filepath.Join(c.Data, "callers", set) }

// addressOf returns where a system's autonomous agent is called.
func addressOf(system string) string {
	if system == "trunkline" {
		return sipAddress("bench")
	}
	return "ws://" + webAddress + "/"
}

func (c *cli) installPeers(systems []string) error {
	if slices.Equal(systems, []string{"trunkline"}) {
		return nil
	}
	if out, err := exec.Command("bench/peers/install.sh", c.Peers).CombinedOutput(); err != nil {
		return fmt.Errorf("install the peers: %w\n%s", err, out)
	}
	return nil
}
