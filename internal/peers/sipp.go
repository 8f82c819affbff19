package peers

import (
	"cmp"
	"net"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// SIPp is a scenario to run.
type SIPp struct {
	Scenario string            // the XML file
	Target   string            // the host and port to call; empty for a scenario that waits for a call
	Service  string            // the value of [service]; "agent" by default
	TCP      bool              // in place of UDP
	Keys     map[string]string // more [keywords]
	Args     []string          // more arguments, such as "-rtp_echo" or "-m", "100"
}

// SIPpRun is a running scenario.
type SIPpRun struct {
	Addr      string // where it takes SIP messages
	MediaPort int    // the value of [media_port]
	process   *process
}

// Run plays the scenario to its end, and returns what Wait does.
func (s SIPp) Run(t testing.TB) string {
	t.Helper()
	return s.Start(t).Wait()
}

// Start begins one call of the scenario. Without a Target, it returns once SIPp can be called.
func (s SIPp) Start(t testing.TB) *SIPpRun {
	t.Helper()
	scenario, err := filepath.Abs(s.Scenario)
	if err != nil {
		t.Fatal(err)
	}
	port := FreePorts(t)
	run := &SIPpRun{Addr: address(port), MediaPort: port + 2, process: newProcess(t, "sipp")}
	args := []string{
		"-sf", scenario, "-s", cmp.Or(s.Service, "agent"), "-m", "1", "-nostdin",
		"-i", "127.0.0.1", "-p", strconv.Itoa(port), "-bind_local",
		"-ci", "127.0.0.1", "-cp", strconv.Itoa(port + 1), "-mi", "127.0.0.1", "-mp", strconv.Itoa(run.MediaPort),
		"-trace_msg", "-message_file", "messages.log", "-trace_err", "-error_file", "errors.log",
	}
	if s.TCP {
		args = append(args, "-t", "t1")
	}
	for key, value := range s.Keys {
		args = append(args, "-key", key, value)
	}
	args = append(args, s.Args...)
	if s.Target != "" {
		run.process.start("sip-tester", append(args, s.Target)...)
		return run
	}
	run.process.start("sip-tester", args...)
	// SIPp opens its media port after its SIP port.
	run.process.await("its ports to open", func() bool { return udpOpen(run.MediaPort) })
	return run
}

// udpOpen says whether a program has bound a port. An empty datagram to a closed
// port on loopback makes the next write fail.
func udpOpen(port int) bool {
	probe, err := net.Dial("udp4", address(port))
	if err != nil {
		return false
	}
	defer probe.Close()
	for range 3 {
		if _, err := probe.Write(nil); err != nil {
			return false
		}
	}
	return true
}

// Await waits until SIPp has sent or received a text.
func (r *SIPpRun) Await(text string) {
	r.process.t.Helper()
	r.process.await(text, func() bool { return strings.Contains(r.process.read("messages.log"), text) })
}

// Wait fails the test unless the scenario succeeds, and returns every message sent and received.
func (r *SIPpRun) Wait() string {
	p := r.process
	p.t.Helper()
	p.await("its end", func() bool {
		select {
		case <-p.done:
			return true
		default:
			return false
		}
	})
	if p.err != nil {
		p.t.Fatalf("the SIPp scenario failed: %v", p.err)
	}
	return p.read("messages.log")
}
