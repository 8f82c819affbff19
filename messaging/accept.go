package messaging

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"trunkline/dialog"
	"trunkline/internal/wake"
	"trunkline/store"
)

// The channels, and the parts of a reply that they send. A channel does not import package dialog.
const (
	SMS      = dialog.SMS
	WhatsApp = dialog.WhatsApp
	Email    = dialog.Email

	TextReply, ButtonsReply, ListReply            = dialog.TextReply, dialog.ButtonsReply, dialog.ListReply
	ImageReply, VideoReply, AudioReply, FileReply = dialog.ImageReply, dialog.VideoReply, dialog.AudioReply, dialog.FileReply

	// MaxText is the most characters of a message that an agent reads.
	MaxText = dialog.MaxInput
)

// Incoming is a message from a caller, or with Receipt a network's word about a reply. Its JSON is a stored format.
type Incoming struct {
	// ID is the same each time that the network gives the message. Only a hash of it is stored.
	ID string `json:"-"`
	// Caller is the sender's number or address, which gets the replies. Alias is another name for them, which may outlast it.
	Caller string
	Alias  string `json:",omitempty"`
	// Sent is when they wrote it, if the network says.
	Sent time.Time `json:",omitzero"`

	Subject string `json:",omitempty"`
	Text    string `json:",omitempty"`
	Payload string `json:",omitempty"` // of a chosen button
	Files   []File `json:",omitempty"`
	// Omitted says, for each part that the channel cannot take in, why.
	Omitted []string `json:",omitempty"`
	// Keyword is set if the network has acted on the message and answered it itself.
	Keyword Keyword `json:",omitempty"`

	// Context is start context, and Details go into the chat's route.
	Context map[string]string `json:",omitempty"`
	Details map[string]string `json:",omitempty"`
	// Threading is nil for a message that belongs to its sender's open chat.
	Threading *Threading `json:",omitempty"`
	// Quotas are further limits on automatic answers.
	Quotas []store.Quota `json:",omitempty"`

	Receipt *Receipt `json:",omitempty"`
}

// File is a part of a message. It has its Content, or else a Source for the line's Fetcher.
type File struct {
	Name    string
	Source  string `json:",omitempty"`
	Content []byte `json:",omitempty"`
}

// Threading finds the chat of a message whose sender's address proves nothing.
type Threading struct {
	// Proofs are names that only somebody who got the chat's replies can know.
	Proofs []string
	// Guesses are names that others may know. They count until a message has come with a proof.
	Guesses []string
	// Names lead later messages to the chat.
	Names []string
}

// Receipt says that a reply was not delivered.
type Receipt struct {
	// Conversation is the chat's id. If it is empty, Thread leads to it.
	Conversation, Thread string
	Seq                  int
	Refusal              Refusal
}

// envelope is an Incoming in the outbox. Erasure reads Caller and Conversation under "data", as it does in a webhook.
type envelope struct {
	Data struct {
		Incoming
		Conversation string // the subject of the delivery's id
	} `json:"data"`
}

// Accept stores messages, and returns once they are committed. Those that have come before are dropped.
func (s *Service) Accept(line *Line, messages ...Incoming) error {
	defer wake.Up(s.waker(line.incoming()))
	var stores errgroup.Group
	stores.SetLimit(256) // they share commits
	for i, in := range messages {
		d := line.delivery(in, time.Now().Add(time.Duration(i)*time.Microsecond))
		stores.Go(func() error {
			switch err := s.Store.Outbox.AddNow(d); {
			case errors.Is(err, store.ErrConflict):
				s.Count(line, Repeated)
			case err != nil:
				return err
			case in.Receipt == nil:
				s.Count(line, Received)
			}
			return nil
		})
	}
	return stores.Wait()
}

func (l *Line) delivery(in Incoming, now time.Time) store.Delivery {
	// A network's id may hold the sender's number, and the outbox remembers its ids after an erasure.
	sum := sha256.Sum256([]byte(in.ID))
	if in.Sent.IsZero() || in.Sent.After(now) {
		in.Sent = now
	}
	var e envelope
	e.Data.Incoming, e.Data.Conversation = in, base64.RawURLEncoding.EncodeToString(sum[:18])
	body, _ := json.Marshal(e) // plain data cannot fail
	d := store.Delivery{Endpoint: l.incoming(), ID: "message_" + e.Data.Conversation, Created: now, Body: body}
	if in.Receipt == nil {
		d.Lane, d.Place, d.Delay = in.names()[0], place(in.Sent, now), l.Settle
	}
	return d
}

// place orders messages by the second in which they were sent, which is all that a network tells, and then by their arrival.
func place(sent, arrived time.Time) int64 {
	const perSecond = 1_000_000_000
	return sent.Unix()*perSecond + min(arrived.Sub(sent.Truncate(time.Second)).Microseconds(), perSecond-1)
}

// names returns what the sender is known by, the most lasting first.
func (in Incoming) names() []string {
	if in.Alias == "" || in.Alias == in.Caller {
		return []string{in.Caller}
	}
	return []string{in.Alias, in.Caller}
}
