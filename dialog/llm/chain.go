package llm

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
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
	}
	c.list = failover.NewList(log.With("service", "llm"), entries)
	return c
}

// Stream writes the model's next message to output, and returns its tool calls.
func (c *Chain) Stream(ctx context.Context, request Request, output Output) (Response, error) {
	var response Response
	var spent dialog.Usage
	attempts := 0
	err := c.list.Do(ctx, func(ctx context.Context, i int, watchdog *failover.Watchdog) (err error) {
		attempt := request
		attempts++
		if attempts > 1 {
			attempt = resumed(request, output.Restart())
		}
		if i > 0 || attempt.Model == "" {
			attempt.Model = c.servers[i].Model
		}
		response, err = c.servers[i].stream(ctx, attempt, output, watchdog)
		spent.Add(response.Usage)
		return openaiapi.Loggable(err)
	})
	if err != nil {
		return Response{Usage: spent}, fmt.Errorf("ask the language model: %w", err)
	}
	response.Usage = spent
	return response, nil
}

func resumed(request Request, kept string) Request {
	if kept != "" {
		request.Messages = append(slices.Clip(request.Messages), Message{Role: Assistant, Text: kept}, Message{Role: User, Text: carryOn})
		request.MayBeEmpty = true
	}
	return request
}

// Moderate reports whether the first server's /moderations flags text.
func (c *Chain) Moderate(ctx context.Context, text string) (flagged bool, err error) {
	if len(c.servers) == 0 {
		return false, errors.New("moderate: no provider is configured")
	}
	ctx, cancel := context.WithTimeout(ctx, c.list.Timeout(0))
	defer cancel()
	verdict, err := c.servers[0].chat.Moderations(ctx, openai.ModerationRequest{Input: text, Model: openai.ModerationOmniLatest})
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
