// Package limits bounds what visitors can ask of a language model, with counters that all nodes share.
// It starts no goroutines.
package limits

import (
	"net/netip"
	"slices"
	"time"
)

// Settings is the limits block of the deployment file. Zero turns a limit off.
type Settings struct {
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

// DefaultSettings returns the limits of a deployment that sets none.
func DefaultSettings() Settings {
	return Settings{
		AnswerGap: time.Second, MessagesPerMinute: 10, ConversationsPerHour: 10, AnswersPerDay: 150,
		TotalPerMinute: 60, TotalPerDay: 500, CostPerDay: 10,
	}
}

// Check reports each fault with its path.
func (s Settings) Check(report func(path, problem string)) {
	if min(s.MessagesPerMinute, s.ConversationsPerHour, s.AnswersPerDay, s.TotalPerMinute, s.TotalPerDay) < 0 || s.AnswerGap < 0 || s.CostPerDay < 0 {
		report("limits", "a limit cannot be negative; 0 turns it off")
	}
	for _, proxy := range s.TrustedProxies {
		if !network(proxy).IsValid() {
			report("limits.trusted_proxies", proxy+" is not an address or a network such as 10.0.0.0/8")
		}
	}
}

// Trusts reports whether an address is one of the trusted proxies.
func (s Settings) Trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(proxy string) bool { return network(proxy).Contains(address) })
}

func network(written string) netip.Prefix {
	if address, err := netip.ParseAddr(written); err == nil {
		return netip.PrefixFrom(address, address.BitLen())
	}
	prefix, _ := netip.ParsePrefix(written)
	return prefix
}
