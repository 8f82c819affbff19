package rig

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"trunkline/internal/sim"
)

// Network is how a vendor brings messages and takes replies.
type Network struct {
	// settings is a deployment's block, with verbs for the agent and the API's address.
	settings  string
	request   func(host, id, from, text string) *http.Request
	recipient func(*http.Request) string
}

// SMS is Twilio.
var SMS = Network{
	settings: `sms: [{agent: %s, url: %q, number: "+12025550100", account_sid: AC1, public_url: "https://bench.example", auth_token: ` + sim.Key + `}]`,
	request: func(host, id, from, text string) *http.Request {
		return sim.SignedByTwilio("https://bench.example/v1/agents/a/sms", host, url.Values{"MessageSid": {id}, "From": {from}, "To": {"+12025550100"}, "Body": {text}})
	},
	recipient: func(r *http.Request) string { return r.FormValue("To") },
}

// WhatsApp is Meta's Cloud API.
var WhatsApp = Network{
	settings: `whatsapp: [{agent: %s, url: %q, phone_number_id: "` + sim.WhatsAppNumber + `", access_token: a, verify_token: v, app_secret: ` + sim.WhatsAppSecret + `}]`,
	request: func(host, id, from, text string) *http.Request {
		message := map[string]any{"id": id, "from": from[1:], "timestamp": fmt.Sprint(time.Now().Unix()), "type": "text", "text": map[string]string{"body": text}}
		return sim.SignedByMeta("http://"+host+"/v1/agents/a/whatsapp", map[string]any{"messages": []any{message}})
	},
	recipient: func(r *http.Request) string {
		var message struct{ To string }
		_ = json.NewDecoder(r.Body).Decode(&message) // a reply to nobody leaves its sender unanswered
		return message.To
	},
}

// senderPrefix and a sender's place make their number.
const senderPrefix = "+4479"

// Messages is a network whose senders write at a steady rate, and whose API takes every reply at once.
type Messages struct {
	network Network
	api     *httptest.Server

	mu      sync.Mutex
	waiting [][]time.Time // for each sender, when their unanswered messages were due
	replies []time.Duration
}

// NewMessages starts the API.
func NewMessages(network Network, senders int) *Messages {
	m := &Messages{network: network, waiting: make([][]time.Time, senders)}
	m.api = httptest.NewServer(http.HandlerFunc(m.takeReply))
	return m
}

// Close stops the API.
func (m *Messages) Close() { m.api.Close() }

// Settings returns the deployment's block for an agent.
func (m *Messages) Settings(agent string) string {
	return fmt.Sprintf(m.network.settings, agent, m.api.URL)
}

// takeReply counts a reply for its sender's oldest message.
func (m *Messages) takeReply(w http.ResponseWriter, r *http.Request) {
	sender, err := strconv.Atoi(strings.TrimPrefix(m.network.recipient(r), senderPrefix))
	m.mu.Lock()
	if err == nil && len(m.waiting[sender]) > 0 {
		m.replies = append(m.replies, time.Since(m.waiting[sender][0]))
		m.waiting[sender] = m.waiting[sender][1:]
	}
	m.mu.Unlock()
	_, _ = io.WriteString(w, "{}")
}

// Run times each message from when it was due, so that a slow gateway cannot slow the load.
func (m *Messages) Run(host string, pid, rate int, length time.Duration, texts []string) (Figures, error) {
	cpuBefore, _ := Usage(pid)
	acks := make([]time.Duration, int(length.Seconds()*float64(rate)))
	start := time.Now()
	var requests errgroup.Group
	for n := range acks {
		due, sender := start.Add(time.Duration(n)*time.Second/time.Duration(rate)), n%len(m.waiting)
		time.Sleep(time.Until(due))
		m.mu.Lock()
		m.waiting[sender] = append(m.waiting[sender], due)
		m.mu.Unlock()
		requests.Go(func() error {
			_, err := Read(Client.Do(m.network.request(host, fmt.Sprint("m", n), fmt.Sprintf("%s%08d", senderPrefix, sender), texts[n*31%len(texts)])))
			acks[n] = time.Since(due)
			return err
		})
	}
	if err := requests.Wait(); err != nil {
		return nil, err
	}
	replies, err := m.awaitReplies(len(acks))
	if err != nil {
		return nil, err
	}
	cpu, _ := Usage(pid)
	slices.Sort(acks)
	return Figures{
		"ack_ms_p50": Ms(acks[len(acks)/2]), "ack_ms_p99": Ms(acks[len(acks)*99/100]), "cpu_us": 1e6 * (cpu - cpuBefore) / float64(len(acks)),
		"reply_ms_p50": Ms(replies[len(replies)/2]), "reply_ms_p99": Ms(replies[len(replies)*99/100]),
	}, nil
}

// awaitReplies returns the delays of all replies, the shortest first. It waits for as long as more of them come.
func (m *Messages) awaitReplies(count int) ([]time.Duration, error) {
	for before := -1; ; time.Sleep(3 * time.Second) {
		m.mu.Lock()
		replies := slices.Sorted(slices.Values(m.replies))
		m.mu.Unlock()
		switch len(replies) {
		case count:
			return replies, nil
		case before:
			return nil, fmt.Errorf("%d messages were not answered", count-before)
		}
		before = len(replies)
	}
}
