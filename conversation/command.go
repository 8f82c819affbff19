package conversation

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"trunkline/store"
)

const (
	// pickUpTime is how long a gateway has to take a command for one of its conversations.
	pickUpTime = 2 * time.Second
	// commandTime bounds a command from another gateway. The longest is a connector's wait for frames.
	commandTime = time.Minute
	maxMoves    = 3
)

// errMoved says that a conversation left its owner before a command took effect.
var errMoved = errors.New("the conversation is moving between gateways; try again")

type verb string

const (
	inspect  verb = "inspect"
	takeOver verb = "take_over"
	write    verb = "write"
	typing   verb = "typing"
	hold     verb = "hold"
	transfer verb = "transfer"
	end      verb = "end"
	approve  verb = "approve"
	talkIn   verb = "talk"
	listenIn verb = "listen"
	chatTurn verb = "turn"
	giveUp   verb = "give_up" // a callback that was not answered
)

// command is a request to a conversation, wherever it runs.
type command struct {
	Verb  verb
	ID    string
	Who   Person
	Text  string // to write, or a browser's offer
	After int    // the last line that is known
	Held  bool
	To    Destination
	Turn  *TurnRequest
}

type answer struct {
	Detail *Detail
	Turn   *TurnResult
	Status int    // of the answer to a browser's offer
	Body   []byte // the same
	Fault  string // set only between gateways
}

func invalid(why string) error { return fmt.Errorf("%w: %s", ErrInvalid, why) }

// send has a conversation's owner carry out a command. A chat that has no owner gets one here.
func (sb *Switchboard) send(ctx context.Context, c command) (a answer, err error) {
	for range maxMoves {
		if a, err = sb.deliver(ctx, c); !errors.Is(err, errMoved) {
			break
		}
	}
	return a, err
}

func (sb *Switchboard) deliver(ctx context.Context, c command) (answer, error) {
	if o := sb.owner(c.ID); o != nil {
		return o.obey(ctx, c)
	}
	node, err := sb.Store.Chats.Node(ctx, c.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return answer{}, err
	}
	// What is not a chat may be a call elsewhere.
	if sb.Store.Nodes.Clustered() && (err != nil || node != 0 && node != sb.Node) {
		if a, taken, err := sb.relay(ctx, c); taken || err != nil {
			return a, err
		}
	}
	s, err := sb.load(ctx, c.ID, claimed)
	if err != nil {
		return answer{}, err
	}
	return s.obey(ctx, c)
}

// The notices between gateways. Each is a kind, a subject and a value.
const (
	asked   = "asked"   // a conversation, and the parcel that has a command for it
	woken   = "woken"   // a conversation that has changed, or a parcel that has an answer
	claimed = "claimed" // a chat, and the epoch at which another gateway took it
	resumed = "resumed" // the same, for a caller who has connected there
)

// relay offers a command to the other gateways, and waits for the answer if one of them takes it.
func (sb *Switchboard) relay(ctx context.Context, c command) (a answer, taken bool, err error) {
	if len(c.ID) > 100 || strings.ContainsAny(c.ID, " \x00") {
		return a, false, nil
	}
	ctx, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	parcel, answered := rand.Text(), make(chan struct{}, 1)
	defer sb.watch(parcel+"!", answered)()
	content, _ := json.Marshal(c) // plain data cannot fail
	if err := sb.Store.Notices.SendPayload(ctx, parcel, content, asked+" "+c.ID+" "+parcel); err != nil {
		return a, false, err
	}
	for {
		select {
		case <-answered:
		case <-time.After(pickUpTime):
			if _, err := sb.Store.Notices.TakePayload(ctx, parcel); err == nil {
				return a, false, nil
			}
		}
		if content, err = sb.Store.Notices.TakePayload(ctx, parcel+"!"); err == nil {
			err = json.Unmarshal(content, &a)
			return a, true, errors.Join(err, faultOf(a.Fault))
		} else if !errors.Is(err, store.ErrNotFound) {
			return a, true, err
		}
	}
}

// faultOf makes an error again of its text.
func faultOf(text string) error {
	if text == "" {
		return nil
	}
	for _, known := range []error{ErrNotFound, ErrNotYours, ErrInvalid, errMoved} {
		if rest, ok := strings.CutPrefix(text, known.Error()); ok {
			return fmt.Errorf("%w%s", known, rest)
		}
	}
	return errors.New(text)
}

// listen acts on the other gateways' notices.
func (sb *Switchboard) listen(ctx context.Context) {
	for {
		_ = sb.Store.Notices.Listen(ctx, sb.hear) // the store reports that the database is away
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return
		}
	}
}

func (sb *Switchboard) hear(notice string) {
	kind, rest, _ := strings.Cut(notice, " ")
	subject, value, _ := strings.Cut(rest, " ")
	switch o := sb.owner(subject); kind {
	case "", store.BoardChanged:
		sb.queues.Refresh()
	case woken:
		sb.wake(subject)
	case asked:
		if o != nil {
			sb.tasks.Go(func() { sb.answerParcel(o, value) })
		}
	case claimed, resumed:
		if s, ok := o.(*session); ok {
			epoch, _ := strconv.ParseInt(value, 10, 64)
			s.post(func() { s.yield(epoch, kind == resumed) })
		}
	}
}

func (sb *Switchboard) answerParcel(o owner, parcel string) {
	ctx, cancel := context.WithTimeout(context.Background(), commandTime)
	defer cancel()
	var c command
	content, err := sb.Store.Notices.TakePayload(ctx, parcel)
	if err != nil || json.Unmarshal(content, &c) != nil {
		return
	}
	a, err := o.obey(ctx, c)
	if err != nil {
		a = answer{Fault: err.Error()}
	}
	content, _ = json.Marshal(a)
	if err := sb.Store.Notices.SendPayload(ctx, parcel+"!", content, woken+" "+parcel+"!"); err != nil {
		sb.Log.Warn("another gateway could not be answered", "conversation", c.ID, "error", err)
	}
}
