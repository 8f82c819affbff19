package insight

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation"
	"trunkline/store"
	"trunkline/studio/api"
)

// ConversationSummary is all that is known of a conversation without reading it.
type ConversationSummary struct {
	ID          string    `json:"id"`
	Agent       string    `json:"agent" doc:"The one that answered."`
	Channel     string    `json:"channel"`
	Caller      string    `json:"caller"`
	Called      string    `json:"called"`
	Started     time.Time `json:"started"`
	Ended       time.Time `json:"ended,omitzero" required:"false"`
	Outcome     string    `json:"outcome" enum:"handled,escalated,abandoned,errored,machine,in_progress"`
	Reason      string    `json:"reason"`
	Test        bool      `json:"test"`
	Handover    bool      `json:"handover"`
	Error       bool      `json:"error"`
	Downvote    bool      `json:"downvote"`
	Queue       string    `json:"queue"`
	QueueWaitMs int64     `json:"queue_wait_ms"`
	Operator    string    `json:"operator"`
	WrapUp      string    `json:"wrap_up" doc:"The code that an operator gave it."`
	Version     string    `json:"version" doc:"Of the agent."`
	Answered    bool      `json:"answered" doc:"An agent replied to something that the caller said."`
	Rating      int       `json:"rating" doc:"From 1 to 5, or 0 for none."`
	TurnCount   int       `json:"turn_count"`
	Cost        float64   `json:"cost"`
	conversation.CallDetails
}

func summarise(c store.ListedConversation) ConversationSummary {
	return ConversationSummary{
		ID: c.ID, Agent: c.Agent, Channel: c.Channel, Caller: c.Caller, Called: c.Called, Started: c.Started.UTC(), Ended: c.Ended.UTC(),
		Outcome: cmp.Or(c.Outcome, store.InProgress), Reason: c.Reason, Test: c.Test, Handover: c.Handover, Error: c.Failed, Downvote: c.Downvoted,
		Queue: c.Queue, QueueWaitMs: c.QueueWait.Milliseconds(), Operator: c.Operator, WrapUp: c.WrapUp, TurnCount: c.Turns, Cost: c.Cost,
		Version: c.Version, Answered: c.Answered, Rating: c.Rating, CallDetails: conversation.DetailsOf(c.Conversation),
	}
}

// Filter selects conversations. It is exported so that huma can fill it in where it is embedded.
type Filter struct {
	Agent    string    `query:"agent" maxLength:"64"`
	Channel  string    `query:"channel" maxLength:"64"`
	Caller   string    `query:"caller" maxLength:"320" doc:"A whole number in any usual form, or the identity that a chat was opened with."`
	Outcome  string    `query:"outcome" enum:"handled,escalated,abandoned,errored,machine,in_progress,ended"`
	From     time.Time `query:"from" doc:"The earliest start."`
	Until    time.Time `query:"until" doc:"The first start that is left out."`
	First    Period    `query:"first" doc:"The first day, or hour as 2027-03-09T15, in the time zone of the analytics. It takes the place of from."`
	Last     Period    `query:"last" doc:"The last day or hour. It takes the place of until."`
	Version  string    `query:"version" maxLength:"64" doc:"Of the agent."`
	Figure   string    `query:"figure" maxLength:"500" doc:"A figure of the analytics, such as fallbacks or intent:balance."`
	Answered string    `query:"answered" enum:"true,false"`
	Handover string    `query:"handover" enum:"true,false"`
	Error    string    `query:"error" enum:"true,false"`
	Downvote string    `query:"downvote" enum:"true,false"`
	WrapUp   string    `query:"wrap_up" maxLength:"60"`
	Test     string    `query:"test" enum:"true,false"`
}

func (s *Service) storeFilter(f Filter) store.ConversationFilter {
	optional := func(value string) *bool {
		if value == "" {
			return nil
		}
		return new(value == "true")
	}
	return store.ConversationFilter{
		Agent: f.Agent, Channel: f.Channel, Callers: s.callerForms(f.Caller), Outcome: f.Outcome, Figure: f.Figure, Version: f.Version, Answered: optional(f.Answered),
		WrapUp: f.WrapUp, From: cmp.Or(f.First.start(s.zone()), f.From), Until: cmp.Or(f.Last.end(s.zone()), f.Until),
		Handover: optional(f.Handover), Failed: optional(f.Error), Downvoted: optional(f.Downvote), Test: optional(f.Test),
	}
}

// callerForms returns the forms that a caller may be stored in: as a chat named them, and as a call would.
func (s *Service) callerForms(caller string) []string {
	caller = strings.TrimSpace(caller)
	if caller == "" {
		return nil
	}
	return slices.Compact([]string{caller, s.gateway.Number(caller)})
}

// ConversationPage is a page of the list.
type ConversationPage struct {
	Conversations []ConversationSummary `json:"conversations"`
	Next          string                `json:"next,omitempty" doc:"Give it as after, for the page that follows."`
}

// Transcript is what was said in a conversation, and why.
type Transcript struct {
	Turns     []TranscriptTurn `json:"turns"`
	Flagged   []int            `json:"flagged" doc:"The numbers of the turns that have an open flag."`
	Notes     []store.Note     `json:"notes,omitempty" doc:"What operators wrote to each other."`
	Recording bool             `json:"recording"`
	SIPTrace  string           `json:"sip_trace,omitempty"`
}

// TranscriptTurn is what the caller did and what was said to it.
type TranscriptTurn struct {
	Number      int               `json:"number"`
	At          time.Time         `json:"at"`
	Kind        string            `json:"kind"`
	Agent       string            `json:"agent"`
	Operator    string            `json:"operator,omitempty" doc:"Who said it, if it was a person."`
	Heard       string            `json:"heard"`
	Said        string            `json:"said"`
	Interrupted bool              `json:"interrupted"`
	Intent      string            `json:"intent"`
	Understood  string            `json:"understood,omitempty" enum:"matched,unsure,partial,fallback"`
	Vote        int               `json:"vote"`
	Error       bool              `json:"error"`
	Handover    bool              `json:"handover"`
	Cost        float64           `json:"cost"`
	Variables   map[string]string `json:"variables,omitempty"`
	Timings     TurnTimings       `json:"timings"`
	Explanation json.RawMessage   `json:"explanation,omitempty" doc:"Scores, entities, slots, tools, sources and tokens."`
}

// TurnTimings are milliseconds. The stages overlap, because work starts on a guess.
type TurnTimings struct {
	EndOfTurn   int64 `json:"end_of_turn" doc:"From the end of speech until the turn was taken."`
	Recognition int64 `json:"recognition" doc:"From the end of speech until its words were settled."`
	Dialog      int64 `json:"dialog" doc:"From the start of the dialog's turn to its first reply."`
	Synthesis   int64 `json:"synthesis" doc:"From that reply to its first audio."`
	FirstPacket int64 `json:"first_packet" doc:"From the end of speech until that audio was sent."`
}

func (s *Service) turns(ctx context.Context, id string) ([]TranscriptTurn, error) {
	stored, err := s.store.Records.Turns(ctx, id)
	turns := make([]TranscriptTurn, len(stored))
	for i, t := range stored {
		d := t.Timings
		turns[i] = TranscriptTurn{
			Number: t.Number, At: t.At.UTC(), Kind: t.Kind, Agent: t.Agent, Operator: t.Operator, Heard: t.Heard, Said: t.Said,
			Interrupted: t.Interrupted, Intent: t.Intent, Understood: string(t.Understood), Vote: t.Vote, Error: t.Failed, Handover: t.Handover,
			Cost: t.Cost, Variables: t.Variables, Explanation: t.Explanation,
			Timings: TurnTimings{
				d.EndOfTurn.Milliseconds(), d.Recognition.Milliseconds(), d.Dialog.Milliseconds(), d.Synthesis.Milliseconds(), d.FirstPacket.Milliseconds(),
			},
		}
	}
	return turns, err
}

func (s *Service) registerConversations() {
	api.Register(s.api, api.View, "GET /v1/conversations", "List conversations, newest first", s.list)
	api.Register(s.api, api.View, "GET /v1/conversations/{id}", "Describe a conversation", s.describe)
	api.Register(s.api, api.View|api.Transcripts, "GET /v1/conversations/{id}/transcript", "Read a transcript; the reading is logged", s.transcript)
	s.api.Handle(api.View|api.Transcripts, "GET /v1/conversations/{id}/attachments/{file}", "Get a file that was sent; the reading is logged", s.openAttachment)
	s.api.Handle(api.View|api.Transcripts, "GET /v1/conversations/{id}/recording", "Get a recording as WAV, whole or by range; the reading is logged", s.play)
}

// PageRequest asks for a page of conversations. It is exported so that huma can fill it in where it is embedded.
type PageRequest struct {
	Filter
	After string `query:"after" maxLength:"100"`
	Limit int    `query:"limit" default:"50" minimum:"1" maximum:"500"`
}

func (s *Service) list(ctx context.Context, in *PageRequest) (*api.Out[ConversationPage], error) {
	return api.Reply(s.page(ctx, *in, s.store.Records.List))
}

type lister func(context.Context, store.ConversationFilter, int) ([]store.ListedConversation, error)

func (s *Service) page(ctx context.Context, in PageRequest, list lister) (ConversationPage, error) {
	filter := s.storeFilter(in.Filter)
	if in.After != "" {
		var started int64
		if _, err := fmt.Sscan(strings.Replace(in.After, "_", " ", 1), &started, &filter.After.ID); err != nil {
			return ConversationPage{}, errCursor()
		}
		filter.After.Started = time.UnixMilli(started)
	}
	found, err := list(ctx, filter, in.Limit+1)
	page := ConversationPage{Conversations: []ConversationSummary{}}
	if len(found) > in.Limit {
		last := found[in.Limit-1]
		found, page.Next = found[:in.Limit], strconv.FormatInt(last.Started.UnixMilli(), 10)+"_"+last.ID
	}
	for _, c := range found {
		page.Conversations = append(page.Conversations, summarise(c))
	}
	return page, err
}

func errCursor() error {
	return huma.Error422UnprocessableEntity("after must be the value of next from the page before.")
}

func (s *Service) describe(ctx context.Context, in *api.ByID) (*api.Out[ConversationSummary], error) {
	c, err := s.store.Records.Get(ctx, in.ID)
	return api.Reply(summarise(c), err)
}

func (s *Service) transcript(ctx context.Context, in *api.ByID) (*api.Out[Transcript], error) {
	c, err := s.store.Records.Get(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	transcript := Transcript{Recording: s.store.Recordings.Has(c.Conversation)}
	transcript.Turns, err = s.turns(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	transcript.SIPTrace, err = s.store.Traces.Get(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	transcript.Notes, err = s.store.Desk.Notes(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	flagged, err := s.store.Curation.FlaggedTurns(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	transcript.Flagged = append([]int{}, flagged...)
	return api.Reply(transcript, s.logReading(ctx, c.ID, "Read the transcript"))
}

func (s *Service) play(w http.ResponseWriter, r *http.Request) {
	recording, err := s.openRecording(r.Context(), r.PathValue("id"))
	if err != nil {
		s.api.Refuse(w, r, err)
		return
	}
	defer recording.Close()
	if err := s.logReading(r.Context(), r.PathValue("id"), "Listened to the recording"); err != nil {
		s.api.Refuse(w, r, err)
		return
	}
	// Several ranges would be read by a goroutine that can outlive this handler, and no player asks for them.
	if strings.Contains(r.Header.Get("Range"), ",") {
		r.Header.Del("Range")
	}
	w.Header().Set("Content-Type", "audio/wav")
	http.ServeContent(w, r, "", time.Time{}, recording)
}

func (s *Service) openRecording(ctx context.Context, id string) (*store.Recording, error) {
	c, err := s.store.Records.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if c.Ended.IsZero() {
		return nil, huma.Error409Conflict("The recording can be played once the call has ended.")
	}
	return s.store.Recordings.Open(c.Conversation)
}
