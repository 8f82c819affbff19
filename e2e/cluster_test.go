package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/internal/peers"
	"trunkline/store"
	"trunkline/store/storetest"
)

// traffic starts a short call every 50 ms until stop, which returns how many there were. Any that fails, fails the test.
func traffic(callers *crowd, uri string) (stop func() int) {
	var calls sync.WaitGroup
	var stopped atomic.Bool
	made := 0
	calls.Go(func() {
		for ; !stopped.Load() && made < 5000 && callers.t.Context().Err() == nil; made++ {
			calls.Go(func() {
				call := callers.dial(uri)
				heard := true
				for range 3 {
					heard = heard && call.hears(patience)
				}
				if err := call.end(); (!heard || err != nil || call.dropped) && callers.t.Context().Err() == nil {
					callers.t.Errorf("a call failed: heard %v, dropped %v, error %v", heard, call.dropped, err)
				}
			})
			time.Sleep(50 * time.Millisecond)
		}
	})
	callers.t.Cleanup(calls.Wait)
	return func() int {
		stopped.Store(true)
		calls.Wait()
		return made
	}
}

func TestTwoNodesBehindKamailio(t *testing.T) {
	heavy(t)
	t.Parallel()
	in := newInbox(t)
	settings := simulated(t) + sharedKey + in.settings + "database: " + storetest.StartPostgres(t).URL
	var nodes [2]*server
	for i := range nodes {
		nodes[i] = serve(t, settings+fmt.Sprintf("\nsip: {listen: %q}", peers.FreeAddress(t)))
	}
	a, b := nodes[0], nodes[1]
	proxy := peers.StartDispatcher(t, must(filepath.Abs("../deploy/cluster/kamailio.cfg")), a.sip, b.sip)
	callers, uri := newCrowd(t), "sip:radio@"+proxy.Addr
	inService := func(node *server) {
		eventually(t, "a node to get calls", func() bool { return node.metric("trunkline_calls") >= 3 })
	}

	// A rolling restart under load.
	stop := traffic(callers, uri)
	for _, node := range nodes {
		inService(node)
		node.stop()
		node.start()
		inService(node)
	}
	made := stop()
	t.Logf("%d calls through the rolling restart", made)
	// If the machine stalls a node for 2 s, the proxy tries the other too, and one call has two records.
	db := b.stored()
	recorded := func(least int, live ...*server) (n int) {
		eventually(t, "every call's record", func() bool {
			busy := slices.ContainsFunc(live, func(s *server) bool { return s.metric("trunkline_calls")+s.metric("trunkline_records_waiting") > 0 })
			n = len(must(db.Records.Latest(t.Context(), 100_000)))
			return !busy && n >= least
		})
		return n
	}
	made = recorded(made, a, b)
	a.awaitReasons(map[string]int{"caller_left": made})
	in.await(t, map[string]int{"started": made, "ended abandoned": made})

	// A node dies.
	var calls []*leg
	for range 6 {
		calls = append(calls, callers.connect(uri))
	}
	var doomed int
	eventually(t, "the six calls, and no others, to be on record", func() bool {
		all := must(db.Records.Latest(t.Context(), 100_000))
		made, doomed = len(all)-len(calls), int(a.metric("trunkline_calls"))
		open := slices.DeleteFunc(all, func(c store.Conversation) bool { return c.Outcome != "" })
		return len(open) == len(calls) && doomed+int(b.metric("trunkline_calls")) == len(calls) && a.metric("trunkline_records_waiting") == 0
	})
	a.kill()
	stop = traffic(callers, uri)
	b.awaitLog("closed as errored")
	made += stop()
	var alive atomic.Int64
	var listening sync.WaitGroup
	for _, call := range calls {
		listening.Go(func() {
			if call.hears(patience) {
				alive.Add(1)
			}
		})
	}
	eventually(t, "the other node's calls to be heard", func() bool { return int(alive.Load()) >= len(calls)-doomed })
	for _, call := range calls {
		call.hangUp()
	}
	if listening.Wait(); doomed == 0 || int(alive.Load()) != len(calls)-doomed {
		t.Errorf("%d of %d calls are alive, and the dead node had %d", alive.Load(), len(calls), doomed)
	}
	b.awaitReasons(map[string]int{"caller_left": recorded(made+len(calls), b) - doomed, "node_lost": doomed})
}
