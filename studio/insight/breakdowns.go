package insight

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"trunkline/store"
	"trunkline/studio/api"
)

// VersionTotals are the sums over the conversations that one version of an agent answered.
type VersionTotals struct {
	Version string       `json:"version" doc:"Its number in the studio, or for an agent from a file, a checksum of the file."`
	Live    bool         `json:"live"`
	Total   store.Totals `json:"total"`
}

// Satisfaction is what callers answered to the survey.
type Satisfaction struct {
	Agents    []Ratings `json:"agents"`
	Intents   []Ratings `json:"intents"`
	Operators []Ratings `json:"operators"`
}

// Ratings are those of one agent, intent or operator.
type Ratings struct {
	Name    string   `json:"name"`
	Figure  string   `json:"figure" doc:"Give it to the list of conversations."`
	Ratings int64    `json:"ratings"`
	Counts  [5]int64 `json:"counts" doc:"Of the ratings 1 to 5."`
}

func (s *Service) breakdown(ctx context.Context, in Range, subject string) (store.Breakdown, error) {
	scope, err := s.reportScope(in)
	if err != nil {
		return nil, err
	}
	return s.store.Analytics.Breakdown(ctx, scope, subject)
}

func (s *Service) agentBreakdown(ctx context.Context, in Range, subject string) (store.Breakdown, error) {
	if in.Agent == "" {
		return nil, api.Invalid("agent", "Name an agent.")
	}
	return s.breakdown(ctx, in, subject)
}

// versions lists the live version first, and then the others from the highest number down.
func (s *Service) versions(ctx context.Context, in *Range) (*api.Out[[]VersionTotals], error) {
	items, err := s.agentBreakdown(ctx, *in, store.ByVersion)
	live := s.gateway.Published(in.Agent)
	var versions []VersionTotals
	for version, measures := range items {
		versions = append(versions, VersionTotals{
			Version: version, Live: live != nil && live.Profile().Version == version,
			Total: store.TotalsOf(measures),
		})
	}
	slices.SortFunc(versions, func(a, b VersionTotals) int {
		switch {
		case a.Live:
			return -1
		case b.Live:
			return 1
		}
		return cmp.Or(len(b.Version)-len(a.Version), strings.Compare(b.Version, a.Version))
	})
	return api.List(versions, err)
}

func (s *Service) satisfaction(ctx context.Context, in *Range) (*api.Out[Satisfaction], error) {
	var out Satisfaction
	for subject, list := range map[string]*[]Ratings{store.RatingsByAgent: &out.Agents, store.RatingsByIntent: &out.Intents, store.RatingsByOperator: &out.Operators} {
		items, err := s.breakdown(ctx, *in, subject)
		if err != nil {
			return nil, err
		}
		*list = ratingsOf(subject, items)
	}
	return api.Reply(out, nil)
}

// ratingsOf lists a breakdown of ratings, the most rated first.
func ratingsOf(subject string, items store.Breakdown) []Ratings {
	all := []Ratings{}
	for name, measures := range items {
		r := Ratings{Name: name, Figure: store.Figure(subject, name, "")}
		for i := range r.Counts {
			r.Counts[i] = measures[strconv.Itoa(i+1)]
			r.Ratings += r.Counts[i]
		}
		all = append(all, r)
	}
	slices.SortFunc(all, func(a, b Ratings) int {
		return cmp.Or(cmp.Compare(b.Ratings, a.Ratings), strings.Compare(a.Name, b.Name))
	})
	return all
}
