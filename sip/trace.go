package sip

import (
	"context"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// A trace keeps a call's first and latest messages, each cut to a length.
const (
	traceFirst, traceLatest = 12, 20
	traceMessageBytes       = 2048
	hidden                  = "[hidden]"
)

// Hooks let a server's user take part in what is not a call. Each may be nil.
type Hooks struct {
	// Busy refuses a new call with 503 before anything is spent on it. It must not block.
	Busy func() bool
	// Traced takes the messages of an incoming call, and of the legs dialled for it, after
	// its Serve has returned. They hold no credentials, keys, key presses or context.
	Traced func(callID string, trace []byte)
}

type trace struct {
	mu       sync.Mutex
	messages []string
	skipped  int
}

// startTrace begins an incoming call's trace with its INVITE, as it was before we added our tag. It returns nil if nobody takes traces.
func (s *Server) startTrace(r *transport.Request) *trace {
	if s.Hooks.Traced == nil {
		return nil
	}
	t := new(trace)
	s.traces.Store(r.CallID().Value(), t)
	t.add(strings.Replace(r.String(), ";tag="+r.Tag, "", 1), false, r.Peer.Addr)
	return t
}

// joinTrace adds a dialled leg to the trace of the incoming call that ctx belongs to. It returns nil if there is none.
func (s *Server) joinTrace(ctx context.Context, callID string) *trace {
	t := arrivalOf(ctx).trace
	if t != nil {
		s.traces.Store(callID, t)
	}
	return t
}

// watch sees every message that is sent or received.
func (s *Server) watch(message sipgo.Message, sent bool, peer netip.AddrPort) {
	if id := message.CallID(); id != nil {
		if t, ok := s.traces.Load(id.Value()); ok {
			t.(*trace).add(message.String(), sent, peer)
		}
	}
}

func (t *trace) add(message string, sent bool, peer netip.AddrPort) {
	direction := "received from"
	if sent {
		direction = "sent to"
	}
	entry := fmt.Sprintf("%s %s %s\n%s\n", time.Now().UTC().Format("15:04:05.000Z"), direction, peer, redact(message))
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.messages) == traceFirst+traceLatest {
		t.messages = slices.Delete(t.messages, traceFirst, traceFirst+1)
		t.skipped++
	}
	t.messages = append(t.messages, entry)
}

func (t *trace) text() (text []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for i, message := range t.messages {
		if i == traceFirst && t.skipped > 0 {
			text = fmt.Appendf(text, "[%d messages left out]\n\n", t.skipped)
		}
		text = append(text, message...)
	}
	return text
}

var uriPassword = regexp.MustCompile(`(?i)(sips?:[^:@\s<>]*):[^@\s<>]*@`)

// redact keeps only what is known to be harmless, since a peer may put anything in a header or a body.
func redact(message string) string {
	head, body, _ := strings.Cut(message, "\r\n\r\n")
	first, headers, _ := strings.Cut(head, "\r\n")
	var out strings.Builder
	write := func(line string) {
		if line != "" && out.Len() < traceMessageBytes {
			out.WriteString(line[:min(len(line), traceMessageBytes-out.Len())])
			out.WriteByte('\n')
		}
	}
	write(redactURIs(first))
	for line := range strings.SplitSeq(headers, "\r\n") {
		if name, _, _ := strings.Cut(line, ":"); shownHeader(strings.ToLower(name)) {
			write(redactURIs(line))
		} else {
			write(name + ": " + hidden)
		}
	}
	for line := range strings.Lines(body) {
		write(redactBodyLine(strings.TrimSpace(line)))
	}
	return out.String()
}

// redactURIs hides a URI's password, and the headers in it, which carry the context of a transfer.
func redactURIs(line string) string {
	if before, _, found := strings.Cut(line, "?"); found {
		line = before + "?" + hidden
	}
	if user, _, found := strings.Cut(line, "@"); found && strings.Count(user, ":") > 1 {
		line = uriPassword.ReplaceAllString(line, "$1:"+hidden+"@")
	}
	return line
}

func shownHeader(name string) bool {
	switch name {
	case "via", "from", "to", "call-id", "cseq", "contact", "max-forwards", "route", "record-route", "content-type", "content-length",
		"allow", "accept", "supported", "require", "unsupported", "session-expires", "min-se", "rseq", "rack", "expires", "retry-after",
		"refer-to", "referred-by", "replaces", "event", "subscription-state", "reason", "warning", "user-agent", "server", "date",
		"p-asserted-identity", "remote-party-id", "privacy", "diversion", "history-info":
		return true
	}
	return false
}

// redactBodyLine keeps what describes the audio, and the status line of a transfer's report.
func redactBodyLine(line string) string {
	name, _, _ := strings.Cut(line, ":")
	switch name {
	case "a=rtpmap", "a=fmtp", "a=ptime", "a=maxptime", "a=rtcp", "a=rtcp-mux", "a=sendrecv", "a=sendonly", "a=recvonly", "a=inactive":
		return line
	case "a=crypto":
		fields := strings.Fields(line)
		return strings.Join(append(fields[:min(len(fields)-1, 2)], hidden), " ")
	}
	if len(line) > 2 && line[1] == '=' && strings.Contains("vocbtm", line[:1]) || strings.HasPrefix(line, "SIP/2.0 ") {
		return line
	}
	return ""
}
