package doctor

import (
	"context"
	"slices"
)

// lineChecks try the credentials of each number and mailbox. They send no message.
func (d doctor) lineChecks() (checks []check) {
	all, _ := d.Config.ReadAgents() // the check of the agents reports a failure
	for _, line := range d.Config.Lines() {
		checks = append(checks, check{string(line.Channel) + " " + line.Address, func(ctx context.Context) (string, error) {
			ctx, cancel := context.WithTimeout(ctx, checkTime)
			defer cancel()
			found, err := line.Carrier.Probe(ctx)
			if err == nil && !slices.Contains(all.IDs(), line.Agent) {
				err = warn("%s, but no file has the agent %s; its messages wait until the studio publishes one", found, line.Agent)
			}
			return found, err
		}})
	}
	return checks
}
