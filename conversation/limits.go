package conversation

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/entity"
	"trunkline/store"
)

const (
	day = 24 * time.Hour
	// costUnit is how many steps of a counter make one unit of cost.
	costUnit = 1e6
	// visitorShare is the part of a day's cost that one visitor may cause.
	visitorShare = 0.3
	// limitTime is how long an answer on a call waits for the counters. If the database is away, it is given uncounted.
	// A chat needs the database anyway, and waits longer so that a busy one does not lift the limits.
	limitTime, chatLimitTime = time.Second, 15 * time.Second
	// maxGapWait is how much of the gap between answers is waited out in a chat, and overlooked on a call.
	maxGapWait = 5 * time.Second
)

// Limits bound what visitors can ask of a language model. Zero turns one off.
type Limits struct {
	// These are for each visitor.
	AnswerGap            time.Duration `yaml:"answer_gap"`
	MessagesPerMinute    int64         `yaml:"messages_per_minute"`
	ConversationsPerHour int64         `yaml:"conversations_per_hour"`
	AnswersPerDay        int64         `yaml:"answers_per_day"`
	// These are for all of a pool's visitors together.
	TotalPerMinute int64   `yaml:"total_per_minute"`
	TotalPerDay    int64   `yaml:"total_per_day"`
	CostPerDay     float64 `yaml:"cost_per_day"`
	// TrustedProxies are the addresses and networks whose X-Forwarded-For is believed.
	TrustedProxies []string `yaml:"trusted_proxies"`
}

// Visitor is whom limits are counted for. The zero value is exempt.
type Visitor struct {
	Pool string // the anonymous web's, or one connector's
	Name string // within the pool
}

func (l Limits) check(report func(path, problem string)) {
	if min(l.MessagesPerMinute, l.ConversationsPerHour, l.AnswersPerDay, l.TotalPerMinute, l.TotalPerDay) < 0 || l.AnswerGap < 0 || l.CostPerDay < 0 {
		report("limits", "a limit cannot be negative; 0 turns it off")
	}
	for _, proxy := range l.TrustedProxies {
		if !network(proxy).IsValid() {
			report("limits.trusted_proxies", proxy+" is not an address or a network such as 10.0.0.0/8")
		}
	}
}

// Trusts reports whether an address is one of the trusted proxies.
func (l Limits) Trusts(address netip.Addr) bool {
	return slices.ContainsFunc(l.TrustedProxies, func(proxy string) bool { return network(proxy).Contains(address) })
}

func network(written string) netip.Prefix {
	if address, err := netip.ParseAddr(written); err == nil {
		return netip.PrefixFrom(address, address.BitLen())
	}
	prefix, _ := netip.ParsePrefix(written)
	return prefix
}

// quota names a counter of the visitor's own.
func (v Visitor) quota(what string, period time.Duration, limit int64) store.Quota {
	return store.Quota{Name: what + "\n" + v.Pool + "\n" + v.Name, Period: period, Amount: 1, Limit: limit}
}

// overall returns what any request to a model takes from the visitor's pool, and the checks of cost.
func (l Limits) overall(v Visitor) []store.Quota {
	pool := Visitor{Pool: v.Pool}
	return append(l.costs(v, 0), pool.quota("requests", time.Minute, l.TotalPerMinute), pool.quota("daily requests", day, l.TotalPerDay))
}

func (l Limits) costs(v Visitor, cost float64) []store.Quota {
	all, own := Visitor{Pool: v.Pool}.quota("total cost", day, int64(l.CostPerDay*costUnit)), v.quota("cost", day, int64(l.CostPerDay*costUnit*visitorShare))
	all.Amount, own.Amount = int64(cost*costUnit), int64(cost*costUnit)
	return []store.Quota{all, own}
}

// afford spends quotas, and reports false if one is used up. Any goroutine may call it.
func (c *conversation) afford(ctx context.Context, quotas []store.Quota) bool {
	quotas = slices.DeleteFunc(quotas, func(q store.Quota) bool { return q.Limit == 0 })
	return !errors.Is(c.sb.Store.Counters.Spend(ctx, time.Now(), quotas...), store.ErrSpent)
}

// charge counts what a model's answer cost. Any goroutine may call it.
func (c *conversation) charge(v Visitor, cost float64) {
	if cost > 0 && v != (Visitor{}) {
		for _, q := range c.host.Limits.costs(v, cost) {
			c.sb.Store.Counters.Charge(time.Now(), q)
		}
	}
}

// admit checks the limits before a model answers. A call's guesses at one turn count once.
func (c *conversation) admit(ctx context.Context, v Visitor, state dialog.State) bool {
	if state.Channel == dialog.Voice && c.admitted.Load() == int64(state.Turn)+1 {
		return true
	}
	l := c.host.Limits
	quotas := append(l.overall(v), v.quota("messages", time.Minute, l.MessagesPerMinute), v.quota("answers", day, l.AnswersPerDay))
	if c.admitted.Load() == 0 {
		quotas = append(quotas, v.quota("conversations", time.Hour, l.ConversationsPerHour))
	}
	wait := chatLimitTime
	if state.Channel == dialog.Voice {
		wait = limitTime
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), wait)
	defer cancel()
	ok := c.afford(ctx, quotas)
	if ok {
		c.admitted.Store(int64(state.Turn) + 1)
	}
	return ok
}

func (c *conversation) usesModel() bool { return c.agent.Profile().Kind == dialog.Autonomous }

// limited reports whether the limits apply to the present agent's answers.
func (c *conversation) limited() bool { return c.Visitor != (Visitor{}) && c.usesModel() }

// gap returns how long it is until a model may answer again.
func (c *conversation) gap() time.Duration {
	if !c.limited() {
		return 0
	}
	return time.Until(c.AnswerAt)
}

// asks reports whether an input comes from the caller.
func asks(kind dialog.InputKind) bool {
	return kind == dialog.Text || kind == dialog.Keys || kind == dialog.Payload || kind == dialog.Event
}

// answerer returns what takes the next turn, on any goroutine: the agent, unless it has given all the answers that it may.
func (c *conversation) answerer() func(context.Context, dialog.Turn) (dialog.Result, error) {
	agent, visitor, limited, refused := c.agent, c.Visitor, c.limited(), c.Refused
	spent, early, leads := c.Most > 0 && c.Answers >= c.Most, c.gap() > maxGapWait, c.leadTool()
	return func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
		switch {
		case !asks(turn.Input.Kind):
		case spent && !refused:
			return decline(agent, turn, dialog.HandoverResponse, "max_answers"), nil
		case spent, early, limited && !c.admit(ctx, visitor, turn.State):
			return decline(agent, turn, "limit", limitReason), nil
		}
		if leads != nil {
			ctx = tool.WithLeads(ctx, leads)
		}
		result, err := ask(ctx, agent, turn)
		c.charge(visitor, result.Explain.Usage.Cost)
		c.unrecorded.add(result.Explain.Usage)
		return result, err
	}
}

const limitReason = "limit"

// decline hands over without asking the agent.
func decline(agent *dialog.Agent, turn dialog.Turn, response, reason string) dialog.Result {
	for _, reply := range agent.Say(turn.State, response, nil) {
		turn.Emit(reply)
	}
	return dialog.Result{
		State: turn.State, Heard: shown(turn.State, turn.Input.Text),
		Exit: &dialog.Exit{Kind: dialog.Handover, Reason: reason}, Explain: dialog.Explanation{Rule: reason},
	}
}

// shown returns words that no agent has read as they may be stored.
func shown(state dialog.State, text string) string {
	if state.Expect.Listen.Secure {
		return dialog.Hidden
	}
	text, _ = entity.RedactCardEnd(state.Progress.Digits, text)
	return entity.RedactCards(text)
}
