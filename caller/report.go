package caller

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/sip"
	"trunkline/stt"
)

// narrator tells one call as a transcript.
type narrator struct {
	out        io.Writer
	recognizer *stt.Chain
	language   string
	over       *step
}

func (n *narrator) tell(ctx context.Context, format media.Format, e event) {
	switch {
	case e.step != nil && e.step.Kind != Interrupt:
		n.step(e.step)
	case e.step != nil:
		n.over = e.step // told after the reply that it cuts into
	case e.reply.missing:
		fmt.Fprintln(n.out, "agent:  (no reply)")
	default:
		n.reply(ctx, format, e.reply)
	}
}

func (n *narrator) step(s *step) {
	verbs := map[Kind]string{Play: "plays ", Press: "presses ", Interrupt: "interrupts: "}
	fmt.Fprintf(n.out, "caller: %s%s\n", verbs[s.Kind], s.Value)
}

func (n *narrator) reply(ctx context.Context, format media.Format, r *reply) {
	text, err := n.recognizer.Transcribe(ctx, r.audio, stt.Options{Format: format, Language: n.language}, stt.Expect{})
	switch {
	case err != nil:
		text = fmt.Sprintf("(not transcribed: %v)", err)
	case text == "":
		text = "(a sound without words)"
	}
	fmt.Fprintf(n.out, "agent:  %s  [after %d ms]\n", text, max(0, r.delay.Milliseconds()))
	if n.over != nil {
		n.step(n.over)
		n.over = nil
		fmt.Fprintf(n.out, "        [the agent was silent after %d ms]\n", r.stopped.Milliseconds())
	}
}

func (n *narrator) conclude(r result) {
	switch {
	case r.transfer != "":
		fmt.Fprintf(n.out, "transferred to %s\n", strings.Split(r.transfer, "?")[0]) // without the headers for the target
	case r.hungUp:
		fmt.Fprintln(n.out, "the agent hung up")
	default:
		fmt.Fprintln(n.out, "the caller hung up")
	}
}

// batch makes all the calls, and reports their totals.
func (c *Caller) batch(ctx context.Context, endpoint *sip.Server, steps []step, out io.Writer) error {
	var (
		mu          sync.Mutex
		delays      []time.Duration
		faults      = map[string]int{}
		failed      int
		transferred int
		calls       sync.WaitGroup
	)
	for i := range c.Calls {
		calls.Go(func() {
			wake.Sleep(ctx, time.Duration(i)*setUpGap)
			r := c.call(ctx, endpoint, &line{steps: steps}, func(_ media.Format, e event) {
				if e.reply != nil && !e.reply.missing {
					mu.Lock()
					defer mu.Unlock()
					delays = append(delays, e.reply.delay)
				}
			})
			mu.Lock()
			defer mu.Unlock()
			if err := r.fault(); err != nil {
				failed++
				faults[err.Error()]++
			}
			if r.transfer != "" {
				transferred++
			}
		})
	}
	calls.Wait()

	fmt.Fprintf(out, "%d calls: %d completed, %d failed, %d transferred\n", c.Calls, c.Calls-failed, failed, transferred)
	slices.Sort(delays)
	if len(delays) > 0 {
		at := func(percent int) int64 { return delays[(len(delays)-1)*percent/100].Milliseconds() }
		fmt.Fprintf(out, "%d replies: median %d ms, 90th percentile %d ms, longest %d ms\n", len(delays), at(50), at(90), at(100))
	}
	for _, fault := range slices.Sorted(maps.Keys(faults)) {
		fmt.Fprintf(out, "%d: %s\n", faults[fault], fault)
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d calls failed", failed, c.Calls)
	}
	return nil
}
