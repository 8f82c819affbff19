package gateway

import (
	"trunkline/dialog"
	"trunkline/studio/insight"
)

// InsightSettings returns the deployment's retention and analytics settings.
func (g *Gateway) InsightSettings() insight.Settings { return g.current.Load().config.Insight }

// Published returns the agent that answers under an id, or nil.
func (g *Gateway) Published(id string) *dialog.Agent { return g.current.Load().host.Agents[id] }
