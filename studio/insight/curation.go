package insight

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/scripted"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

const (
	// maxOpen is how many of the newest issues are grouped. Older ones come up as those are resolved.
	maxOpen      = 300
	resolvedPage = 50
	// groupingTime ends the wait for an embedder that is slow, or still being downloaded.
	groupingTime = 8 * time.Second
)

// CuratedMessage is a turn that needs an author's attention, or has had it.
type CuratedMessage struct {
	store.TurnID
	At         time.Time      `json:"at"`
	Heard      string         `json:"heard"`
	Said       string         `json:"said"`
	Reasons    []store.Reason `json:"reasons" enum:"fallback,partial,unsure,downvote,handover,flagged,scorecard"`
	Closest    string         `json:"closest,omitempty" doc:"The intent that matched, or else came nearest."`
	Confidence float64        `json:"confidence"`

	ResolvedAt time.Time `json:"resolved_at,omitzero" required:"false"`
	ResolvedBy string    `json:"resolved_by,omitempty"`
	LinkedTo   string    `json:"linked_to,omitempty" doc:"An intent; none if the message was ignored."`

	language string // the conversation's, at that turn
}

// OpenCuration is what an agent's authors have to look at.
type OpenCuration struct {
	Groups    [][]CuratedMessage `json:"groups" doc:"Similar messages, the largest group first, each led by its most frequent wording."`
	ByMeaning bool               `json:"by_meaning" doc:"False if embeddings failed or were late, so that some messages are grouped only with the same words."`
	More      bool               `json:"more" doc:"There are older messages than these."`
	Intents   []string           `json:"intents" doc:"Those of the draft."`
	Editable  bool               `json:"editable" doc:"The agent is scripted and has a draft, so messages can be linked."`
}

// ResolvedCuration is a page of what has been dealt with, the latest first.
type ResolvedCuration struct {
	Messages []CuratedMessage `json:"messages"`
	Next     string           `json:"next,omitempty" doc:"Give it as after, for the page that follows."`
}

type turnPath struct {
	ID   string `path:"id"`
	Turn int    `path:"turn" minimum:"0" maximum:"1000000"`
}

func (s *Service) registerCuration() {
	const read, write = api.View | api.Transcripts, api.Edit | api.Transcripts
	api.Register(s.api, api.View, "GET /v1/curation", "Count the open issues of each agent", func(ctx context.Context, _ *struct{}) (*api.Out[[]store.IssueCount], error) {
		return api.List(s.store.Curation.Counts(ctx))
	})
	api.Register(s.api, read, "GET /v1/curation/{agent}", "List an agent's open messages in groups; the reading is logged", s.openMessages)
	api.Register(s.api, read, "GET /v1/curation/{agent}/resolutions", "List resolved messages; the reading is logged", s.resolvedMessages)
	api.Register(s.api, write, "POST /v1/curation/{agent}/resolutions", "Link messages to an intent, make one from them, or ignore them", s.resolve)
	api.Register(s.api, write, "PUT /v1/conversations/{id}/turns/{turn}/flag", "Flag a turn for curation", func(ctx context.Context, in *turnPath) (*struct{}, error) {
		return nil, s.store.Curation.Flag(ctx, store.TurnID{Conversation: in.ID, Turn: in.Turn})
	})
	api.Register(s.api, write, "DELETE /v1/conversations/{id}/turns/{turn}/flag", "Take a flag back", func(ctx context.Context, in *turnPath) (*struct{}, error) {
		return nil, s.store.Curation.Unflag(ctx, store.TurnID{Conversation: in.ID, Turn: in.Turn})
	})
}

// messagesOf makes one message of each run of issues at the same turn.
func messagesOf(issues []store.Issue) []CuratedMessage {
	messages := []CuratedMessage{}
	for _, issue := range issues {
		id, done := store.TurnID{Conversation: issue.Conversation, Turn: issue.Number}, issue.Resolution
		if n := len(messages); n > 0 && messages[n-1].TurnID == id && messages[n-1].ResolvedAt.Equal(done.At) {
			messages[n-1].Reasons = append(messages[n-1].Reasons, issue.Reason)
			continue
		}
		explain := conversation.ExplanationOf(issue.Turn)
		closest := dialog.Score{Intent: explain.Intent, Confidence: explain.Confidence}
		if issue.Understood == store.Fallback || explain.Rule == scripted.Fallback {
			closest = dialog.Score{}
			if len(explain.Scores) > 0 {
				closest = explain.Scores[0]
			}
		}
		messages = append(messages, CuratedMessage{
			TurnID: id, At: issue.At.UTC(), Heard: issue.Heard, Said: issue.Said, Reasons: []store.Reason{issue.Reason},
			Closest: closest.Intent, Confidence: closest.Confidence, ResolvedAt: done.At.UTC(), ResolvedBy: done.By, LinkedTo: done.Intent,
			language: explain.Language,
		})
	}
	return messages
}

func (s *Service) openMessages(ctx context.Context, in *struct {
	Agent  string `path:"agent" maxLength:"64"`
	Reason string `query:"reason" enum:"fallback,partial,unsure,downvote,handover,flagged,scorecard"`
}) (*api.Out[OpenCuration], error) {
	issues, err := s.store.Curation.Open(ctx, in.Agent, store.Reason(in.Reason), maxOpen+1)
	if err != nil {
		return nil, err
	}
	open := OpenCuration{More: len(issues) > maxOpen, Intents: []string{}}
	open.Groups, open.ByMeaning = s.grouped(ctx, messagesOf(issues[:min(len(issues), maxOpen)]))
	agent, err := s.store.Agents.Get(ctx, in.Agent)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	inStudio := err == nil
	if d, err := draft.Parse(agent.Draft); inStudio && err == nil {
		open.Intents, open.Editable = append(open.Intents, d.Intents()...), d.Text("kind") != dialog.Autonomous
	}
	if len(issues) == 0 {
		return api.Reply(open, nil)
	}
	return api.Reply(open, s.logReading(ctx, in.Agent, "Read the messages that await curation"))
}

func (s *Service) grouped(ctx context.Context, messages []CuratedMessage) (groups [][]CuratedMessage, byMeaning bool) {
	texts, byWording := make([]string, len(messages)), map[string][]CuratedMessage{}
	for i, m := range messages {
		texts[i] = normalizeMessage(m.Heard)
		byWording[texts[i]] = append(byWording[texts[i]], m)
	}
	texts = byFrequency(texts)
	embedding, cancel := context.WithTimeout(ctx, groupingTime)
	defer cancel()
	vectors, err := s.vectors.of(embedding, s.vectors.readable(texts, byWording))
	if err != nil && embedding.Err() == nil {
		s.api.Log.Warn("messages for curation cannot be grouped by meaning", "error", err)
	}
	groups = [][]CuratedMessage{}
	for _, similar := range group(texts, vectors) {
		var members []CuratedMessage
		for _, text := range similar {
			members = append(members, byWording[text]...)
		}
		groups = append(groups, members)
	}
	slices.SortStableFunc(groups, func(a, b []CuratedMessage) int { return cmp.Compare(len(b), len(a)) })
	return groups, err == nil
}

func (s *Service) resolvedMessages(ctx context.Context, in *struct {
	Agent string `path:"agent" maxLength:"64"`
	After string `query:"after" maxLength:"200"`
}) (*api.Out[ResolvedCuration], error) {
	var after store.Issue
	if in.After != "" {
		var at int64
		if _, err := fmt.Sscan(strings.Replace(in.After, "_", " ", 3), &at, &after.Number, &after.Reason, &after.Conversation); err != nil {
			return nil, errCursor()
		}
		after.Resolution.At = time.UnixMilli(at)
	}
	issues, err := s.store.Curation.Resolved(ctx, in.Agent, after, resolvedPage+1)
	if err != nil || len(issues) == 0 {
		return api.Reply(ResolvedCuration{Messages: []CuratedMessage{}}, err)
	}
	page := ResolvedCuration{Messages: messagesOf(issues[:min(len(issues), resolvedPage)])}
	if len(issues) > resolvedPage {
		last := issues[resolvedPage-1]
		page.Next = fmt.Sprintf("%d_%d_%s_%s", last.Resolution.At.UnixMilli(), last.Number, last.Reason, last.Conversation)
	}
	return api.Reply(page, s.logReading(ctx, in.Agent, "Read the messages that have been curated"))
}
