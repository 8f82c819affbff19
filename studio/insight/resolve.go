package insight

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/authoring"
)

// CurationAction is what is done with messages. Any but these two links them to an intent that exists.
type CurationAction string

const (
	createIntent   CurationAction = "create"
	ignoreMessages CurationAction = "ignore"
)

// CurationRequest says what to do with some open messages.
type CurationRequest struct {
	Action   CurationAction `json:"action" enum:"link,create,ignore"`
	Messages []CurationPick `json:"messages" minItems:"1" maxItems:"500" nullable:"false"`
	Intent   string         `json:"intent,omitempty" maxLength:"100" doc:"The intent to link to, or the name of the new one."`
	Response string         `json:"response,omitempty" maxLength:"4000" doc:"What a new intent says."`
}

// CurationPick is one message.
type CurationPick struct {
	store.TurnID
	Utterance string `json:"utterance,omitempty" maxLength:"2000" doc:"What to teach in place of the caller's own words."`
}

// CurationResult says how many messages have been resolved.
type CurationResult struct {
	Resolved int `json:"resolved"`
}

func (s *Service) resolve(ctx context.Context, in *struct {
	Agent string `path:"agent" maxLength:"64"`
	Body  CurationRequest
}) (*api.Out[CurationResult], error) {
	ctx, request := context.WithoutCancel(ctx), in.Body
	var turns []store.TurnID
	for _, pick := range request.Messages {
		turns = append(turns, pick.TurnID)
	}
	issues, err := s.store.Curation.OpenAt(ctx, in.Agent, turns)
	if err != nil {
		return nil, err
	}
	resolution, count := store.Resolution{At: time.Now().In(s.zone()), By: api.UserOf(ctx).Email}, len(messagesOf(issues))
	if request.Action != ignoreMessages {
		resolution.Intent = request.Intent
	}
	// The messages are claimed first, so that two people cannot teach them to different intents.
	_, err = s.store.Curation.Resolve(ctx, in.Agent, turns, resolution)
	if errors.Is(err, store.ErrConflict) {
		return nil, s.clash(ctx, in.Agent, turns)
	}
	if err != nil {
		return nil, err
	}
	if request.Action == ignoreMessages {
		err = s.api.Record(ctx, "agent", in.Agent, fmt.Sprintf("Ignored messages in curation: %d", count))
	} else {
		err = s.teach(ctx, in.Agent, request, issues)
	}
	if err != nil {
		return nil, cmp.Or(s.store.Curation.Reopen(ctx, in.Agent, turns, resolution), err)
	}
	return api.Reply(CurationResult{count}, nil)
}

// clash returns the error that tells who has dealt with some of the messages first.
func (s *Service) clash(ctx context.Context, agent string, turns []store.TurnID) error {
	resolved, err := s.store.Curation.ResolvedAt(ctx, agent, turns)
	if err != nil {
		return err
	}
	if len(resolved) == 0 {
		return huma.Error409Conflict("Some of these messages are no longer in curation. Nothing was changed.")
	}
	latest := resolved[0]
	done := fmt.Sprintf("ignored “%s”", latest.Heard)
	if latest.Resolution.Intent != "" {
		done = fmt.Sprintf("linked “%s” to %s", latest.Heard, latest.Resolution.Intent)
	}
	return huma.Error409Conflict(fmt.Sprintf("%s has already %s. Nothing was changed.", latest.Resolution.By, done))
}

// teach adds each message to the draft in the language that it was heard in. If one cannot be added, none is.
func (s *Service) teach(ctx context.Context, agent string, request CurationRequest, issues []store.Issue) error {
	if request.Intent == "" {
		return api.Invalid("intent", "Name the intent.")
	}
	reworded := map[store.TurnID]string{}
	for _, pick := range request.Messages {
		reworded[pick.TurnID] = strings.TrimSpace(pick.Utterance)
	}
	byLanguage := map[string][]string{}
	for _, issue := range issues {
		// In an utterance, [words](slot) marks a slot, which a caller must not be able to do.
		heard := strings.ReplaceAll(issue.Heard, "](", "] (")
		if text := cmp.Or(reworded[store.TurnID{Conversation: issue.Conversation, Turn: issue.Number}], heard); text != dialog.Hidden && normalizeMessage(text) != "" {
			language := conversation.ExplanationOf(issue.Turn).Language
			byLanguage[language] = append(byLanguage[language], text)
		}
	}
	if len(byLanguage) == 0 {
		return huma.Error422UnprocessableEntity("These messages have no words to learn from. Write an utterance for them, or ignore them.")
	}
	return s.agents.Teach(ctx, agent, authoring.Lesson{Intent: request.Intent, Utterances: byLanguage, New: request.Action == createIntent, Response: request.Response})
}
