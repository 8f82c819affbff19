package e2e

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

// expectClean hangs up on calls, checks that those admitted had nearly all their audio, and returns their number.
func expectClean(t *testing.T, calls []*leg) (admitted int) {
	var received, lost int
	for _, call := range calls {
		call.hangUp()
	}
	for _, call := range calls {
		if err := call.end(); call.refused() {
			continue
		} else if err != nil || call.dropped || call.quality.Received == 0 {
			t.Errorf("a call failed: %v, %+v", err, call.quality)
		}
		admitted, received, lost = admitted+1, received+call.quality.Received, lost+call.quality.Lost
	}
	t.Logf("%d of %d calls admitted; %d packets, and %d lost", admitted, len(calls), received, lost)
	if lost > received/50 {
		t.Error("the audio was not clean")
	}
	return admitted
}

func TestTwiceTheCapLeavesAdmittedCallsClean(t *testing.T) {
	heavy(t)
	t.Parallel()
	const limit = 25
	s, callers := serve(t, simulated(t)+fmt.Sprintf("admission: {max_calls: %d}", limit)), newCrowd(t)
	var calls []*leg
	for range 2 * limit {
		calls = append(calls, callers.dial(s.uri("radio")))
	}
	for _, call := range calls {
		call.hears(patience)
	}
	if admitted := expectClean(t, calls); admitted != limit || s.metric("trunkline_calls_refused_total") < limit {
		t.Errorf("%d calls were admitted", admitted)
	}
	eventually(t, "room", func() bool { return s.metric("trunkline_calls") == 0 })
	callers.connect(s.uri("radio"))
}

// TRUNKLINE_OVERLOAD is how many calls to offer: twice what one processor carries in Opus, whose
// encoding the callers are spared by being silent. It needs two processors to itself.
func TestTwiceTheCapacityLeavesAdmittedCallsClean(t *testing.T) {
	offered, err := strconv.Atoi(os.Getenv("TRUNKLINE_OVERLOAD"))
	if err != nil {
		t.Skip("TRUNKLINE_OVERLOAD is not set")
	}
	t.Setenv("GOMAXPROCS", "1")
	s, callers := serve(t, simulated(t)), newCrowd(t, "opus")
	var calls []*leg
	for range offered {
		calls = append(calls, callers.dial(s.uri("radio")))
		calls[len(calls)-1].mute()
		time.Sleep(40 * time.Second / time.Duration(offered))
	}
	const all, timely = "trunkline_clock_lateness_seconds_count", `trunkline_clock_lateness_seconds_bucket{le="0.05"}`
	sent, inTime, cpu := s.metric(all), s.metric(timely), s.metric("process_cpu_seconds_total")
	time.Sleep(5 * time.Second)
	share := (s.metric(timely) - inTime) / (s.metric(all) - sent)
	t.Logf("at the peak, %.2f%% of packets left within 50 ms, on %.0f%% of a processor", 100*share, 20*(s.metric("process_cpu_seconds_total")-cpu))
	if share < 0.99 {
		t.Error("the audio was late")
	}
	if expectClean(t, calls) == offered {
		t.Error("nothing was refused; offer more")
	}
}

func TestFloodsAreRefusedInBoundedMemory(t *testing.T) {
	heavy(t)
	t.Parallel()
	s := serve(t, simulated(t)+"admission: {max_connections: 20}")
	call, before := newCrowd(t).connect(s.uri("radio")), s.footprint()

	// INVITEs to nobody, whose refusals are never acknowledged.
	socket := must(net.Dial("udp", s.sip))
	defer socket.Close()
	answer, refusals := make([]byte, 2000), 0
	const invites, window = 15_000, 100
	for i := range invites {
		fmt.Fprintf(socket, "INVITE sip:nobody@%s SIP/2.0\r\nVia: SIP/2.0/UDP %s;branch=z9hG4bK%d\r\nFrom: <sip:a@b>;tag=1\r\nTo: <sip:nobody@b>\r\n"+
			"Call-ID: %[3]d\r\nCSeq: 1 INVITE\r\nContact: <sip:a@%[2]s>\r\nContent-Length: 0\r\n\r\n", s.sip, socket.LocalAddr(), i)
		for _ = socket.SetReadDeadline(time.Now().Add(patience)); refusals < i-window; {
			if strings.HasPrefix(string(answer[:must(socket.Read(answer))]), "SIP/2.0 404") {
				refusals++
			}
		}
	}
	// A starved gateway may still be working through its backlog. A refusal that it kept would stay for 32 s.
	after := s.footprint()
	for deadline := time.Now().Add(10 * time.Second); after.heap > before.heap+30 && time.Now().Before(deadline); {
		after = s.footprint()
	}
	t.Logf("before %+v, after %+v", before, after)
	if after.heap > before.heap+30 {
		t.Error("the refusals are kept")
	}

	var last net.Conn
	for range 40 {
		last = must(net.Dial("tcp", s.http))
		defer last.Close()
	}
	fmt.Fprint(last, "GET / HTTP/1.1\r\nHost: gateway\r\n\r\n")
	if response := must(http.ReadResponse(bufio.NewReader(last), nil)); response.StatusCode != http.StatusServiceUnavailable || !call.hears(patience) {
		t.Errorf("a connection past the limit got %s, or the call is silent", response.Status)
	}
}
