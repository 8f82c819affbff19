package cluster

import (
	"context"
	"strconv"
	"strings"
	"time"

	"trunkline/internal/wake"
	"trunkline/store"
)

// notice is a short message from one node to all. It holds nothing secret.
type notice struct {
	kind           noticeKind
	subject, value string
}

type noticeKind string

// The kinds of notice, with their subjects and values.
const (
	missed       noticeKind = ""                 // none; the listener has just connected, and may have missed some
	boardChanged noticeKind = store.BoardChanged // none
	requested    noticeKind = "asked"            // a conversation, and the payload that has a request for it
	changed      noticeKind = "woken"            // a conversation that a desk may be showing, or a payload that has an answer
	claimed      noticeKind = "claimed"          // a chat, and the epoch at which another node took it
	resumed      noticeKind = "resumed"          // the same, for a caller who has connected there
)

func (n notice) String() string {
	return strings.TrimSpace(string(n.kind) + " " + n.subject + " " + n.value)
}

func parseNotice(text string) notice {
	kind, rest, _ := strings.Cut(text, " ")
	subject, value, _ := strings.Cut(rest, " ")
	return notice{noticeKind(kind), subject, value}
}

func (n *Node) announceChange(id string) {
	n.store.Notices.Notify(notice{kind: changed, subject: id}.String())
}

func (n *Node) announceClaim(id string, epoch int64, byCaller bool) {
	kind := claimed
	if byCaller {
		kind = resumed
	}
	n.store.Notices.Notify(notice{kind, id, strconv.FormatInt(epoch, 10)}.String())
}

// listen acts on the nodes' notices until ctx ends.
func (n *Node) listen(ctx context.Context) {
	for {
		_ = n.store.Notices.Listen(ctx, func(text string) { n.hear(parseNotice(text)) }) // the store reports that the database is away
		if !wake.Sleep(ctx, time.Second) {
			return
		}
	}
}

func (n *Node) hear(news notice) {
	switch news.kind {
	case missed, boardChanged:
		n.Services.Queues.Refresh()
	case changed:
		n.Services.Watchers.Wake(news.subject)
	case requested:
		if local := n.find(news.subject); local != nil {
			n.Services.Tasks.Go(func() { n.answerRelayed(local, news.value) })
		}
	case claimed, resumed:
		if c := n.Chats.Find(news.subject); c != nil {
			epoch, _ := strconv.ParseInt(news.value, 10, 64)
			c.Yield(epoch, news.kind == resumed)
		}
	}
}
