package cluster

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"trunkline/conversation/command"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// A request goes to another node as an encrypted payload in the database, with a notice that all nodes hear.
// The node that has the conversation takes the payload, and leaves its answer under answerID.

const (
	// pickUpTime is how long a node has to take a request for one of its conversations.
	pickUpTime = 2 * time.Second
	maxID      = 100 // bytes of a conversation's id that a notice will carry
)

var errNotTaken = errors.New("no other node has the conversation")

func answerID(request string) string { return request + "!" }

// relayedAnswer is a response or an error, as it travels.
type relayedAnswer struct {
	response
	Fault   string         // the text of any error
	Refusal *refusal.Error // set as well if the error is one
}

func (a relayedAnswer) err() error {
	switch {
	case a.Refusal != nil:
		return a.Refusal
	case a.Fault != "":
		return fmt.Errorf("on another node: %s", a.Fault)
	default:
		return nil
	}
}

// relay offers a request to the other nodes, and waits for the answer. It returns errNotTaken if none takes it.
func (n *Node) relay(ctx context.Context, r request) (response, error) {
	if len(r.ID) > maxID || strings.ContainsAny(r.ID, " \x00") {
		return response{}, errNotTaken
	}
	notices, id, answered := n.store.Notices, rand.Text(), make(chan struct{}, 1)
	stop := n.Services.Watchers.Watch(answerID(id), answered)
	defer stop()
	content, _ := json.Marshal(r) // plain data cannot fail
	if err := notices.SendPayload(ctx, id, content, notice{requested, r.ID, id}.String()); err != nil {
		return response{}, err
	}
	for {
		select {
		case <-answered:
		case <-time.After(pickUpTime):
			if _, err := notices.TakePayload(ctx, id); err == nil {
				return response{}, errNotTaken
			}
		}
		content, err := notices.TakePayload(ctx, answerID(id))
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		var answer relayedAnswer
		if err == nil {
			err = json.Unmarshal(content, &answer)
		}
		if err != nil {
			return response{}, err
		}
		return answer.response, answer.err()
	}
}

// answerRelayed carries out another node's request, unless that node has withdrawn it.
func (n *Node) answerRelayed(local handler, id string) {
	ctx, cancel := context.WithTimeout(context.Background(), command.Timeout)
	defer cancel()
	var r request
	content, err := n.store.Notices.TakePayload(ctx, id)
	if err != nil || json.Unmarshal(content, &r) != nil {
		return
	}
	var answer relayedAnswer
	answer.response, err = local(ctx, r)
	if err != nil {
		answer = relayedAnswer{Fault: err.Error(), Refusal: refusal.Of(err)}
	}
	content, _ = json.Marshal(answer) // plain data cannot fail
	if err := n.store.Notices.SendPayload(ctx, answerID(id), content, notice{kind: changed, subject: answerID(id)}.String()); err != nil {
		n.log.Warn("another gateway could not be answered", "conversation", r.ID, "error", err)
	}
}
