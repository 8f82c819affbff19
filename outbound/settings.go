package outbound

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"trunkline/internal/yamlfile"
	"trunkline/queue"
	"trunkline/store"
)

// Settings is the deployment file's outbound block. Start from DefaultSettings.
type Settings struct {
	// Allow lists where calls may go: countries such as US, prefixes such as +4420, and whole numbers. With none, no call is placed.
	Allow []string `yaml:"allow"`
	// Trunk names the trunk that calls go through. The default is the first that has a server.
	Trunk string `yaml:"trunk"`
	// Hours are read in the callee's time zone. Their own zone serves the numbers that have none. Nil stands for the usual hours.
	Hours *queue.Hours `yaml:"hours"`
	// These two are for all nodes together. Calls are spread evenly over the minute.
	CallsPerMinute int `yaml:"calls_per_minute"`
	MaxCalls       int `yaml:"max_calls"`
	// Retry gives, for each outcome, the waits before further attempts. An outcome that is left out keeps its default.
	Retry map[string][]time.Duration `yaml:"retry"`
}

// DefaultSettings returns settings under which no call is placed.
func DefaultSettings() Settings { return Settings{CallsPerMinute: 30, MaxCalls: 10} }

// Enabled reports whether any call can be placed.
func (s Settings) Enabled() bool { return len(s.Allow) > 0 }

func (s Settings) hours() queue.Hours {
	if s.Hours != nil {
		return *s.Hours
	}
	day := []string{"09:00-20:00"}
	return queue.Hours{Days: map[string][]string{"mon": day, "tue": day, "wed": day, "thu": day, "fri": day, "sat": day}}
}

func (s Settings) pace() store.Pace {
	return store.Pace{MaxCalls: s.MaxCalls, Gap: time.Minute / time.Duration(s.CallsPerMinute)}
}

// defaultRetries has every outcome after which a call may be tried again.
func defaultRetries() map[string][]time.Duration {
	return map[string][]time.Duration{
		string(Busy): {10 * time.Minute, 30 * time.Minute}, string(NoAnswer): {time.Hour, 4 * time.Hour}, string(Failed): {time.Minute, 10 * time.Minute},
		string(Machine): nil, string(Refused): nil, string(BadNumber): nil,
	}
}

func (s Settings) retries(outcome Outcome) []time.Duration {
	if waits, set := s.Retry[string(outcome)]; set {
		return waits
	}
	return defaultRetries()[string(outcome)]
}

// Check reports each fault with its path. trunks are the names of those that have a server.
func (s Settings) Check(trunks []string, report func(path, problem string)) {
	for i, entry := range s.Allow {
		if err := checkDestination(entry); err != nil {
			report(yamlfile.Index("allow", i), err.Error())
		}
	}
	switch {
	case s.Enabled() && len(trunks) == 0:
		report("allow", "no trunk can place calls; give one under sip.trunks a server")
	case s.Trunk != "" && !slices.Contains(trunks, s.Trunk):
		report("trunk", fmt.Sprintf("%q is not a trunk that has a server; %s", s.Trunk, yamlfile.Advise(s.Trunk, trunks)))
	}
	if s.Hours != nil {
		s.Hours.Check(report)
	}
	if s.CallsPerMinute < 1 {
		report("calls_per_minute", "must be at least 1")
	}
	if s.MaxCalls < 1 {
		report("max_calls", "must be at least 1")
	}
	known := slices.Sorted(maps.Keys(defaultRetries()))
	for outcome, waits := range s.Retry {
		switch {
		case !slices.Contains(known, outcome):
			report("retry."+outcome, "is not an outcome that can be tried again; "+yamlfile.Advise(outcome, known))
		case len(waits) >= maxAttempts:
			report("retry."+outcome, fmt.Sprintf("can have at most %d waits", maxAttempts-1))
		case len(waits) > 0 && slices.Min(waits) < time.Second:
			report("retry."+outcome, "each wait must be at least 1s")
		}
	}
}
