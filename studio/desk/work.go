package desk

import (
	"context"
	"errors"
	"net/http"

	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/desk"
	"trunkline/queue"
	"trunkline/studio/api"
)

const (
	oneConversation = "/v1/desk/conversations/{id}"
	tookOverSummary = "Took the conversation over"
)

// PresenceChoice says whether an operator takes new conversations.
type PresenceChoice struct {
	Presence queue.Presence `json:"presence" enum:"available,away"`
}

// OperatorMessage is what an operator writes to a caller.
type OperatorMessage struct {
	Text string `json:"text" minLength:"1" maxLength:"16000" doc:"Only an email or a letter may have more than 2,000 characters."`
	ID   string `json:"id,omitempty" maxLength:"64" doc:"Your own name for the message. One that is repeated with the same id is sent once."`
}

// HoldChoice says whether a caller hears music in place of the operator.
type HoldChoice struct {
	Held bool `json:"held"`
}

// Destinations are where a conversation can be sent.
type Destinations struct {
	queue.Figures
	Targets []string `json:"targets" doc:"The deployment's transfer targets, for calls."`
}

// registerWork adds what an operator does with their own conversations.
func (s *service) registerWork() {
	s.api.Handle(api.Operate, "GET /v1/desk", "Be at the desk: a WebSocket of one's offers and conversations", s.watch)
	api.Register(s.api, api.Operate, "PUT /v1/desk/presence", "Become available or away", s.setOwnPresence)
	api.Register(s.api, api.Operate, "GET /v1/desk/destinations", "List where a conversation can be sent", s.destinations)

	s.registerAttachments()
	s.registerCommand("accept", "Accept an offer", s.desk.Accept)
	s.registerCommand("decline", "Decline an offer", s.desk.Decline)
	s.registerCommand("typing", "Tell a chat's caller that one is writing", s.desk.Typing)
	s.registerCommand("end", "End a conversation", s.desk.End)
	s.registerCommand("take-over", "Take a conversation over", s.takeOver)
	s.registerCommand("approve", "Run an email's plan", s.approve)
	api.Register(s.api, api.Operate, "POST "+oneConversation+"/messages", "Write in a chat, taking it over if nobody has it", s.write)
	api.Register(s.api, api.Operate, "PUT "+oneConversation+"/hold", "Hold or resume a call", s.hold)
	api.Register(s.api, api.Operate, "POST "+oneConversation+"/transfer", "Send a conversation on", s.transfer)
	for _, method := range []string{"GET ", "POST "} {
		s.api.Handle(api.Operate, method+oneConversation+"/talk", "Join one's call, as /v1/call.js does", s.talk)
	}
}

// registerCommand adds an operation that needs only a conversation.
func (s *service) registerCommand(name, summary string, do func(context.Context, command.Person, string) error) {
	api.Register(s.api, api.Operate, "POST "+oneConversation+"/"+name, summary, func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, do(ctx, person(ctx), in.ID)
	})
}

func (s *service) watch(w http.ResponseWriter, r *http.Request) {
	s.stream(w, r, api.Operate, func(ctx context.Context, send func(any) error) error {
		return s.desk.Watch(ctx, person(ctx), func(event desk.Event) error { return send(event) })
	})
}

func (s *service) setOwnPresence(ctx context.Context, in *struct{ Body PresenceChoice }) (*struct{}, error) {
	return nil, s.desk.SetPresence(ctx, person(ctx), in.Body.Presence)
}

func (s *service) destinations(context.Context, *struct{}) (*api.Out[Destinations], error) {
	figures := s.desk.Figures()
	for i := range figures.Operators {
		figures.Operators[i].Phone = "" // it may be a colleague's own number
	}
	return api.Reply(Destinations{Figures: figures, Targets: append([]string{}, s.desk.Targets()...)}, nil)
}

func (s *service) takeOver(ctx context.Context, who command.Person, id string) error {
	return s.logged(ctx, s.desk.TakeOver(ctx, who, id), "conversation", id, tookOverSummary)
}

func (s *service) approve(ctx context.Context, who command.Person, id string) error {
	return s.logged(ctx, s.desk.Approve(ctx, who, id), "conversation", id, "Approved the plan")
}

func (s *service) write(ctx context.Context, in *struct {
	api.ByID
	Body OperatorMessage
}) (*struct{}, error) {
	// The message goes out even if the connection drops, so the change log must hear of it too.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), command.Timeout)
	defer cancel()
	tookOver, err := s.desk.Write(ctx, person(ctx), in.ID, in.Body.ID, in.Body.Text)
	if tookOver {
		err = errors.Join(err, s.api.Record(ctx, "conversation", in.ID, tookOverSummary))
	}
	return nil, err
}

func (s *service) hold(ctx context.Context, in *struct {
	api.ByID
	Body HoldChoice
}) (*struct{}, error) {
	return nil, s.desk.Hold(ctx, person(ctx), in.ID, in.Body.Held)
}

func (s *service) transfer(ctx context.Context, in *struct {
	api.ByID
	Body command.Destination
}) (*struct{}, error) {
	return nil, s.desk.Transfer(ctx, person(ctx), in.ID, in.Body)
}

func (s *service) talk(w http.ResponseWriter, r *http.Request) {
	s.signal(w, r, func(offer phone.Description) (phone.Description, error) {
		return s.desk.Talk(r.Context(), person(r.Context()), r.PathValue("id"), offer)
	})
}
