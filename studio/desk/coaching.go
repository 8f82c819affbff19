package desk

import (
	"context"
	"net/http"

	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/desk"
	"trunkline/studio/api"
)

// WhisperMessage is what a supervisor writes to the operator of a chat.
type WhisperMessage struct {
	Text string `json:"text" minLength:"1" maxLength:"2000"`
}

// registerCoaching adds the help that an operator gets in a conversation: from the agent's documents, and from a supervisor.
func (s *service) registerCoaching() {
	api.Register(s.api, api.Operate, "GET "+oneConversation+"/suggestions", "Find passages of the agent's documents for one's conversation", s.suggest)
	api.Register(s.api, mayListen, "POST "+oneConversation+"/whispers", "Write to a chat's operator, unseen by the caller", s.writeWhisper)
	for _, method := range []string{"GET ", "POST "} {
		s.api.Handle(mayListen, method+oneConversation+"/whisper", "Speak to a call's operator alone, as /v1/call.js does", s.speak(s.desk.Whisper, "Whispered to the operator"))
		s.api.Handle(mayListen, method+oneConversation+"/join", "Speak to a call's operator and caller, as /v1/call.js does", s.speak(s.desk.Join, "Joined the call"))
	}
}

func (s *service) suggest(ctx context.Context, in *struct {
	api.ByID
	Question string `query:"question" maxLength:"500" doc:"What to look for. By default it is what the caller said last."`
}) (*api.Out[desk.Suggestions], error) {
	suggestions, err := s.desk.Suggest(ctx, person(ctx), in.ID, in.Question)
	return api.Reply(suggestions, err)
}

func (s *service) writeWhisper(ctx context.Context, in *struct {
	api.ByID
	Body WhisperMessage
}) (*struct{}, error) {
	return nil, s.logged(ctx, s.desk.WriteWhisper(ctx, person(ctx), in.ID, in.Body.Text), "conversation", in.ID, "Whispered to the operator")
}

// speak returns the handler that brings a supervisor's browser into a call. The browser gets its answer only once that is in the change log.
func (s *service) speak(enter func(context.Context, command.Person, string, phone.Description) (phone.Description, error), summary string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, id := r.Context(), r.PathValue("id")
		s.signal(w, r, func(offer phone.Description) (phone.Description, error) {
			answer, err := enter(ctx, person(ctx), id, offer)
			if err != nil {
				return answer, err
			}
			return answer, s.api.Record(ctx, "conversation", id, summary)
		})
	}
}
