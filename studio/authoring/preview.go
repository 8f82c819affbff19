package authoring

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gorilla/websocket"

	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/store"
	"trunkline/studio/api"
)

const (
	maxPreviews    = 64 // at once, on one node
	previewLife    = time.Hour
	socketPatience = 10 * time.Second
	maxFrame       = 128 << 10
)

// previewOpening is the first frame that a page sends. Later ones are conversation.Messages.
type previewOpening struct {
	Token    string // of a preview link
	Version  int32  // 0 for the draft
	Channel  dialog.Channel
	Language string
	Context  map[string]string
}

// previewFrame is what a page gets: ready, then replies, each turn, and at last end or error.
// A chat also gets changed when it takes up a newer draft, and unanswered for a message that a draft with problems cannot take.
type previewFrame struct {
	Type        string          `json:"type"`
	Text        string          `json:"text,omitempty"` // the agent's name, an outcome or an error
	Call        string          `json:"call,omitempty"` // the WebRTC endpoint of a voice preview
	Reply       *dialog.Reply   `json:"reply,omitempty"`
	Explanation json.RawMessage `json:"explanation,omitempty"`
}

func (s *Service) registerPreviews() {
	s.api.Handle(api.Edit, "GET /v1/agents/{id}/preview", "Try a draft or a version, over a WebSocket", s.servePreview)
	s.api.Handle(api.Anyone, "GET /v1/preview", "Try a draft by a preview link, over a WebSocket", s.servePreview)
	s.api.Handle(api.Anyone, "GET /v1/preview/{key}", "Get the ICE servers of a voice preview", s.servePreviewCall)
	s.api.Handle(api.Anyone, "POST /v1/preview/{key}", "Make the call of a voice preview", s.servePreviewCall)
}

// preview is one conversation with a draft.
type preview struct {
	*Service
	socket *websocket.Conn
	frames chan previewFrame
	shared bool   // by a link, whose holder sees only what a caller would
	token  string // that link's
	// draftOf is the agent whose draft a chat follows, if any, and source is that draft as it was last built.
	draftOf, source string
}

func (s *Service) servePreview(w http.ResponseWriter, r *http.Request) {
	socket, err := (&websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}).Upgrade(w, r, nil) // package api has checked it
	if err != nil {
		return
	}
	socket.SetReadLimit(maxFrame)
	p := &preview{Service: s, socket: socket, frames: make(chan previewFrame, 256), shared: r.PathValue("id") == ""}
	ctx, cancel := context.WithTimeout(r.Context(), previewLife)
	var writer sync.WaitGroup
	writer.Go(func() { p.write(ctx) })
	if err := p.run(ctx, r.PathValue("id")); err != nil {
		p.send(previewFrame{Type: "error", Text: s.api.Explain(ctx, err)})
	}
	cancel()
	writer.Wait()
}

// send does not block. A page that has fallen so far behind is cut off.
func (p *preview) send(frame previewFrame) {
	select {
	case p.frames <- frame:
	default:
		p.socket.Close()
	}
}

// write sends frames until ctx has ended and none is left, and then closes the socket.
func (p *preview) write(ctx context.Context) {
	defer p.socket.Close()
	for ctx.Err() == nil || len(p.frames) > 0 {
		select {
		case frame := <-p.frames:
			if p.socket.SetWriteDeadline(time.Now().Add(socketPatience)) != nil || p.socket.WriteJSON(frame) != nil {
				return
			}
		case <-ctx.Done():
		}
	}
}

func (p *preview) run(ctx context.Context, id string) error {
	var asked previewOpening
	_ = p.socket.SetReadDeadline(time.Now().Add(socketPatience))
	if p.socket.ReadJSON(&asked) != nil || !cmp.Or(asked.Channel, dialog.Web).Valid() {
		return huma.Error400BadRequest(`A preview starts with a frame such as {"channel": "web"}.`)
	}
	_ = p.socket.SetReadDeadline(time.Time{})
	if p.shared {
		p.token = asked.Token
		link, err := p.link(ctx)
		if err != nil {
			return err
		}
		id, asked.Version, asked.Context = link.Owner, 0, nil
	}
	if !p.previews.TryAcquire(1) {
		return huma.Error429TooManyRequests("Too many previews are open. Try again soon.")
	}
	defer p.previews.Release(1)
	trial, err := p.Try(ctx, id, asked.Version)
	if err != nil && p.shared {
		return huma.Error409Conflict("This agent is being worked on, and cannot be tried just now.")
	} else if err != nil {
		return err
	}
	if asked.Version == 0 && p.gateway.AgentSet().File(id) == nil {
		p.draftOf, p.source = id, string(trial.Definition.Source)
	}
	opening := conversation.Opening{Agent: id, Medium: cmp.Or(asked.Channel, dialog.Web), Language: asked.Language, Context: asked.Context}
	ready := previewFrame{Type: "ready", Text: cmp.Or(trial.Definition.DisplayName, id)}
	p.gateway.Rehearse(ctx, trial.Agents, p.explain, func(ctx context.Context, stage Stage) {
		defer context.AfterFunc(ctx, func() { p.socket.Close() })()
		if asked.Channel == dialog.Voice {
			p.call(stage, opening, ready)
		} else {
			p.send(ready)
			p.chat(ctx, stage.Chat(opening))
		}
	})
	return nil
}

func (p *preview) link(ctx context.Context) (store.Credential, error) {
	link, err := p.store.Credentials.Get(ctx, store.PreviewLink, p.token)
	if errors.Is(err, store.ErrNotFound) {
		err = huma.Error410Gone("This link has expired, or has been revoked.")
	}
	return link, err
}

// stillAllowed reports whether the link or the user's permission has not been taken away.
func (p *preview) stillAllowed(ctx context.Context) bool {
	if p.shared {
		_, err := p.link(ctx)
		return err == nil
	}
	return p.api.Recheck(ctx, api.Edit) == nil
}

func (p *preview) explain(turn store.Turn) {
	if !p.shared {
		p.send(previewFrame{Type: "turn", Explanation: turn.Explanation})
	}
}

func (p *preview) chat(ctx context.Context, chat *rehearsal.Chat) {
	defer chat.Close()
	emit := func(reply dialog.Reply) { p.send(previewFrame{Type: "reply", Reply: &reply}) }
	chat.Start(ctx, emit)
	for chat.Outcome() == "" {
		var message conversation.Message
		if p.socket.ReadJSON(&message) != nil || !p.stillAllowed(ctx) {
			return
		}
		if err := p.followDraft(ctx, chat); err != nil && !p.shared {
			p.send(previewFrame{Type: "unanswered", Text: p.api.Explain(ctx, err)})
			continue
		}
		chat.Send(ctx, message, emit)
	}
	p.send(previewFrame{Type: "end", Text: string(chat.Outcome())})
}

// followDraft gives a chat the draft that has been saved since its last turn.
func (p *preview) followDraft(ctx context.Context, chat *rehearsal.Chat) error {
	if p.draftOf == "" {
		return nil
	}
	agent, err := p.store.Agents.Get(ctx, p.draftOf)
	if err != nil || agent.Draft == p.source {
		return err
	}
	trial, err := p.try(ctx, agent, 0)
	if err != nil {
		return err
	}
	p.source = agent.Draft
	chat.Recast(trial.Agents)
	p.send(previewFrame{Type: "changed"})
	return nil
}

// call offers an endpoint for as long as the socket is open. Its key is all that guards it.
func (p *preview) call(stage Stage, opening conversation.Opening, ready previewFrame) {
	key := rand.Text()
	p.calls.Store(key, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { stage.Call(w, r, opening) }))
	defer p.calls.Delete(key)
	ready.Call = "/v1/preview/" + key
	p.send(ready)
	_, _, _ = p.socket.ReadMessage() // the page sends nothing more
}

func (s *Service) servePreviewCall(w http.ResponseWriter, r *http.Request) {
	if call, ok := s.calls.Load(r.PathValue("key")); ok {
		call.(http.HandlerFunc)(w, r)
	} else {
		s.api.Refuse(w, r, store.ErrNotFound)
	}
}
