package chat_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/internal/refusal"
)

func TestAWhisperStaysAtTheDesk(t *testing.T) {
	withChat(t, dialog.Scripted, 0, func(r *rig) {
		ctx, operator, supervisor := r.t.Context(), command.Person{ID: "ada", Name: "Ada"}, command.Person{ID: "sam", Name: "Sam", Supervisor: true}
		if r.node.WriteWhisper(ctx, supervisor, r.id, "too early") == nil {
			r.t.Error("a whisper was taken while no operator had the chat")
		}
		err := r.node.TakeOver(ctx, operator, r.id)
		r.after(time.Second)
		err = errors.Join(err, r.node.WriteWhisper(ctx, supervisor, r.id, "refund 4111 1111 1111 1111"))
		if got := r.node.WriteWhisper(ctx, operator, r.id, "me too"); !errors.Is(got, refusal.NotYours) {
			r.t.Errorf("an operator who whispers got %v", got)
		}
		r.expect(time.Second, "")

		// Whoever takes the chat next reads the whisper among the lines, and not in the summary.
		err = errors.Join(err, r.node.TakeOver(ctx, supervisor, r.id))
		result, inspectErr := r.node.Cluster.Send(ctx, command.Command{Verb: command.Inspect, ID: r.id, Who: supervisor})
		if err := errors.Join(err, inspectErr); err != nil {
			r.t.Fatal(err)
		}
		var whispers []string
		for _, line := range result.Detail.Lines {
			if line.From == live.Whisper {
				whispers = append(whispers, line.Name+": "+line.Text)
			}
		}
		if len(whispers) != 1 || !strings.HasPrefix(whispers[0], "Sam: refund") || strings.Contains(whispers[0], "4111") {
			r.t.Errorf("the desk has the whispers %q", whispers)
		}
		if elsewhere := result.Detail.Summary.Text + r.connect(); strings.Contains(elsewhere, "refund") {
			r.t.Errorf("the summary or the caller's history has the whisper: %s", elsewhere)
		}
	})
}
