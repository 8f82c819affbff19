package llm

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/sashabaranov/go-openai"

	"trunkline/dialog"
	"trunkline/internal/failover"
	"trunkline/internal/openaiapi"
)

const carryOn = "(Your reply was cut off there. Carry on from that point, and repeat nothing.)"

// Chain asks the first server that works. It is safe for concurrent use.
type Chain struct {
	servers []*server
	list    *failover.List
}

// NewChain returns a chain of servers in failover order. It does not connect.
func NewChain(log *slog.Logger, configs ...Config) *Chain {
	deadlines := failover.Deadlines{Usual: 3 * time.Second, Last: 10 * time.Second}
	c := new(Chain)
	var entries []failover.Entry
	for i, config := range configs {
		c.servers = append(c.servers, newServer(config))
		entries = append(entries, deadlines.Entry(config.Provider, config.Timeout, i == len(configs)-1))
		entries[i].NoHedge = config.Hedge != nil && !*config.Hedge
	}
	c.list = failover.NewList(log.With("service", "llm"), entries)
	return c
}

// Stream writes the model's next message to output, and returns its tool calls. If the first server is late, a second
// is asked too. Only the message of one reaches output and the response, so no tool is called twice.
func (c *Chain) Stream(ctx context.Context, request Request, output Output) (Response, error) {
	var (
		mu       sync.Mutex // two attempts may run at once
		next     = request
		response Response
		spent    dialog.Usage
	)
	err := c.list.Hedge(ctx, failover.Job{Kind: request.kind()}, func(attempting context.Context, i int, watchdog *failover.Watchdog) error {
		mu.Lock()
		attempt := next
		mu.Unlock()
		if i > 0 || attempt.Model == "" {
			attempt.Model = c.servers[i].Model
		}
		gate := &gate{output: output, watchdog: watchdog}
		answer, err := c.servers[i].stream(attempting, attempt, gate)

		mu.Lock()
		defer mu.Unlock()
		spent.Add(answer.Usage)
		switch {
		case err == nil && gate.claim():
			response = answer
		case err != nil && gate.open && ctx.Err() == nil:
			next = Resumed(request, output.Restart())
		}
		return openaiapi.Loggable(err)
	})
	if err != nil {
		return Response{Usage: spent}, failure{err}
	}
	response.Usage = spent
	return response, nil
}

// Resumed returns a request for the rest of a reply that broke off after the text that was kept.
func Resumed(request Request, kept string) Request {
	if kept != "" {
		request.Messages = append(slices.Clip(request.Messages), Message{Role: Assistant, Text: kept}, Message{Role: User, Text: carryOn})
		request.MayBeEmpty = true
	}
	return request
}

// Warm connects to each server.
func (c *Chain) Warm(ctx context.Context) {
	for _, s := range c.servers {
		s.transport.Warm(ctx)
	}
}

// KeepWarm implements [failover.Warmer].
func (c *Chain) KeepWarm(ctx context.Context) {
	var all []any
	for _, s := range c.servers {
		all = append(all, s.transport)
	}
	failover.KeepWarm(ctx, all...)
}

// moderator returns the first server that may have /moderations, or -1.
func (c *Chain) moderator() int {
	return slices.IndexFunc(c.servers, (*server).Moderates)
}

// CanModerate reports whether there is a server for Moderate to ask.
func (c *Chain) CanModerate() bool { return c.moderator() >= 0 }

// Moderate reports whether a server's /moderations flags text.
func (c *Chain) Moderate(ctx context.Context, text string) (flagged bool, err error) {
	i := c.moderator()
	if i < 0 {
		return false, errors.New("moderate: no provider offers moderation")
	}
	ctx, cancel := context.WithTimeout(ctx, c.list.Timeout(i))
	defer cancel()
	verdict, err := c.servers[i].chat.Moderations(ctx, openai.ModerationRequest{Input: text, Model: openai.ModerationOmniLatest})
	if err != nil {
		return false, fmt.Errorf("moderate: %w", err)
	}
	if len(verdict.Results) == 0 {
		return false, errors.New("moderate: the reply holds no result")
	}
	return verdict.Results[0].Flagged, nil
}

// Health returns the figures of each provider, in order.
func (c *Chain) Health() []failover.Health { return c.list.Health() }
