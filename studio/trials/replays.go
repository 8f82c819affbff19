package trials

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"trunkline/conversation/replay"
	"trunkline/store"
	"trunkline/studio/api"
)

const (
	replayTime = 45 * time.Second // after which the conversations so far are reported
	maxChanges = 50
)

// ReplayRequest says what to compare with the published agent.
type ReplayRequest struct {
	Version int32 `json:"version,omitempty" doc:"By default the draft."`
	Limit   int   `json:"limit,omitempty" default:"50" minimum:"1" maximum:"500" doc:"How many of the latest conversations to replay."`
}

// Replay is where a draft would answer real callers otherwise. It is not stored, so that erasing a conversation leaves no copy.
type Replay struct {
	Replayed int            `json:"replayed"`
	Partly   int            `json:"partly" doc:"Those that were replayed only up to a message which their record does not have in full."`
	Changed  int            `json:"changed" doc:"Those that have a difference."`
	Changes  []ReplayChange `json:"changes" doc:"At most 50: first those of more than wording, and then the commonest."`
}

// ReplayChange is a difference, as the latest conversation that has it shows it.
type ReplayChange struct {
	replay.Difference
	Conversation string `json:"conversation"`
	Count        int    `json:"count" doc:"How many messages are answered in the same two ways."`
}

func (s *Service) replay(ctx context.Context, in *struct {
	api.ByID
	Body ReplayRequest
}) (*api.Out[Replay], error) {
	mocks, err := s.sharedMocks(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	result, published := Replay{Changes: []ReplayChange{}}, s.agents.Published()
	filter := store.ConversationFilter{Agent: in.ID, Outcome: store.Ended, Test: new(false), Answered: new(true)}
	latest, err := s.store.Records.List(ctx, filter, in.Body.Limit)
	if err != nil || len(latest) == 0 || published[in.ID] == nil {
		return api.Reply(result, err)
	}
	trial, err := s.agents.Try(ctx, in.ID, in.Body.Version)
	if err != nil {
		return nil, err
	}
	if err := s.takeSlot(); err != nil {
		return nil, err
	}
	defer s.freeSlot()
	versions := replay.Versions{Published: published, Draft: trial.Agents, Mocks: mocks}
	going, stop := context.WithTimeout(ctx, replayTime)
	defer stop()
	for _, c := range latest {
		turns, err := s.store.Records.Turns(ctx, c.ID)
		if err != nil {
			return nil, err
		}
		differences, whole := versions.Compare(going, c.Conversation, turns)
		if going.Err() != nil {
			break
		}
		result.add(c.ID, differences, whole)
	}
	result.rank()
	return api.Reply(result, s.logReadings(ctx, result.Changes))
}

func (r *Replay) add(conversation string, differences []replay.Difference, whole bool) {
	r.Replayed++
	r.Changed += min(len(differences), 1)
	if !whole {
		r.Partly++
	}
	for _, d := range differences {
		alike := func(c ReplayChange) bool { return outline(c.Difference) == outline(d) }
		if i := slices.IndexFunc(r.Changes, alike); i >= 0 {
			r.Changes[i].Count++
		} else {
			r.Changes = append(r.Changes, ReplayChange{d, conversation, 1})
		}
	}
}

func outline(d replay.Difference) string {
	return fmt.Sprintf("%q %t", []string{d.Published.Intent, d.Published.Said, d.Draft.Intent, d.Draft.Said}, d.Wording)
}

func (r *Replay) rank() {
	weight := map[bool]int{true: 1}
	slices.SortStableFunc(r.Changes, func(a, b ReplayChange) int { return cmp.Or(weight[a.Wording]-weight[b.Wording], b.Count-a.Count) })
	r.Changes = r.Changes[:min(len(r.Changes), maxChanges)]
}

// logReadings notes each conversation that the user is shown words of.
func (s *Service) logReadings(ctx context.Context, changes []ReplayChange) error {
	logged := map[string]bool{}
	for _, c := range changes {
		if logged[c.Conversation] {
			continue
		}
		logged[c.Conversation] = true
		if err := s.api.Record(ctx, "reading", c.Conversation, "Read part of the transcript in a replay"); err != nil {
			return err
		}
	}
	return nil
}
