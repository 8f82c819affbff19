package gateway

import (
	"fmt"
	"net"
	"slices"
	"strings"
)

// demoAgent is the one that a first visit is shown.
const demoAgent = "bank"

// Introduction says how to call the gateway and chat with it. program is the command that started it.
func (g *Gateway) Introduction(program string) string {
	c, agents := g.current.Load().config, g.Agents()
	agent, steps := append(agents, "AGENT")[0], `--say "hello"`
	demo := slices.Contains(agents, demoAgent)
	if demo {
		agent, steps = demoAgent, `--say "what's my balance" --press 12345678 --say "I'd like to talk to a person"`
	}
	site, uri := c.Studio.Address(reachable(g.HTTPAddr())), fmt.Sprintf("sip:%s@%s", agent, reachable(g.SIPAddr()))
	var out strings.Builder
	line := func(label, how string) { fmt.Fprintf(&out, "  %-23s %s\n", label+":", how) }
	fmt.Fprintf(&out, "Trunkline is ready. Agents: %s. Data: %s\n\n", abridge(agents), c.Data)
	if g.studio.setup == "" {
		line("Open the studio", site+"/studio/")
	} else {
		line("Set up the studio", site+"/studio/#/setup/"+g.studio.setup+" (this link works once)")
	}
	if len(g.publicAgents()) > 0 {
		line("Chat in a browser", site+"/")
	}
	line("Call from a softphone", uri)
	line("Call from a terminal", fmt.Sprintf("%s call %s %s", program, uri, steps))
	line("Chat over WebSocket", fmt.Sprintf("ws://%s/v1/agents/%s/chat", reachable(g.HTTPAddr()), agent))
	if demo && len(c.Agents) == 0 {
		line("Chat in a terminal", program+" chat "+demoAgent)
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

// reachable turns an address that stands for all of this machine's into one that can be dialled.
func reachable(address string) string {
	if host, port, err := net.SplitHostPort(address); err == nil && net.ParseIP(host).IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", port)
	}
	return address
}
