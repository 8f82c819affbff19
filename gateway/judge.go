package gateway

import (
	"log/slog"
	"slices"
	"time"

	"trunkline/dialog/llm"
)

// judgeTimeout lets a model read a whole transcript before its first word.
const judgeTimeout = 30 * time.Second

// newJudge returns a chain of its own for scorecards, so that a slow review cannot make callers' turns avoid a provider.
// Nobody waits for a review, so it never pays for a second request to save time.
func newJudge(log *slog.Logger, configs []llm.Config) *llm.Chain {
	if len(configs) == 0 {
		return nil
	}
	patient := slices.Clone(configs)
	for i := range patient {
		patient[i].Timeout, patient[i].Hedge = max(patient[i].Timeout, judgeTimeout), new(false)
	}
	return llm.NewChain(log.With("for", "scorecards"), patient...)
}

// Judge returns the language models that answer scorecards' questions, or nil if there are none.
func (g *Gateway) Judge() *llm.Chain { return g.ops.services.Load().judge }
