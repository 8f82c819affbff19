package main

import (
	"time"

	"trunkline/bench/rig"
)

type soakCommand struct {
	Calls  int           `default:"300" help:"Calls at once. Choose 60% of the calls a core that the machine carries."`
	Length time.Duration `default:"1h"`
}

func (cmd soakCommand) Run(c *cli) error {
	_, err := c.try(func(t *trial) (rig.Figures, error) {
		return t.call("trunkline", simulated, rig.Options{To: sipAddress("bench"), Mode: rig.Soak, Calls: cmd.Calls, Ramp: 20 * time.Second, Time: cmd.Length})
	})
	return err
}
