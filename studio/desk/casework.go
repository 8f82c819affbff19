package desk

import (
	"cmp"
	"context"
	"slices"
	"time"

	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/internal/refusal"
	"trunkline/store"
	"trunkline/studio/api"
)

// Casework is what operators have added to a conversation.
type Casework struct {
	Notes  []store.Note `json:"notes"`
	WrapUp string       `json:"wrap_up"`
}

// NewNote is a remark that only colleagues see.
type NewNote struct {
	Text string `json:"text" minLength:"1" maxLength:"2000"`
}

// WrapUpChoice says what a conversation was about, or how it turned out.
type WrapUpChoice struct {
	Code string `json:"code" minLength:"1" maxLength:"60"`
}

// EarlierConversation is one that the same caller had before, without what was said.
type EarlierConversation struct {
	ID       string    `json:"id"`
	Started  time.Time `json:"started"`
	Channel  string    `json:"channel"`
	Outcome  string    `json:"outcome"`
	Operator string    `json:"operator,omitempty"`
	WrapUp   string    `json:"wrap_up,omitempty"`
}

// EarlierTranscript is what was said and noted in an EarlierConversation.
type EarlierTranscript struct {
	Lines []live.Line  `json:"lines"`
	Notes []store.Note `json:"notes"`
}

func (s *service) registerCasework() {
	api.Register(s.api, api.Operate, "GET "+oneConversation+"/notes", "See the private notes and wrap-up code of one's conversation", s.casework)
	api.Register(s.api, api.Operate, "POST "+oneConversation+"/notes", "Add a private note", s.addNote)
	api.Register(s.api, api.Operate, "PUT "+oneConversation+"/wrap-up", "Give a conversation a wrap-up code", s.wrapUp)
	api.Register(s.api, api.Operate, "GET "+oneConversation+"/earlier", "List the caller's earlier conversations", s.earlier)
	api.Register(s.api, mayFollow, "GET "+oneConversation+"/earlier/{earlier}", "Read one of them; the reading is logged", s.readEarlier)
}

// casework shows a supervisor only their own conversations too. Others' notes come with the transcript, whose reading is logged.
func (s *service) casework(ctx context.Context, in *api.ByID) (*api.Out[Casework], error) {
	who := person(ctx)
	record, err := s.desk.Record(ctx, command.Person{ID: who.ID, Name: who.Name}, in.ID)
	if err != nil {
		return nil, err
	}
	notes, err := s.api.Store.Desk.Notes(ctx, in.ID)
	return api.Reply(Casework{Notes: append([]store.Note{}, notes...), WrapUp: record.WrapUp}, err)
}

func (s *service) addNote(ctx context.Context, in *struct {
	api.ByID
	Body NewNote
}) (*struct{}, error) {
	return nil, s.desk.AddNote(ctx, person(ctx), in.ID, in.Body.Text)
}

func (s *service) wrapUp(ctx context.Context, in *struct {
	api.ByID
	Body WrapUpChoice
}) (*struct{}, error) {
	return nil, s.logged(ctx, s.desk.WrapUp(ctx, person(ctx), in.ID, in.Body.Code), "conversation", in.ID, "Wrapped up as "+in.Body.Code)
}

func (s *service) earlier(ctx context.Context, in *api.ByID) (*api.Out[[]EarlierConversation], error) {
	found, err := s.desk.Earlier(ctx, person(ctx), in.ID)
	all := make([]EarlierConversation, len(found))
	for i, c := range found {
		all[i] = EarlierConversation{
			ID: c.ID, Started: c.Started.UTC(), Channel: c.Channel, Outcome: cmp.Or(c.Outcome, store.InProgress), Operator: c.Operator, WrapUp: c.WrapUp,
		}
	}
	return api.List(all, err)
}

func (s *service) readEarlier(ctx context.Context, in *struct {
	api.ByID
	Earlier string `path:"earlier"`
}) (*api.Out[EarlierTranscript], error) {
	found, err := s.desk.Earlier(ctx, person(ctx), in.ID)
	if err == nil && !slices.ContainsFunc(found, func(c store.ListedConversation) bool { return c.ID == in.Earlier }) {
		err = refusal.NotFound
	}
	if err != nil {
		return nil, err
	}
	turns, err := s.api.Store.Records.Turns(ctx, in.Earlier)
	if err != nil {
		return nil, err
	}
	notes, err := s.api.Store.Desk.Notes(ctx, in.Earlier)
	transcript := EarlierTranscript{Lines: linesOf(turns), Notes: append([]store.Note{}, notes...)}
	return api.Reply(transcript, s.logged(ctx, err, "reading", in.Earlier, "Read the transcript"))
}

// linesOf returns stored turns as the desk shows them.
func linesOf(turns []store.Turn) []live.Line {
	lines := []live.Line{}
	for _, turn := range turns {
		answerer := live.Speaker(turn.Kind)
		if answerer != live.Operator && answerer != live.System {
			answerer = live.Agent
		}
		for _, line := range []live.Line{{From: live.Caller, Text: turn.Heard}, {From: answerer, Name: turn.Operator, Text: turn.Said}} {
			line.Number, line.At = len(lines)+1, turn.At
			if line.Text != "" {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
