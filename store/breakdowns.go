package store

import (
	"context"
	"strings"
)

// The subjects of breakdowns.
const (
	// ByVersion has an item for each version of an agent, whose measures are the fields of Totals.
	ByVersion = "version"
	// ByStep has an item for each flow and each of its steps, as FunnelItem names them.
	ByStep = "step"
	// These have an item for each agent, intent or operator, whose measures are the ratings "1" to "5".
	RatingsByAgent    = "rating:agent"
	RatingsByIntent   = "rating:intent"
	RatingsByOperator = "rating:operator"
)

// Breakdown holds the measures of each item of a subject.
type Breakdown map[string]map[string]int64

// Breakdown reads one subject from the roll-ups.
func (a Analytics) Breakdown(ctx context.Context, scope ReportScope, subject string) (Breakdown, error) {
	ranks, err := a.storedRanks(ctx, scope, "breakdowns", subject)
	items := Breakdown{}
	for label, times := range ranks[subject] {
		cut := strings.LastIndexByte(label, ' ')
		item, measure := label[:cut], label[cut+1:]
		if items[item] == nil {
			items[item] = map[string]int64{}
		}
		items[item][measure] = times
	}
	return items, err
}

// Figure names the conversations behind a measure of a breakdown's item, for ConversationFilter. With no measure it names those of all.
func Figure(subject, item, measure string) string {
	return strings.TrimSuffix(subject+":"+item+" "+measure, " ")
}

// TotalsOf returns the measures of an item of ByVersion.
func TotalsOf(measures map[string]int64) (t Totals) {
	for name, field := range t.named() {
		*field = measures[name]
	}
	return t
}
