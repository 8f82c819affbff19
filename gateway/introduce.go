package gateway

import (
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
)

// Introduce prints how to call the gateway and chat with it. program is the command that started it.
func (g *Gateway) Introduce(out io.Writer, program string) {
	c, agents := g.current.Load().config, g.Agents()
	agent, steps := append(agents, "AGENT")[0], `--say "hello"`
	if slices.Contains(agents, "bank") {
		agent, steps = "bank", `--say "what's my balance" --press 12345678 --say "I'd like to talk to a person"`
	}
	uri := fmt.Sprintf("sip:%s@%s", agent, reachable(g.SIPAddr()))
	fmt.Fprintf(out, "Trunkline is ready. Agents: %s. Data: %s\n\n", strings.Join(agents, ", "), c.Data)
	g.introduceStudio(out)
	fmt.Fprintf(out, "  Call from a softphone:  %s\n", uri)
	fmt.Fprintf(out, "  Call from a terminal:   %s call %s %s\n", program, uri, steps)
	fmt.Fprintf(out, "  Chat over WebSocket:    ws://%s/v1/agents/%s/chat\n", reachable(g.HTTPAddr()), agent)
	if agent == "bank" {
		fmt.Fprintf(out, "  Chat in a terminal:     %s chat examples/bank/bank.yaml\n", program)
	}
	fmt.Fprintln(out)
}

// reachable turns an address that stands for all of this machine's into one that can be dialled.
func reachable(address string) string {
	if host, port, err := net.SplitHostPort(address); err == nil && net.ParseIP(host).IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", port)
	}
	return address
}
