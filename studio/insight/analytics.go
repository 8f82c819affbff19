package insight

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog/scripted"
	"trunkline/store"
	"trunkline/studio/api"
)

const (
	defaultDays   = 30
	maxHourlyDays = 31
	maxReportDays = 2 * 366
)

// RecordScope says what there is to filter by, and how records are kept.
type RecordScope struct {
	Agents    []string  `json:"agents" doc:"Those that are published, or have had a conversation."`
	Channels  []string  `json:"channels" doc:"Those that have had a conversation."`
	TimeZone  string    `json:"time_zone" doc:"Of the days and hours in analytics."`
	Today     string    `json:"today" format:"date"`
	Retention Retention `json:"retention"`
}

// Analytics is a report, with the training data of its agent.
type Analytics struct {
	store.Report
	Previous *PreviousTotals `json:"previous,omitempty" doc:"If compare is set."`
	Training []store.Rank    `json:"training" doc:"The utterances of each intent, most first, for one published scripted agent."`
}

// PreviousTotals are those of the same number of days just before a report's.
type PreviousTotals struct {
	From  string       `json:"from" format:"date"`
	To    string       `json:"to" format:"date"`
	Total store.Totals `json:"total"`
}

// Range selects what a report covers. It is exported so that huma can fill it in where it is embedded.
type Range struct {
	Agent   string    `query:"agent" maxLength:"64"`
	Channel string    `query:"channel" maxLength:"64"`
	From    time.Time `query:"from" timeFormat:"2006-01-02" doc:"The first day. By default the range is 30 days."`
	To      time.Time `query:"to" timeFormat:"2006-01-02" doc:"The last day; today by default."`
}

type analyticsRequest struct {
	Range
	Granularity string `query:"granularity" enum:"hour,day,week,month" default:"day"`
	Compare     bool   `query:"compare" doc:"Add the totals of the period before."`
}

func (s *Service) registerAnalytics() {
	api.Register(s.api, api.View, "GET /v1/analytics", "Report on the conversations that have ended, other than tests", s.analytics)
	api.Register(s.api, api.View, "GET /v1/analytics/scope", "List the agents and channels that have records", s.scope)
	api.Register(s.api, api.View, "GET /v1/analytics/versions", "Compare the versions of an agent", s.versions)
	api.Register(s.api, api.View, "GET /v1/analytics/satisfaction", "Report callers' ratings by agent, intent and operator", s.satisfaction)
	api.Register(s.api, api.View, "GET /v1/analytics/funnels", "Report how far callers get in each flow of an agent", s.funnels)
}

func (s *Service) today() time.Time {
	year, month, day := time.Now().In(s.zone()).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func (s *Service) scope(ctx context.Context, _ *struct{}) (*api.Out[RecordScope], error) {
	agents, channels, err := s.store.Records.AgentsAndChannels(ctx)
	agents = append(agents, s.gateway.Agents()...)
	slices.Sort(agents)
	return api.Reply(RecordScope{
		Agents: append([]string{}, slices.Compact(agents)...), Channels: append([]string{}, channels...),
		TimeZone: s.zone().String(), Today: s.today().Format(time.DateOnly), Retention: s.gateway.InsightSettings().Retention,
	}, err)
}

func daysIn(scope store.ReportScope) int { return int(scope.To.Sub(scope.From)/(24*time.Hour)) + 1 }

func (s *Service) reportScope(in Range) (store.ReportScope, error) {
	scope := store.ReportScope{Agent: in.Agent, Channel: in.Channel, To: cmp.Or(in.To, s.today())}
	scope.From = cmp.Or(in.From, scope.To.AddDate(0, 0, 1-defaultDays))
	switch days := daysIn(scope); {
	case days < 1:
		return scope, huma.Error422UnprocessableEntity("The first day is after the last.")
	case days > maxReportDays:
		return scope, huma.Error422UnprocessableEntity("A report covers two years at the most.")
	}
	return scope, nil
}

func (s *Service) analytics(ctx context.Context, in *analyticsRequest) (*api.Out[Analytics], error) {
	scope, err := s.reportScope(in.Range)
	if err != nil {
		return nil, err
	}
	scope.Granularity = store.Granularity(in.Granularity)
	if daysIn(scope) > maxHourlyDays && scope.Granularity == store.Hourly {
		return nil, huma.Error422UnprocessableEntity("A report by the hour covers 31 days at the most; shorten it, or go by the day.")
	}
	out := Analytics{Training: s.training(in.Agent)}
	out.Report, err = s.store.Analytics.Report(ctx, scope)
	if err == nil && in.Compare {
		scope.From, scope.To = scope.From.AddDate(0, 0, -daysIn(scope)), scope.From.AddDate(0, 0, -1)
		out.Previous = &PreviousTotals{From: scope.From.Format(time.DateOnly), To: scope.To.Format(time.DateOnly)}
		out.Previous.Total, err = s.store.Analytics.Total(ctx, scope)
	}
	return api.Reply(out, err)
}

// scriptedEngine returns the engine of a published scripted agent, or nil.
func (s *Service) scriptedEngine(id string) *scripted.Engine {
	agent := s.gateway.Published(id)
	if agent == nil {
		return nil
	}
	engine, _ := agent.Engine().(*scripted.Engine)
	return engine
}

func (s *Service) training(id string) []store.Rank {
	ranks := []store.Rank{}
	if engine := s.scriptedEngine(id); engine != nil {
		for intent, n := range engine.UtteranceCounts() {
			ranks = append(ranks, store.Rank{Label: intent, Times: int64(n)})
		}
	}
	slices.SortFunc(ranks, store.Rank.Compare)
	return ranks
}
