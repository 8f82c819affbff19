package authoring

import (
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

// Lesson is what curation adds to a scripted agent's draft.
type Lesson struct {
	Intent     string
	Utterances map[string][]string // by language, which is empty for the agent's default
	// New makes the intent, with Response as its answer.
	New      bool
	Response string
}

var plainName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

const plainNameRule = "A name is letters, digits and underscores, and starts with a letter."

// Teach adds a lesson to an agent's draft as the user of ctx, and notes it in the
// change log. The draft is trained when it is next previewed, tested or published.
// An error is fit to be a handler's; it says so if the agent comes from a file.
// GET /v1/agents lists each agent with its intents, and whether it is read_only.
func (s *Service) Teach(ctx context.Context, agent string, lesson Lesson) error {
	if lesson.New && !plainName.MatchString(lesson.Intent) {
		return api.Invalid("intent", plainNameRule)
	}
	if lesson.New && strings.TrimSpace(lesson.Response) == "" {
		return api.Invalid("response", "A new intent needs a response.")
	}
	err := store.ErrConflict
	for errors.Is(err, store.ErrConflict) { // someone saved meanwhile, and the lesson applies to theirs as well
		err = s.teach(ctx, agent, lesson)
	}
	if err != nil {
		return err
	}
	summary := "Added utterances to the intent " + lesson.Intent
	if lesson.New {
		summary = "Added the intent " + lesson.Intent
	}
	return s.api.Record(ctx, "agent", agent, summary)
}

func (s *Service) teach(ctx context.Context, id string, lesson Lesson) error {
	agent, err := s.editable(ctx, id)
	if err != nil {
		return err
	}
	d, err := draft.Parse(agent.Draft)
	if err != nil {
		return huma.Error409Conflict("Mend the draft's YAML first: " + err.Error())
	}
	if d.Text("kind") == dialog.Autonomous {
		return huma.Error409Conflict("An autonomous agent has no intents; change its instructions or its knowledge.")
	}
	if lesson.New {
		err = d.AddIntent(lesson.Intent, lesson.Response)
	}
	for _, language := range slices.Sorted(maps.Keys(lesson.Utterances)) {
		if err == nil {
			err = d.AddUtterances(lesson.Intent, language, lesson.Utterances[language])
		}
	}
	if err != nil {
		return api.Invalid("intent", err.Error())
	}
	source, err := d.Source()
	if err != nil {
		return err
	}
	return s.store.Agents.SaveDraft(ctx, id, agent.Revision, source, api.UserOf(ctx).Email)
}
