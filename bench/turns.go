package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"trunkline/bench/rig"
)

func (t turnsCommand) Run(c *cli) error {
	if err := c.leaveFirstCore(); err != nil {
		return err
	}
	var columns []rig.Figures
	for _, name := range t.Systems {
		figures := rig.Figures{}
		for _, scenario := range t.Scenarios {
			if err := t.measure(c, name, scenario, figures); err != nil {
				return fmt.Errorf("%s, %s: %w", name, scenario, err)
			}
		}
		columns = append(columns, figures)
	}
	printTable("", t.Systems, columns, []row{
		{"Reply delay, median / 90th percentile, ms", "%.0f", []string{"turns.reply_ms_p50", "turns.reply_ms_p90"}},
		{"Callers cut off, whole turns, %", "%.1f", []string{"turns.cut_off_pct"}},
		{"Callers cut off, hesitations, %", "%.1f", []string{"hesitations.cut_off_pct"}},
		{"Turns unanswered, %", "%.1f", []string{"turns.unanswered_pct"}},
		{"Model requests a turn", "%.1f", []string{"turns.llm_calls_per_turn"}},
		{"Reply to an expected number: median ms / cut off, %", "%.0f", []string{"digits.reply_ms_p50", "digits.cut_off_pct"}},
		{"Silent after an interruption: median ms / missed, %", "%.0f", []string{"interruptions.stop_ms_p50", "interruptions.not_stopped_pct"}},
		{"Reply lost to a backchannel, %", "%.0f", []string{"backchannels.derailed_pct"}},
		{"Reply lost to a noise, %", "%.0f", []string{"noises.derailed_pct"}},
		{"Pause after a backchannel / a noise, 90th percentile, ms", "%.0f", []string{"backchannels.pause_ms_p90", "noises.pause_ms_p90"}},
		{"Under load: calls", "%.0f", []string{"load.calls"}},
		{"Under load: reply delay, median / 90th percentile, ms", "%.0f", []string{"load.reply_ms_p50", "load.reply_ms_p90"}},
		{"Under load: unanswered / choppy replies, %", "%.1f", []string{"load.unanswered_pct", "load.choppy_pct"}},
		{"Calls a core", "%.0f", []string{"load.calls_per_core"}},
		{"Memory a call, MB", "%.2f", []string{"load.mb_per_call"}},
	})
	return nil
}

// measure runs one scenario on a fresh process, and adds its figures under the scenario's name.
func (t turnsCommand) measure(c *cli, name, scenario string, into rig.Figures) error {
	options, err := t.options(name, scenario)
	if err != nil || options.To == "" {
		return err
	}
	s, err := c.start(name, "bench/trunkline.yaml")
	if err != nil {
		return err
	}
	defer s.stop()
	options.PID = s.cmd.Process.Pid
	figures, err := rig.Run(options)
	fmt.Fprintf(os.Stderr, "%s, %s: %v\n", name, scenario, figures)
	for key, value := range figures {
		into[scenario+"."+key] = value
	}
	into[scenario+".calls"] = float64(options.Calls)
	return err
}

// options leaves To empty for a scenario that a system cannot run.
func (t turnsCommand) options(name, scenario string) (rig.Options, error) {
	clips := func(set string) string { return filepath.Join(t.Data, "callers", set) }
	o := rig.Options{
		To: "ws://" + webAddress + "/", Providers: "127.0.0.1:9100", Clips: clips("turns"),
		Calls: t.Calls, Ramp: 8 * time.Second, Time: t.Time, Verbose: t.Verbose,
	}
	switch name {
	case "trunkline":
		o.To = "sip:bench@127.0.0.1:5060"
	case "trunkline-twilio":
		o.To += "v1/agents/bench/twilio"
	}
	switch scenario {
	case "turns", "hesitations":
		o.Mode, o.Clips = rig.Turns, clips(scenario)
	case "interruptions":
		o.Mode, o.Over = rig.Interrupt, clips(scenario)
	case "backchannels", "noises":
		o.Mode, o.Over = rig.Ignore, clips(scenario)
	case "digits": // the peers have no scripted agents
		o.Mode, o.Over, o.To = rig.Answer, clips(scenario), map[string]string{"trunkline": "sip:number@127.0.0.1:5060"}[name]
	case "load": // each at a load that it carries without falling behind
		o.Mode, o.Calls = rig.Load, map[string]int{"trunkline": t.Load, "trunkline-twilio": t.Load, "pipecat": 10, "livekit": 16, "livekit-silence": 24}[name]
	default:
		return o, fmt.Errorf("there is no scenario %q", scenario)
	}
	return o, nil
}
