package simulation

import (
	"context"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
)

// Medium holds one conversation with a host's agent, in which talk is the caller. The agent's turns run in ctx.
// It returns talk's error or its own, once the conversation has ended.
type Medium func(ctx context.Context, host *conversation.Host, opening conversation.Opening, talk func(Line) error) error

// Line is a caller's end of a conversation.
type Line interface {
	// Listen returns what the agent has said since the last move, or false if the agent has left.
	Listen(ctx context.Context) (words string, open bool)
	// Make returns once the move has been made.
	Make(ctx context.Context, move Move) error
}

// inText returns the Medium of conversations that are written, whatever their channel, and that take place at one moment.
func inText(now time.Time) Medium {
	return func(ctx context.Context, host *conversation.Host, opening conversation.Opening, talk func(Line) error) error {
		line := &textLine{chat: rehearsal.Open(host, opening), now: now}
		defer line.chat.Close()
		_ = line.Make(ctx, Move{Kind: dialog.Start})
		return talk(line)
	}
}

type textLine struct {
	chat    *rehearsal.Chat
	now     time.Time
	replies []dialog.Reply
}

func (l *textLine) Listen(context.Context) (string, bool) { return shown(l.replies), !l.chat.Over() }

func (l *textLine) Make(ctx context.Context, move Move) error {
	l.replies = nil
	input := dialog.Input{Kind: move.Kind, Text: move.Text, Now: l.now}
	_, _ = l.chat.Play(ctx, input, func(reply dialog.Reply) { l.replies = append(l.replies, reply) }) // the host's Watch sees a fault
	return ctx.Err()
}

// shown returns replies with their choices, cards and links.
func shown(replies []dialog.Reply) string {
	written := make([]dialog.Reply, len(replies))
	for i, reply := range replies {
		written[i] = reply
		if reply.Type != dialog.TextReply && !reply.Continues {
			written[i].Text = reply.PlainText()
		}
	}
	return strings.TrimSpace(dialog.Transcript(written))
}
