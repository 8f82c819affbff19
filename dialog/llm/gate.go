package llm

import (
	"strings"

	"trunkline/internal/failover"
)

// gate stands between one attempt and a request's Output, and opens only if that attempt is the first to answer.
type gate struct {
	output   Output
	watchdog *failover.Watchdog
	open     bool
	held     []byte // white space, which is no answer yet
}

// claim opens the gate, unless another attempt has answered.
func (g *gate) claim() bool {
	g.open = g.open || g.watchdog.Claim()
	return g.open
}

func (g *gate) write(text string) {
	switch {
	case g.open && g.held == nil:
		g.output.Write(text)
	case strings.TrimSpace(text) == "":
		g.held = append(g.held, text...)
	case g.claim():
		g.output.Write(string(g.held) + text)
		g.held = nil
	}
}

// restart withdraws the text so far, and returns what stands.
func (g *gate) restart() (kept string) {
	g.held = nil
	if !g.open {
		return ""
	}
	return g.output.Restart()
}
