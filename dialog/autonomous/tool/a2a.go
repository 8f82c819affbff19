package tool

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"

	"trunkline/dialog/action"
)

// a2aTool sends a message to a remote agent. Its Session is the remote
// context's id and, while a task waits for an answer, a line with that task's.
type a2aTool struct {
	origin  *origin
	timeout time.Duration
	client  atomic.Pointer[a2aclient.Client]
}

func (t *a2aTool) connect(ctx context.Context) (*a2aclient.Client, error) {
	if client := t.client.Load(); client != nil {
		return client, nil
	}
	web := &http.Client{Transport: t.origin}
	resolver := agentcard.Resolver{Client: web, CardParser: parseCard}
	card, err := resolver.Resolve(ctx, t.origin.address.String())
	if err != nil {
		return nil, err
	}
	client, err := a2aclient.NewFromCard(ctx, card, a2aclient.WithDefaultsDisabled(),
		a2aclient.WithJSONRPCTransport(web), a2aclient.WithRESTTransport(web),
		a2av0.WithJSONRPCTransport(a2av0.JSONRPCTransportConfig{Client: web}), a2av0.WithRESTTransport(a2av0.RESTTransportConfig{Client: web}))
	if err == nil {
		t.client.Store(client)
	}
	return client, err
}

// parseCard reads a card of A2A 1.0, or one of 0.3, which has a url in place of supportedInterfaces.
func parseCard(body []byte) (*a2a.AgentCard, error) {
	if card, err := agentcard.DefaultCardParser(body); err == nil && len(card.SupportedInterfaces) > 0 {
		return card, nil
	}
	card, err := a2av0.NewAgentCardParser()(body)
	if err != nil {
		return nil, err
	}
	var old struct{ URL, PreferredTransport string }
	if json.Unmarshal(body, &old) == nil && old.URL != "" && old.PreferredTransport == "" { // JSON-RPC is the default, which the parser leaves out
		card.SupportedInterfaces = append(card.SupportedInterfaces, &a2a.AgentInterface{URL: old.URL, ProtocolBinding: a2a.TransportProtocolJSONRPC, ProtocolVersion: a2av0.Version})
	}
	return card, nil
}

func (t *a2aTool) run(ctx context.Context, call Call) (Outcome, error) {
	ctx, cancel, err := commit(ctx, call, t.timeout)
	if err != nil {
		return Outcome{}, err
	}
	defer cancel()
	client, err := t.connect(ctx)
	if err != nil {
		return Outcome{}, remoteFailure(err)
	}
	answer, err := client.SendMessage(ctx, &a2a.SendMessageRequest{Message: a2aMessage(call)})
	if err != nil {
		return Outcome{}, remoteFailure(err)
	}
	if task, ok := answer.(*a2a.Task); ok {
		return taskOutcome(task)
	}
	message := answer.(*a2a.Message) // the only other kind of result
	return Outcome{Fields: map[string]any{"reply": textOf(message.Parts)}, Session: message.ContextID}, nil
}

// a2aMessage sends a lone input named message as text, and any other inputs as data.
func a2aMessage(call Call) *a2a.Message {
	part := a2a.NewDataPart(call.Inputs)
	if text, ok := call.Inputs["message"].(string); ok && len(call.Inputs) == 1 {
		part = a2a.NewTextPart(text)
	}
	message := a2a.NewMessage(a2a.MessageRoleUser, part)
	contextID, taskID, _ := strings.Cut(call.Session, "\n")
	message.ContextID, message.TaskID = contextID, a2a.TaskID(taskID)
	return message
}

func taskOutcome(task *a2a.Task) (Outcome, error) {
	var parts a2a.ContentParts
	for _, artifact := range task.Artifacts {
		if artifact != nil {
			parts = append(parts, artifact.Parts...)
		}
	}
	if task.Status.Message != nil {
		parts = append(parts, task.Status.Message.Parts...)
	}
	state := task.Status.State
	outcome := Outcome{Fields: map[string]any{"reply": textOf(parts), "finished": state == a2a.TaskStateCompleted}, Session: task.ContextID}
	switch {
	case !state.Terminal():
		outcome.Session += "\n" + string(task.ID)
	case state != a2a.TaskStateCompleted:
		return outcome, &Refusal{"the remote agent did not complete the task. " + textOf(parts)}
	}
	return outcome, nil
}

func textOf(parts a2a.ContentParts) string {
	var texts []string
	for _, part := range parts {
		if part != nil {
			texts = append(texts, part.Text()+action.Text(part.Data()))
		}
	}
	return strings.Join(texts, "\n")
}

func (t *a2aTool) Close() error {
	t.origin.transport.CloseIdleConnections()
	return nil
}
