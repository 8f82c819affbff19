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
	Training []store.Rank `json:"training" doc:"The utterances of each intent, most first, for one published scripted agent."`
}

type analyticsRequest struct {
	Agent       string    `query:"agent" maxLength:"64"`
	Channel     string    `query:"channel" maxLength:"64"`
	From        time.Time `query:"from" timeFormat:"2006-01-02" doc:"The first day. By default the range is 30 days."`
	To          time.Time `query:"to" timeFormat:"2006-01-02" doc:"The last day; today by default."`
	Granularity string    `query:"granularity" enum:"hour,day,week,month" default:"day"`
}

func (s *Service) registerAnalytics() {
	api.Register(s.api, api.View, "GET /v1/analytics", "Report on the conversations that have ended, other than tests", s.analytics)
	api.Register(s.api, api.View, "GET /v1/analytics/scope", "List the agents and channels that have records", s.scope)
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

func (s *Service) analytics(ctx context.Context, in *analyticsRequest) (*api.Out[Analytics], error) {
	scope := store.ReportScope{Agent: in.Agent, Channel: in.Channel, To: cmp.Or(in.To, s.today()), Granularity: store.Granularity(in.Granularity)}
	scope.From = cmp.Or(in.From, scope.To.AddDate(0, 0, 1-defaultDays))
	switch days := scope.To.Sub(scope.From)/(24*time.Hour) + 1; {
	case days < 1:
		return nil, huma.Error422UnprocessableEntity("The first day is after the last.")
	case days > maxReportDays:
		return nil, huma.Error422UnprocessableEntity("A report covers two years at the most.")
	case days > maxHourlyDays && scope.Granularity == store.Hourly:
		return nil, huma.Error422UnprocessableEntity("A report by the hour covers 31 days at the most; shorten it, or go by the day.")
	}
	report, err := s.store.Analytics.Report(ctx, scope)
	return api.Reply(Analytics{report, s.training(in.Agent)}, err)
}

func (s *Service) training(id string) []store.Rank {
	ranks := []store.Rank{}
	if agent := s.gateway.Published(id); agent != nil {
		if engine, ok := agent.Engine().(*scripted.Engine); ok {
			for intent, n := range engine.UtteranceCounts() {
				ranks = append(ranks, store.Rank{Label: intent, Times: int64(n)})
			}
		}
	}
	slices.SortFunc(ranks, store.Rank.Compare)
	return ranks
}
