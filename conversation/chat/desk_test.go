package chat_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/dialog"
)

func TestALongChatIsTransferredWholeWithAFreshSummary(t *testing.T) {
	withChat(t, dialog.Scripted, 0, func(r *rig) {
		const messages = live.MaxLines + 20
		ada, bo := command.Person{ID: "ada", Name: "Ada"}, command.Person{ID: "bo", Name: "Bo", Supervisor: true}
		for n := range 2 * messages { // each is sent twice
			tookOver, err := r.node.Write(r.t.Context(), ada, r.id, fmt.Sprint(n/2), fmt.Sprint("message ", n/2))
			if err != nil || tookOver != (n == 0) {
				r.t.Fatalf("write %d: took over %t, %v", n, tookOver, err)
			}
		}
		if err := r.node.TakeOver(r.t.Context(), bo, r.id); err != nil {
			r.t.Fatal(err)
		}
		time.Sleep(time.Second)
		result, err := r.node.Cluster.Send(r.t.Context(), command.Command{Verb: command.Inspect, ID: r.id, Who: bo})
		if err != nil {
			r.t.Fatal(err)
		}
		written := 0
		for i, line := range result.Detail.Lines {
			if line.Number != i+1 {
				r.t.Fatalf("line %d has the number %d", i+1, line.Number)
			}
			if line.From == live.Operator {
				written++
			}
		}
		if summary := result.Detail.Summary.Text; written != messages || !strings.Contains(summary, fmt.Sprint("message ", messages-1)) {
			r.t.Errorf("got %d of %d messages, and the summary %q", written, messages, summary)
		}
	})
}
