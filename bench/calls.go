package main

import (
	"cmp"
	"time"

	"trunkline/bench/rig"
)

var (
	costRows = []row{{"Calls a core", "%.0f", "calls_per_core"}, {"Memory a call, MB", "%.2f", "mb_per_call"}}
	lostRow  = row{"Calls failed / turns unanswered, %", "%.1f", "failed_pct unanswered_pct"}
	callRows = append([]row{{"Reply delay, median / 90th percentile, ms", "%.0f", "reply_ms_p50 reply_ms_p90"}, lostRow}, costRows...)

	bridgeRows = append([]row{{"To the far end and back, median / 99th percentile, ms", "%.0f", "echo_ms_p50 echo_ms_p99"}, lostRow}, costRows...)
	setUpRows  = []row{
		{"Answered after, median / 99th percentile, ms", "%.1f", "answer_ms_p50 answer_ms_p99"},
		{"Welcome heard after, median / 99th percentile, ms", "%.0f", "welcome_ms_p50 welcome_ms_p99"},
		lostRow, {"CPU a call, ms", "%.2f", "cpu_ms"},
	}
)

func sipAddress(agent string) string { return "sip:" + agent + "@127.0.0.1:5060" }

// call starts a system and has the rig call it.
func (t *trial) call(system, deployment string, o rig.Options) (rig.Figures, error) {
	began := time.Now()
	if err := t.start(system, deployment); err != nil {
		return nil, err
	}
	startUp := time.Since(began)
	t.settle()
	o.PID, o.Providers, o.Clips = t.pid(), providersAddress, cmp.Or(o.Clips, t.clips("turns"))
	figures, err := rig.Run(o)
	if err == nil {
		figures["calls"], figures["start_s"] = float64(o.Calls), startUp.Seconds()
	}
	return figures, err
}

// conversations measures whole conversations with an autonomous agent, or bridged calls.
func conversations(mode rig.Mode, o rig.Options) measure {
	return conversationsWith(simulated, mode, o)
}

func conversationsWith(deployment string, mode rig.Mode, o rig.Options) measure {
	return func(t *trial, calls int) (rig.Figures, error) {
		o.Mode, o.Calls, o.Ramp, o.Time, o.Brisk, o.OneClip = mode, calls, 6*time.Second, t.Time, true, true
		return t.call("trunkline", deployment, o)
	}
}

func overSIP(codec string, srtp bool) measure {
	return conversations(rig.Load, rig.Options{To: sipAddress("bench"), Codec: codec, SRTP: srtp})
}

func setUps(t *trial, perSecond int) (rig.Figures, error) {
	return t.call("trunkline", simulated, rig.Options{To: sipAddress("bench"), Mode: rig.Greeted, Calls: perSecond * int(t.Time.Seconds()), Ramp: t.Time})
}

// demoCalls plays recorded callers to the demo agent, which has embedded speech.
func demoCalls(t *trial, calls int) (rig.Figures, error) {
	file, err := t.deployment("")
	if err != nil {
		return nil, err
	}
	return t.call("trunkline", file, rig.Options{To: sipAddress("bank"), Mode: rig.Load, Brisk: true, Calls: calls, Ramp: 8 * time.Second, Time: 4 * t.Time})
}
