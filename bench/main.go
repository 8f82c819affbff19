// Bench measures Trunkline beside its peers, and through each of its doors. The
// system under test gets one core and the callers another. Run it from the
// repository's root, by `make bench`.
package main

import (
	"fmt"
	"os"
	"time"

	"github.com/alecthomas/kong"
)

type cli struct {
	Data      string        `env:"TRUNKLINE_DATA" help:"The public data sets."`
	Trunkline string        `default:"bin/trunkline" help:"The program to measure."`
	Pin       bool          `default:"true" negatable:"" help:"Give the system one core and the callers the others. Otherwise they share all."`
	Peers     string        `default:".cache/peers" help:"Where the peers' Python environments are kept."`
	Postgres  string        `placeholder:"URL" help:"A PostgreSQL server on which the doors that need one make and drop a database."`
	Time      time.Duration `default:"15s" help:"For how long a steady load is measured."`

	Turns   turnsCommand   `cmd:"" help:"Turn-taking and capacity, beside Pipecat and LiveKit Agents."`
	Lines   linesCommand   `cmd:"" help:"Tasks done with a real recogniser on hard lines, beside the same peers."`
	Doors   doorsCommand   `cmd:"" help:"Every way into Trunkline, at a usual size and at ten times that."`
	Orders  ordersCommand  `cmd:"" help:"Recorded coffee orders through whole calls, heard by the embedded recogniser."`
	Packets packetsCommand `cmd:"" help:"Many quiet SIP calls, beside a bare loop that moves the same packets."`
	Soak    soakCommand    `cmd:"" help:"An hour of calls of all lengths, with delay and memory every five minutes."`
	Echo    echoCommand    `cmd:"" hidden:""`
}

func main() {
	var c cli
	if err := c.run(kong.Parse(&c)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (c *cli) run(command *kong.Context) error {
	name := command.Selected().Name
	if c.Data == "" && name != "packets" && name != "echo" {
		return fmt.Errorf("%s needs the public data sets: name their folder in TRUNKLINE_DATA, as docs/performance.md describes", name)
	}
	if name != "echo" {
		if err := c.leaveFirstCore(); err != nil {
			return err
		}
	}
	return command.Run(c)
}
