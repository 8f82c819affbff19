package main

import (
	"fmt"
	"slices"
	"strings"

	"trunkline/agents"
	"trunkline/config"
	"trunkline/gateway"
)

// introduction says how to call the gateway and chat with it. program is the command that started it.
func introduction(g *gateway.Gateway, c *config.Config, program string) string {
	ids := g.Agents()
	agent, steps := append(ids, "AGENT")[0], `--say "hello"`
	demo := slices.Contains(ids, agents.FirstDemo)
	if demo {
		agent, steps = agents.FirstDemo, `--say "what's my balance" --press 12345678 --say "I'd like to talk to a person"`
	}
	site, uri := c.Studio.Address(config.Dialable(g.HTTPAddr())), fmt.Sprintf("sip:%s@%s", agent, config.Dialable(g.SIPAddr()))
	var out strings.Builder
	line := func(label, how string) { fmt.Fprintf(&out, "  %-23s %s\n", label+":", how) }
	fmt.Fprintf(&out, "Trunkline is ready. Agents: %s. Data: %s\n\n", abridge(ids), c.Data)
	if g.SetupToken() == "" {
		line("Open the studio", site+"/studio/")
	} else {
		line("Set up the studio", site+"/studio/#/setup/"+g.SetupToken()+" (this link works once)")
	}
	if len(g.PublicAgents()) > 0 {
		line("Chat in a browser", site+"/")
	}
	line("Call from a softphone", uri)
	line("Call from a terminal", fmt.Sprintf("%s call %s %s", program, uri, steps))
	line("Chat over WebSocket", fmt.Sprintf("ws://%s/v1/agents/%s/chat", config.Dialable(g.HTTPAddr()), agent))
	if demo && len(c.Agents) == 0 {
		line("Chat in a terminal", program+" chat "+agents.FirstDemo)
	}
	return out.String()
}

func abridge(names []string) string {
	const most = 10
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
