package dialog

import (
	"context"
	"slices"
)

// A Texter sends a text message to the caller's own number. Its error is shown in the turn's record, so it names no number.
type Texter func(ctx context.Context, words string) error

type texterKey struct{}

// WithTexter returns a context for a turn whose text messages go to send.
// In a turn that has none, such as an author's rehearsal, texting succeeds and sends nothing.
func WithTexter(ctx context.Context, send Texter) context.Context {
	return context.WithValue(ctx, texterKey{}, send)
}

// SendText texts the caller. The turn must have been committed.
func SendText(ctx context.Context, words string) error {
	if send, ok := ctx.Value(texterKey{}).(Texter); ok {
		return send(context.WithoutCancel(ctx), words)
	}
	return nil
}

// Written returns a response as one text message, whatever the conversation's channel.
// Secure values and card numbers are left out, since a phone shows its messages to whoever holds it.
func (s *Speaker) Written(name string, response Response, values Values) string {
	channel := s.state.Channel
	s.state.Channel = SMS
	defer func() { s.state.Channel = channel }()
	var parts []string
	for _, reply := range s.Render(name, response, values) {
		parts = append(parts, withoutCardParts(reply, s.card, s.profile.Catalog).record(s.profile.Catalog).PlainText())
	}
	return join("\n", parts...)
}

// Split returns a reply as texts that are each short enough for the channel.
func (c Channel) Split(r Reply) []Reply {
	limit, _ := limitsOf(c, TextReply)
	return split(r, limit.text)
}

// welcomes reports whether the author has written a welcome for a channel in particular.
func (p *Profile) welcomes(channel Channel) bool {
	names := func(v Version) bool { return slices.Contains(v.Channel, channel) }
	return slices.ContainsFunc(p.Welcome, names) || slices.ContainsFunc(p.Responses[WelcomeResponse], names)
}
