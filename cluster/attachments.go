package cluster

import (
	"context"
	"errors"
	"time"

	"trunkline/conversation/attachment"
	"trunkline/conversation/command"
	"trunkline/conversation/limits"
	"trunkline/conversation/live"
	"trunkline/dialog/entity"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// maxFilesADay is how many files one anonymous address may try to send in a day, in all its chats.
const maxFilesADay = 100

// Attach stores a file, and has its chat carry out cmd with it, whose Verb is command.CallerAttach or command.Attach.
// Only the file's description travels between nodes. visitor is whom limits are counted for.
func (n *Node) Attach(ctx context.Context, cmd command.Command, visitor limits.Visitor, in attachment.Incoming) error {
	if err := cmd.Authorise(ctx, n.Services.Queues, false); err != nil {
		return err
	}
	if err := n.countFile(ctx, visitor); err != nil {
		return err
	}
	sender := live.Operator
	if cmd.Verb == command.CallerAttach {
		sender = live.Caller
	}
	in.Name = entity.RedactCards(in.Name, n.Host().Catalog)
	file, err := attachment.Keep(ctx, n.store.Attachments, cmd.ID, string(sender), in)
	if err != nil {
		return err
	}
	cmd.Attachment = &file
	result, err := n.Send(ctx, cmd)
	// After any other error the chat may have the file, so it stays until the conversation is deleted.
	if result.Repeated || errors.Is(err, refusal.NotFound) || errors.Is(err, refusal.NotYours) || errors.Is(err, refusal.Invalid) {
		return errors.Join(err, n.store.Attachments.Delete(cmd.ID, file.ID))
	}
	return err
}

func (n *Node) countFile(ctx context.Context, visitor limits.Visitor) error {
	if visitor.Pool != limits.AnonymousPool {
		return nil
	}
	err := n.store.Counters.Spend(ctx, time.Now(), store.Quota{Name: "files " + visitor.Name, Period: limits.Day, Amount: 1, Limit: maxFilesADay})
	if errors.Is(err, store.ErrSpent) {
		return refusal.New(refusal.TooMany, "one address may send %d files a day", maxFilesADay)
	}
	return err
}
