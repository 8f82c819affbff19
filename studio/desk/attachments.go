package desk

import (
	"context"
	"net/http"

	"trunkline/conversation/attachment"
	"trunkline/internal/refusal"
	"trunkline/studio/api"
)

const maxMessageID = 64 // bytes

func (s *service) registerAttachments() {
	s.api.Handle(api.Operate, "POST "+oneConversation+"/attachments", "Send the body as a file in one's chat; the query gives its name, and an id for retries", s.attach)
	s.api.Handle(api.Operate, "GET "+oneConversation+"/attachments/{file}", "Get a file of one's own chat, or of any whose transcript one may read", s.openAttachment)
}

func (s *service) attach(w http.ResponseWriter, r *http.Request) {
	ctx, messageID := r.Context(), r.URL.Query().Get("id")
	if len(messageID) > maxMessageID {
		s.api.Refuse(w, r, refusal.New(refusal.Malformed, "the id is too long: the limit is %d bytes", maxMessageID))
		return
	}
	if err := s.desk.Attach(ctx, person(ctx), r.PathValue("id"), messageID, attachment.InRequest(r)); err != nil {
		s.api.Refuse(w, r, err)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *service) openAttachment(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	err := s.mayOpen(r.Context(), id)
	if err == nil {
		err = attachment.Serve(w, r, s.api.Store.Attachments, id, r.PathValue("file"))
	}
	if err != nil {
		s.api.Refuse(w, r, err)
	}
}

// mayOpen passes a chat's own operator, and logs anyone else who may follow it.
func (s *service) mayOpen(ctx context.Context, id string) error {
	switch {
	case s.desk.Has(person(ctx), id):
		return nil
	case api.Can(ctx, api.View|api.Transcripts), api.Can(ctx, mayFollow) && s.desk.MayFollow(ctx, person(ctx), id):
		return s.api.Record(ctx, "reading", id, "Opened an attachment")
	default:
		return refusal.NotYours
	}
}
