// Package insight serves the studio's past conversations, exports, erasure, curation and analytics.
// The goroutine that calls Run keeps the analytics current and deletes what is past its retention.
package insight

import (
	"context"
	"errors"
	"sync"
	"time"

	"trunkline/desk"
	"trunkline/dialog"
	"trunkline/dialog/embed"
	"trunkline/internal/wake"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/authoring"
	"trunkline/studio/quality"
)

const (
	tallyEvery = time.Second
	sweepEvery = time.Minute
	// maxDays is a century, and keeps a retention from overflowing into the future.
	maxDays = 36500
)

// Settings are the deployment's retention and analytics blocks.
type Settings struct {
	Retention Retention `yaml:"retention"`
	Analytics struct {
		// TimeZone says where a day starts.
		TimeZone dialog.Zone `yaml:"time_zone"`
	} `yaml:"analytics"`
}

// Retention says for how many days records are kept. Zero is for ever.
type Retention struct {
	ConversationDays int `yaml:"conversation_days" json:"conversation_days"`
	RecordingDays    int `yaml:"recording_days" json:"recording_days"`
}

// Check reports each fault with its path.
func (s Settings) Check(report func(path, problem string)) {
	for name, days := range map[string]int{"conversation_days": s.Retention.ConversationDays, "recording_days": s.Retention.RecordingDays} {
		if days < 0 || days > maxDays {
			report("retention."+name, "must be from 1 to 36500, or 0 to delete nothing")
		}
	}
}

// Gateway is what has the conversations.
type Gateway interface {
	quality.Gateway
	// InsightSettings returns the settings that are in force.
	InsightSettings() Settings
	// Agents returns the ids of the agents that answer.
	Agents() []string
	// Desk returns the queues, from which erasure removes a caller.
	Desk() *desk.Desk
	// Number returns a number in the form that calls arrive with.
	Number(written string) string
}

// Service holds the operations on past conversations.
type Service struct {
	api      *api.Server
	store    *store.Store
	agents   *authoring.Service
	gateway  Gateway
	vectors  *embeddingCache
	reviewer quality.Reviewer
}

// New adds the routes for conversations, curation and analytics to the API.
func New(server *api.Server, drafts *authoring.Service, gateway Gateway, embedder func() embed.Embedder) *Service {
	s := &Service{api: server, store: server.Store, agents: drafts, gateway: gateway, vectors: &embeddingCache{embedder: embedder}}
	s.registerConversations()
	s.reviewer = quality.Register(server, gateway)
	s.registerSearch()
	s.registerExports()
	s.registerErasure()
	s.registerCuration()
	s.registerAnalytics()
	return s
}

func (s *Service) zone() *time.Location {
	return s.gateway.InsightSettings().Analytics.TimeZone.Location()
}

// logReading logs that the user is about to be shown what callers said. Nothing is shown if that fails.
func (s *Service) logReading(ctx context.Context, subject, summary string) error {
	return s.api.Record(ctx, "reading", subject, summary)
}

// Run works until ctx ends. A fault is logged, and the work is tried again.
func (s *Service) Run(ctx context.Context) error {
	var jobs sync.WaitGroup
	jobs.Go(func() { s.repeat(ctx, tallyEvery, "analytics are behind", s.tally) })
	jobs.Go(func() { s.repeat(ctx, sweepEvery, "old or erased records are not being deleted", s.sweep) })
	jobs.Go(func() { s.repeat(ctx, indexEvery, "the search index is behind", s.store.Index.Update) })
	jobs.Go(func() { s.repeat(ctx, indexEvery, "scorecards are behind", s.reviewer.ApplyRules) })
	jobs.Go(func() { s.repeat(ctx, tallyEvery, "a scorecard's questions were not answered", s.reviewer.AskModel) })
	jobs.Wait()
	return nil
}

func (s *Service) repeat(ctx context.Context, every time.Duration, warning string, job func(context.Context) error) {
	for failing := false; ctx.Err() == nil; {
		err := job(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			s.api.Log.Warn(warning, "error", err)
		}
		failing = err != nil
		wake.Sleep(ctx, every)
	}
}

func (s *Service) tally(ctx context.Context) error { return s.store.Analytics.Tally(ctx, s.zone()) }

func (s *Service) sweep(ctx context.Context) error {
	keep, now := s.gateway.InsightSettings().Retention, time.Now()
	err := s.store.Erasure.Sweep(ctx, now)
	// Each node clears its own folder, also of the conversations that another has deleted.
	for _, days := range []int{keep.RecordingDays, keep.ConversationDays} {
		if days > 0 {
			err = errors.Join(err, s.store.Recordings.DeleteBefore(now.AddDate(0, 0, -days)))
		}
	}
	if keep.ConversationDays == 0 {
		return err
	}
	err = errors.Join(err, s.store.OutboundCalls.DeleteBefore(ctx, now.AddDate(0, 0, -keep.ConversationDays)))
	deleted, failure := s.store.Erasure.DeleteBefore(ctx, now.AddDate(0, 0, -keep.ConversationDays))
	if deleted > 0 {
		s.api.Log.Info("deleted the conversations that were past their retention", "conversations", deleted)
	}
	return errors.Join(err, failure)
}
