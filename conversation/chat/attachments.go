package chat

import (
	"context"
	"sync/atomic"

	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// attachOnce adds a stored file to the chat, unless the command repeats one whose answer was lost.
func (c *Chat) attachOnce(ctx context.Context, cmd command.Command) (command.Result, error) {
	var repeated atomic.Bool // the owner may still be at work when ctx ends
	id := cmd.MessageID
	if id != "" && cmd.Verb == command.Attach {
		id = cmd.Who.ID + "/" + id
	}
	err := c.do(ctx, func(*waiter) error {
		if _, seen := c.history.seen(id); seen {
			repeated.Store(true)
			return nil
		}
		if c.conv.Outcome != "" {
			return refusal.NotFound
		}
		c.addFile(cmd)
		if id != "" {
			c.history.mark(mark{Seq: c.history.Seq, ID: id})
		}
		return nil
	})
	return command.Result{Repeated: repeated.Load()}, err
}

// addFile tells both sides of a file. The caller is told of their own too, since they did not send it over the chat's socket.
func (c *Chat) addFile(cmd command.Command) {
	if cmd.Verb == command.Attach {
		c.keepFile(live.Operator, &Frame{Operator: c.conv.Record.Operator}, *cmd.Attachment)
	} else {
		c.keepFile(live.Caller, &Frame{ID: cmd.MessageID}, *cmd.Attachment)
	}
}

func (c *Chat) keepFile(from live.Speaker, frame *Frame, file store.Attachment) {
	frame.Reply, frame.Attachment = dialog.Reply{Type: attachmentFrame, Text: file.Name}, &file
	c.tell(from, frame)
	c.conv.KeepFile(from, frame.Operator, file)
}
