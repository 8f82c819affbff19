// Bench measures Trunkline beside its peers. The system under test gets one
// core and the callers another. Run it from the repository's root, by `make bench`.
package main

import (
	"fmt"
	"os"
	"time"

	"github.com/alecthomas/kong"
)

type cli struct {
	Trunkline string `default:"bin/trunkline" help:"The program to measure."`
	Pin       bool   `default:"true" negatable:"" help:"Give the system one core and the callers the others. Otherwise they share all."`
	Peers     string `default:".cache/peers" help:"Where the peers' Python environments are kept."`

	Packets packetsCommand `cmd:"" help:"Many quiet SIP calls, beside a bare loop that moves the same packets."`
	Turns   turnsCommand   `cmd:"" help:"Turn-taking and capacity, beside Pipecat and LiveKit Agents."`
	Demo    demoCommand    `cmd:"" help:"The reply delay of the demo agent, with embedded speech."`
	Chat    chatCommand    `cmd:"" help:"Many open chats, and scripted turns at a steady rate."`
	Echo    echoCommand    `cmd:"" hidden:""`
}

type packetsCommand struct {
	Calls int           `default:"1000"`
	Time  time.Duration `default:"30s"`
}

type turnsCommand struct {
	Data      string        `env:"TRUNKLINE_DATA" required:"" help:"The public data sets; the clips are in its callers folder."`
	Systems   []string      `default:"trunkline,trunkline-twilio,pipecat,livekit,livekit-silence"`
	Scenarios []string      `default:"turns,hesitations,digits,interruptions,backchannels,noises,load"`
	Calls     int           `default:"4" help:"Calls at once, outside the load scenario."`
	Load      int           `default:"300" help:"Trunkline's calls in the load scenario."`
	Time      time.Duration `default:"30s" help:"Measured time of the load scenario."`
	Verbose   bool          `short:"v" help:"Log each turn."`
}

func main() {
	var flags cli
	if err := kong.Parse(&flags).Run(&flags); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
