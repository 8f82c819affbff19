package caller

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/internal/plaintext"
)

// Terminal is a chat on standard input and output. When a conversation ends, the next line starts another.
type Terminal struct {
	Open func() *rehearsal.Chat
	// JSON prints exactly one line for each line of input, and so leaves out the welcome.
	JSON bool
}

// turnLine is what JSON prints.
type turnLine struct {
	Intent     string               `json:"intent"`
	Confidence float64              `json:"confidence"`
	Slots      map[string]string    `json:"slots"`
	Entities   []dialog.Entity      `json:"entities"`
	Replies    []dialog.Reply       `json:"replies"`
	Outcome    conversation.Outcome `json:"outcome"`
	Explain    dialog.Explanation   `json:"explanation"`
}

// Run chats until the input or ctx ends.
func (t Terminal) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	chat := t.start(ctx, out)
	defer func() { chat.Close() }()
	return EachLine(ctx, in, func(line string) error {
		if line == "" && !t.JSON {
			return nil
		}
		if chat.Outcome() != "" {
			chat.Close()
			chat = t.start(ctx, out)
		}
		return t.send(ctx, chat, line, out)
	})
}

func (t Terminal) start(ctx context.Context, out io.Writer) *rehearsal.Chat {
	chat := t.Open()
	if t.JSON {
		chat.Start(ctx, func(dialog.Reply) {})
		return chat
	}
	screen := screen{out: out}
	chat.Start(ctx, screen.show)
	screen.end(chat.Outcome())
	return chat
}

func (t Terminal) send(ctx context.Context, chat *rehearsal.Chat, text string, out io.Writer) error {
	message := conversation.Message{Text: text}
	if !t.JSON {
		screen := screen{out: out}
		chat.Send(ctx, message, screen.show)
		screen.end(chat.Outcome())
		return nil
	}
	replies := []dialog.Reply{}
	why := chat.Send(ctx, message, func(reply dialog.Reply) {
		if last := len(replies) - 1; reply.Continues && last >= 0 {
			replies[last].Text += reply.Text
		} else if reply.Type != dialog.ComfortReply {
			replies = append(replies, reply)
		}
	})
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(turnLine{why.Intent, why.Confidence, why.Slots, why.Entities, replies, chat.Outcome(), why})
}

// screen shows one turn's replies as text.
type screen struct {
	out  io.Writer
	open bool // a line has been started
}

func (s *screen) show(reply dialog.Reply) {
	if reply.Type == dialog.ComfortReply {
		return
	}
	if !reply.Continues {
		s.end("")
		fmt.Fprint(s.out, "agent: ")
	}
	s.open = true
	if reply.Continues { // it keeps its own white space
		fmt.Fprint(s.out, plaintext.PrintableLines(reply.Text))
		return
	}
	fmt.Fprint(s.out, plaintext.PrintableLines(reply.PlainText()))
}

func (s *screen) end(outcome conversation.Outcome) {
	if s.open {
		fmt.Fprintln(s.out)
	}
	s.open = false
	if outcome != "" {
		fmt.Fprintf(s.out, "(conversation %s)\n", outcome)
	}
}
