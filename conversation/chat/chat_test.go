package chat_test

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/conversation/command"
	"trunkline/conversation/limits"
	"trunkline/desk/desktest"
	"trunkline/dialog"
	"trunkline/store"
)

const ms = time.Millisecond

// rig is one chat in virtual time. Its agent takes 10 ms to understand "my balance" and "hours", and offers a button.
type rig struct {
	t    *testing.T
	host *conversation.Host
	node *desktest.Node
	link *chat.Link
	tool chan struct{} // closed to let the background tool finish

	mu         sync.Mutex
	id, resume string
	said       []string
}

func withChat(t *testing.T, kind string, gap time.Duration, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r, profile := &rig{t: t, tool: make(chan struct{})}, dialog.DefaultProfile()
		profile.ID, profile.Kind = "test", kind
		r.host = &conversation.Host{Agents: map[string]*dialog.Agent{"test": dialog.NewAgent(profile, r)}, Log: slog.New(slog.DiscardHandler), Settings: conversation.DefaultSettings()}
		r.host.Limits.AnswerGap = gap
		r.node = desktest.Start(t, r.host, desktest.Options{})
		defer r.node.Stop()
		r.connect()
		test(r)
	})
}

// connect opens the chat, or resumes it from its start, and returns the words that come.
func (r *rig) connect() string {
	opening := conversation.Opening{Agent: "test", Medium: conversation.Web, Visitor: limits.Visitor{Pool: limits.AnonymousPool, Name: "a"}}
	var err error
	r.link, err = r.node.Cluster.Chats.Connect(r.t.Context(), r.host, chat.Entry{Opening: opening, Resume: r.resume}, new(0), r)
	if err != nil {
		r.t.Fatal(err)
	}
	return r.after(time.Second)
}

// after returns the words that have come once some time has passed.
func (r *rig) after(wait time.Duration) string {
	time.Sleep(wait)
	r.mu.Lock()
	defer r.mu.Unlock()
	said := strings.Join(r.said, "|")
	r.said = nil
	return said
}

func (r *rig) expect(wait time.Duration, want string, messages ...string) {
	r.t.Helper()
	for _, text := range messages {
		r.link.Send(conversation.Message{Text: text})
	}
	if got := r.after(wait); got != want {
		r.t.Errorf("%q: got %q, want %q", messages, got, want)
	}
}

func (r *rig) Send(frames ...*chat.Frame) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, f := range frames {
		if f.Type == "open" {
			r.id, r.resume = f.Conversation, f.Resume
		} else if f.Text != "" {
			r.said = append(r.said, f.Text)
		}
	}
}

func (r *rig) Replay(missed iter.Seq2[[]*chat.Frame, error]) {
	for frames, err := range missed {
		if err != nil {
			r.t.Error(err)
		}
		r.Send(frames...)
	}
}

func (r *rig) Close() {}

// stored returns all that the database holds of the chat's words: its turns, pages and state.
func (r *rig) stored() string {
	ctx, db := r.t.Context(), r.node.Store
	turns, turnsErr := db.Records.Turns(ctx, r.id)
	pages, pagesErr := db.Chats.Pages(ctx, r.id, store.PageRange{AfterSeq: -1, Limit: 100})
	row, err := db.Chats.Claim(ctx, r.id, 0)
	if err := errors.Join(turnsErr, pagesErr, err); err != nil {
		r.t.Fatal(err)
	}
	all := string(row.State)
	for _, turn := range turns {
		all += turn.Heard + "|" + turn.Said + string(turn.Explanation)
	}
	for _, page := range pages {
		all += string(page.Content)
	}
	return strings.ReplaceAll(all, r.id, "")
}

func (r *rig) Judge(dialog.State, string) dialog.Completeness { return dialog.Unsure }

func (r *rig) Turn(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
	time.Sleep(10 * ms)
	result := dialog.Result{State: turn.State}
	reply := dialog.Reply{Type: dialog.TextReply}
	switch text := strings.ReplaceAll(turn.Input.Text, "\n", " "); {
	case turn.Input.Kind == dialog.Start:
		reply = dialog.Reply{Type: "quick_reply", Text: "Hello.", Choices: []dialog.Choice{{Title: "conversation.Opening hours", Payload: "hours"}}}
	case text == "my balance":
		reply.Text = "Forty."
	case text == "hours":
		reply.Text = "Nine to five."
	case text == "my card":
		reply.Text = "It is 4012 8888 8888 1881."
	case text == "order it":
		if err := turn.Commit(ctx); err != nil {
			return result, err
		}
		time.Sleep(3 * time.Second)
		reply.Text = "Ordered."
	case text == "unlock":
		reply.Text, result.Listen = "Your PIN?", &dialog.Listen{Secure: new(true)}
	case text == "look it up":
		reply.Text, result.Ready = "Looking.", r.tool
	case text == dialog.ReadyEvent:
		reply.Text = "Found it."
	case text == "pin 4921":
		reply.Text, result.Heard = "Unlocked.", dialog.Hidden
	default:
		reply.Text, result.Explain.Intent = "Sorry?", dialog.FallbackResponse
	}
	turn.Emit(reply)
	return result, nil
}

func TestAScriptedAgentReadsABurstAsAWhole(t *testing.T) {
	withChat(t, dialog.Scripted, 0, func(r *rig) {
		r.expect(time.Second, "Forty.", "my", "balance")
		r.expect(time.Second, "Nine to five.|Forty.", "hours", "my balance")
		r.expect(time.Second, "Forty.", "hi", "er", "my", "balance")
		r.expect(time.Second, "Sorry?", "hi", "er", "well")
		r.expect(time.Second, "Unlocked.", "pin", "4921")
		if got := r.connect(); !strings.HasPrefix(got, "Hello.|my|balance|Forty.|") || strings.Contains(got, "4921") {
			r.t.Errorf("the replay is %q", got)
		}
	})
}

func TestAChatsFramesKeepNoCardNumber(t *testing.T) {
	withChat(t, dialog.Scripted, 0, func(r *rig) {
		r.expect(time.Second, "It is 4012 8888 8888 1881.", "my card")
		r.expect(time.Second, "Sorry?", "4012 8888")
		r.expect(time.Second, "Sorry?", "8888", "1881")
		if got := r.connect(); got != "Hello.|my card|It is [card].|[card]|Sorry?|[card]|[card]|Sorry?" {
			r.t.Errorf("the replay is %q", got)
		}
		if all := r.stored(); strings.Contains(all, "4012") || strings.Contains(all, "8888") {
			r.t.Errorf("the database holds %s", all)
		}
	})
}

func TestACardsFirstPartsAreRemovedAfterTheChatIsReadBack(t *testing.T) {
	withChat(t, dialog.Scripted, 0, func(r *rig) {
		r.link.Ack(1)
		r.expect(time.Second, "Sorry?", "it starts 4012 8888")
		r.link.Close(false)
		time.Sleep(2 * time.Minute)
		r.connect()
		r.expect(time.Second, "Sorry?", "and ends 8888 1881")
		if all := r.stored(); !strings.Contains(all, "it starts [card]|") || strings.Contains(all, "4012") || strings.Contains(all, "8888") {
			r.t.Errorf("the database holds %s", all)
		}
	})
}

func TestASecureAnswerThatNoAgentReadsIsNotStored(t *testing.T) {
	withChat(t, dialog.Scripted, 0, func(r *rig) {
		r.expect(time.Second, "Your PIN?", "unlock")
		if err := r.node.TakeOver(r.t.Context(), command.Person{ID: "ada"}, r.id); err != nil {
			r.t.Fatal(err)
		}
		r.expect(time.Second, "", "7351")
		if all := r.stored(); !strings.Contains(all, dialog.Hidden) || strings.Contains(all, "7351") {
			r.t.Errorf("the database holds %s", all)
		}
	})
}

func TestAChatWithAnUnansweredMessageIsDueAsSoonAsItsNodeDies(t *testing.T) {
	withChat(t, dialog.Autonomous, 0, func(r *rig) {
		r.expect(time.Second, "", "order it")
		ctx, chats := r.t.Context(), r.node.Store.Chats
		released := chats.Release(ctx, r.host.Services.Node, time.Now())
		due, err := chats.Expired(ctx, time.Now().Add(ms), 10)
		if len(due) != 1 {
			r.t.Errorf("the chats that are due: %v, %v", due, errors.Join(released, err))
		}
	})
}

func TestAnActionsResultIsToldWhateverHappensMeanwhile(t *testing.T) {
	withChat(t, dialog.Autonomous, 0, func(r *rig) {
		r.expect(time.Second, "", "order it")
		r.expect(3*time.Second, "Ordered.|Nine to five.", "hours")
		r.expect(time.Second, "", "order it")
		if _, err := r.node.Write(r.t.Context(), command.Person{ID: "ada", Name: "Ada"}, r.id, "", "Ada here."); err != nil {
			r.t.Fatal(err)
		}
		r.expect(3*time.Second, "Ada here.|Ordered.")
	})
}

func TestAToolsResultIsToldPastTheLimitsAndAsTheNodeCloses(t *testing.T) {
	withChat(t, dialog.Autonomous, time.Minute, func(r *rig) {
		r.expect(time.Second, "Looking.", "look it up")
		time.AfterFunc(2*time.Second, func() { close(r.tool) })
		r.node.Cluster.Leave()
		r.expect(0, "Found it.")
	})
}

func TestAChatsStateKeepsNoCardNumber(t *testing.T) {
	withChat(t, dialog.Autonomous, 8*time.Second, func(r *rig) {
		r.expect(4*time.Second, "It is 4012 8888 8888 1881.", "my card")
		r.expect(time.Second, "", "no, 4111 1111 1111 1111") // it waits for the gap
		if state := r.stored(); !strings.Contains(state, "no, [card]") || strings.Contains(state, "8888 ") || strings.Contains(state, "1111 ") {
			r.t.Errorf("the state is %s", state)
		}
	})
}

func TestAShortGapIsWaitedOutAndALongOneHandsOver(t *testing.T) {
	withChat(t, dialog.Autonomous, 8*time.Second, func(r *rig) {
		r.expect(4*time.Second, "Nine to five.", "hours")
		r.expect(3*time.Second, "", "my", "balance")
		r.expect(2*time.Second, "Forty.")
		r.link.Send(conversation.Message{Text: "hours"})
		if got := r.after(time.Second); !strings.Contains(got, "can't answer any more") {
			r.t.Errorf("got %q", got)
		}
		r.expect(7*time.Second, "")
		r.expect(time.Second, "Nine to five.", "hours")
	})
}

func TestAnOldButtonIsKnownByItsTitle(t *testing.T) {
	withChat(t, dialog.Scripted, 0, func(r *rig) {
		r.link.Ack(1)
		r.expect(time.Second, "Forty.", "my balance")
		r.link.Close(false)
		time.Sleep(2 * time.Minute) // so that the chat is read back from the database
		r.connect()
		r.link.Send(conversation.Message{Payload: "hours"})
		r.expect(time.Second, "Nine to five.")
		if got := r.connect(); got != "Hello.|my balance|Forty.|conversation.Opening hours|Nine to five." {
			r.t.Errorf("the replay is %q", got)
		}
	})
}
