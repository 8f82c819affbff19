package chat

import (
	"errors"
	"net/http"

	"trunkline/conversation/attachment"
	"trunkline/conversation/chat"
	"trunkline/conversation/command"
	"trunkline/internal/refusal"
	"trunkline/store"
	"trunkline/web/access"
)

// The paths of ServeUpload and ServeDownload.
const (
	UploadPath   = "/v1/agents/{id}/attachments"
	DownloadPath = "/v1/agents/{id}/attachments/{file}"
)

// ServeUpload adds the request's body to a chat, as a file from its caller.
func (s *Server) ServeUpload(w http.ResponseWriter, visit access.Visit) {
	if err := s.upload(visit); err != nil {
		writeProblem(w, err)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *Server) upload(visit access.Visit) error {
	id, err := s.chatOf(visit)
	if err != nil {
		return err
	}
	r := visit.Request
	cmd := command.Command{Verb: command.CallerAttach, ID: id, MessageID: r.URL.Query().Get("id")}
	if len(cmd.MessageID) > maxID {
		return refusal.New(refusal.Malformed, "the id is too long: the limit is %d bytes", maxID)
	}
	err = s.node.Attach(r.Context(), cmd, visit.Visitor(""), attachment.InRequest(r))
	if errors.Is(err, refusal.NotYours) {
		return refusal.New(refusal.NotYours, "a file can be sent only while the chat is in a queue or with an operator")
	}
	return err
}

// ServeDownload gives a chat's caller one of its files.
func (s *Server) ServeDownload(w http.ResponseWriter, visit access.Visit) {
	err := s.download(w, visit)
	if errors.Is(err, store.ErrNotFound) {
		err = refusal.NotFound
	}
	if err != nil {
		writeProblem(w, err)
	}
}

func (s *Server) download(w http.ResponseWriter, visit access.Visit) error {
	id, err := s.chatOf(visit)
	if err != nil {
		return err
	}
	r, db := visit.Request, s.node.Services.Store
	if _, err := db.Chats.Node(r.Context(), id); err != nil { // the key is good only while the chat can be resumed
		return err
	}
	return attachment.Serve(w, r, db.Attachments, id, r.PathValue("file"))
}

// chatOf returns the id of the chat whose key a request carries. That is in a header, so that no link to a file opens it.
func (s *Server) chatOf(visit access.Visit) (string, error) {
	entry := chat.Entry{Resume: visit.Request.Header.Get(access.ResumeHeader)}
	entry.Agent = visit.Agent
	return s.node.Chats.Resolve(visit.Host, entry)
}
